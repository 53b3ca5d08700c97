#pragma once

#include <vector>

#include "core/model/graph.hpp"
#include "core/model/use.hpp"
#include "core/runtime/registry.hpp"

namespace aaslint {

/// Adds each read and write of a parameter in the graph, in the order of its layers. The uses refer to the graph.
void add_layer_uses(const graph::Graph& graph, const Registry& registry, std::vector<Use>& uses);

}  // namespace aaslint
