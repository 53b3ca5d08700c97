#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "core/model/use.hpp"
#include "core/runtime/registry.hpp"

namespace aaslint {

/// Uses, each with its parameter's place in the animator.
struct UseList {
  static constexpr std::uint32_t undeclared = static_cast<std::uint32_t>(-1);

  std::vector<Use> uses;
  std::vector<std::uint32_t> parameters;

  /// Uses are large, and moving them as their list grows takes a twentieth of a batch.
  void reserve(std::size_t count) {
    uses.reserve(count);
    parameters.reserve(count);
  }
  /// `item` is one of the registry's, or null.
  Use& add(Use&& use, const Registered* item, const Registry& registry) {
    parameters.push_back(item != nullptr ? static_cast<std::uint32_t>(registry.index_of(*item)) : undeclared);
    return uses.emplace_back(std::move(use));
  }
};

}  // namespace aaslint
