#include "core/analysis/prefix_cost.hpp"

#include <algorithm>
#include <functional>

#include "core/text/name_map.hpp"

namespace aaslint {

std::string_view prefix_of(const Parameter& parameter) {
  return std::string_view(parameter.name).substr(0, parameter.name.find('/') + 1);
}

std::vector<PrefixCost> cost_by(const Registry& registry, std::string_view (*key_of)(const Parameter&)) {
  std::vector<PrefixCost> costs;
  NameMap<std::size_t> index;
  for (const Registered& item : registry.all()) {
    if (!item.wants_sync()) continue;
    const std::string_view prefix = key_of(*item.parameter);
    const auto [slot, fresh] = index.emplace(prefix, costs.size());
    PrefixCost& cost = fresh ? costs.emplace_back(PrefixCost{prefix}) : costs[slot->second];
    ++cost.parameters;
    cost.used += item.bits;
    cost.requested += sync_cost(item.type());
  }
  std::ranges::stable_sort(costs, std::greater<>(), &PrefixCost::requested);
  return costs;
}

}  // namespace aaslint
