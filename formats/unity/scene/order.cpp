#include "formats/unity/scene/order.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

namespace aaslint::unity {
namespace {

/// Where each ancestor stands among its siblings, from the top down, and last where the component stands.
std::vector<std::uint64_t> address_of(const Placed& placed) {
  std::vector<std::uint64_t> address;
  for (auto node = placed.lineage.rbegin(); node != placed.lineage.rend(); ++node) {
    // The order inside a model is unknown. The identity at least keeps each object's descendants together.
    address.insert(address.end(), {1, node->sibling.rank(), node->identity});
  }
  address.insert(address.end(), {0, placed.sibling.rank()});
  return address;
}

}  // namespace

void sort_in_hierarchy_order(std::vector<const Placed*>& components) {
  using Addressed = std::pair<std::vector<std::uint64_t>, const Placed*>;
  std::vector<Addressed> addressed;
  addressed.reserve(components.size());
  for (const Placed* placed : components) addressed.emplace_back(address_of(*placed), placed);
  std::ranges::stable_sort(addressed, {}, &Addressed::first);
  std::ranges::transform(addressed, components.begin(), &Addressed::second);
}

}  // namespace aaslint::unity
