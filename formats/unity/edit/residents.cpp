#include "formats/unity/edit/residents.hpp"

#include <algorithm>
#include <span>

#include "formats/unity/components/list.hpp"
#include "formats/unity/components/scope.hpp"

namespace aaslint::unity {
namespace {

SavedComponent saved_component(const Placed& placed, const AvatarScope& scope) {
  SavedComponent saved{{}, placed.component.type, placed.component.type->names(placed, scope)};
  FileId id = placed.component.id;
  for (auto hop = placed.route.rbegin(); hop != placed.route.rend(); ++hop) {
    const AssetFile& file = hop->hierarchy->file();
    const Instance* instance = hop + 1 != placed.route.rend() ? &file.scene.instances[hop->instance] : nullptr;
    if (instance != nullptr) id = Hierarchy::lifted_id(id, *instance);
    saved.route.push_back({&file, instance, id});
  }
  std::ranges::reverse(saved.route);
  return saved;
}

}  // namespace

bool Resident::derives_from(const Resident& other) const {
  if (slots.empty() || other.slots.empty()) return false;
  const SavedComponent::Hop& last = other.components.front().route.back();
  return std::ranges::any_of(components.front().route, [&](const SavedComponent::Hop& hop) {
    return hop.file == last.file && hop.instance == last.instance && hop.id == last.id;
  });
}

std::vector<Resident> residents_in(const AssetFile& file, AvatarReader& reader) {
  std::vector<Resident> residents;
  reader.neighbours_in(file, [&](const AvatarScope& scope) {
    Resident& resident = residents.emplace_back(Resident{scope.avatar, &file});
    const Placed& root = scope.root_component();
    if (root.is(components::cvr_avatar)) {
      resident.components.push_back(saved_component(root, scope));
      resident.slots = components::controller_slots(root);
    }
    const bool animates_children = std::ranges::any_of(
        scope.avatar.animator->graphs, [](const graph::Graph& graph) { return !graph.child_curves.empty(); });
    for (const auto parts : {scope.parts(), scope.editor_only_parts}) {
      for (const Placed* part : parts) {
        const ComponentType* type = part->component.type;
        if (type != nullptr && type->names != nullptr && type != &components::cvr_avatar)
          resident.components.push_back(saved_component(*part, scope));
        if (animates_children && part->is(components::unity_animator) && !scope.is_root(part->lineage))
          resident.animated_children.push_back((*part)["m_Controller"].reference());
      }
    }
  });
  return residents;
}

}  // namespace aaslint::unity
