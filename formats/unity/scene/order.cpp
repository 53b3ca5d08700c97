#include "formats/unity/scene/order.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "core/text/number.hpp"
#include "formats/unity/scene/sort_by_id.hpp"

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

std::vector<Position> Hierarchy::sorted_positions() const {
  std::vector<Position> positions = scene_.positions;
  // A parent lists an instance by the stripped Transform of its root.
  for (Position& position : positions) {
    if (const Stripped* root = with_id(scene_.stripped, position.id)) position.id = root->instance;
  }
  for (const Component& component : scene_.components) {
    if (with_id(scene_.stripped, component.object) != nullptr)
      positions.push_back(
          {component.id, Position::last, static_cast<std::uint32_t>(&component - scene_.components.data()) + 1});
  }
  // Of two for one id, the one that the file states comes first, and is found.
  std::ranges::stable_sort(positions, {}, &Position::id);
  return positions;
}

/// Before Unity 2022 no list held the objects added to an instance. They came last, by their m_RootOrder.
std::optional<std::uint32_t> Hierarchy::unlisted_turn(FileId id) const {
  if (const Transform* transform = with_id(scene_.transforms, id)) {
    if (with_id(scene_.stripped, transform->father) != nullptr) return transform->root_order + 1;
  }
  const Instance* instance = with_id(scene_.instances, id);
  if (instance == nullptr || with_id(scene_.stripped, instance->parent) == nullptr) return std::nullopt;
  const auto order = std::ranges::find(instance->modifications, "m_RootOrder", &Modification::path);
  return order != instance->modifications.end() ? parse_number<std::uint32_t>(order->value).value_or(0) + 1 : 1;
}

std::uint64_t Sibling::rank() const {
  if (file == nullptr) return 0;
  Position position;
  if (const Position* listed = with_id(file->positions_.get([&] { return file->sorted_positions(); }), id)) {
    position = *listed;
  } else if (const auto turn = file->unlisted_turn(id)) {
    position = {id, Position::last, *turn};
  }
  // At one index come the additions of inner files, then those of outer ones, then the original.
  constexpr std::uint32_t turns = 1U << 22U;
  const std::uint32_t tie = position.turn == 0 ? Position::last : file->height_ * turns + position.turn % turns;
  return std::uint64_t{position.index} << 32U | tie;
}

void sort_in_hierarchy_order(std::vector<const Placed*>& components) {
  using Addressed = std::pair<std::vector<std::uint64_t>, const Placed*>;
  std::vector<Addressed> addressed;
  addressed.reserve(components.size());
  for (const Placed* placed : components) addressed.emplace_back(address_of(*placed), placed);
  std::ranges::stable_sort(addressed, {}, &Addressed::first);
  std::ranges::transform(addressed, components.begin(), &Addressed::second);
}

}  // namespace aaslint::unity
