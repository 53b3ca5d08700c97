#pragma once

#include <string_view>
#include <vector>

#include "core/runtime/registry.hpp"

namespace aaslint {

struct AddOnCost {
  std::string_view name;
  int bits = 0;  ///< What it asks for.
  int vrchat_bits = 0;
};

/// The outfit or prop that brought it in; empty for the avatar's own.
std::string_view add_on_of(const Parameter& parameter);

/// Each outfit or prop that brought a parameter in. The dearest comes first.
std::vector<AddOnCost> cost_by_add_on(const Registry& registry);

}  // namespace aaslint
