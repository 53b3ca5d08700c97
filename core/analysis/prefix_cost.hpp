#pragma once

#include <string_view>
#include <vector>

#include "core/runtime/registry.hpp"

namespace aaslint {

struct PrefixCost {
  std::string_view prefix;  ///< Up to and with the first slash; empty for the names that have none.
  int parameters = 0;
  int used = 0;
  int requested = 0;
};

std::string_view prefix_of(const Parameter& parameter);

/// The cost of the parameters that share a key, which stands as their `prefix`. The dearest comes first.
std::vector<PrefixCost> cost_by(const Registry& registry, std::string_view (*key_of)(const Parameter&));

/// Add-ons prefix their names, so this shows which one took the bits.
inline std::vector<PrefixCost> cost_by_prefix(const Registry& registry) { return cost_by(registry, prefix_of); }

}  // namespace aaslint
