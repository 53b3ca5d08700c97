#pragma once

#include <vector>

#include "formats/unity/scene/placed.hpp"

namespace aaslint::unity {

/// Depth first, a parent before its children, as the Hierarchy window shows them; then as the Inspector does.
void sort_in_hierarchy_order(std::vector<const Placed*>& components);

}  // namespace aaslint::unity
