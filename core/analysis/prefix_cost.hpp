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

/// Add-ons prefix their names, so this shows which one took the bits. The dearest comes first.
std::vector<PrefixCost> cost_by_prefix(const Registry& registry);

}  // namespace aaslint
