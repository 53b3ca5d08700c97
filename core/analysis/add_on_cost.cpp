#include "core/analysis/add_on_cost.hpp"

#include <algorithm>
#include <functional>

#include "core/text/name_map.hpp"

namespace aaslint {

std::string_view add_on_of(const Parameter& parameter) {
  return parameter.provenance && !parameter.origin.empty() ? parameter.provenance->add_on : parameter.origin;
}

std::vector<AddOnCost> cost_by_add_on(const Registry& registry) {
  std::vector<AddOnCost> costs;
  NameMap<std::size_t> places;
  for (const Registered& item : registry.all()) {
    const Parameter& parameter = *item.parameter;
    const bool is_free_helper = parameter.provenance && parameter.provenance->saved_name.empty() && !item.wants_sync();
    if (parameter.origin.empty() || is_free_helper) continue;
    const std::string_view name = add_on_of(parameter);
    const std::size_t place = places.emplace(name, costs.size()).first->second;
    if (place == costs.size()) costs.push_back({name});
    if (item.wants_sync()) costs[place].bits += sync_cost(item.type());
    if (parameter.provenance) costs[place].vrchat_bits += parameter.provenance->vrchat_bits;
  }
  std::ranges::stable_sort(costs, std::greater<>(), &AddOnCost::bits);
  return costs;
}

}  // namespace aaslint
