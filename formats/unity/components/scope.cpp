#include "formats/unity/components/scope.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "formats/unity/scene/sort_by_id.hpp"

namespace aaslint::unity {

const Placed* AvatarScope::component(const Value& reference) {
  if (by_id_.empty()) {
    for (const Placed* part : parts_) by_id_.emplace(part->component.id, part);
  }
  const auto found = by_id_.find(reference.component_id());
  return found != by_id_.end() ? found->second : nullptr;
}

std::span<const SceneNode> AvatarScope::below_root(const Lineage& object) const {
  return {object.begin(), std::ranges::find(object, root_, &SceneNode::identity)};
}

std::string AvatarScope::path_of(const Lineage& object) const {
  const std::span<const SceneNode> nodes = below_root(object);
  std::string path;
  for (auto node = nodes.rbegin(); node != nodes.rend(); ++node) {
    if (node != nodes.rbegin()) path += '/';
    path += node->name;
  }
  return path;
}

bool AvatarScope::is_active(const Lineage& object) const {
  return std::ranges::all_of(below_root(object), &SceneNode::active);
}

std::vector<Lineage> AvatarScope::objects_named(std::string_view name) const {
  const Hierarchy& hierarchy = *root_component_.route.back().hierarchy;
  Hierarchy::Effort effort(hierarchy.file());
  std::vector<Lineage> objects = hierarchy.objects_named(name, effort);
  std::erase_if(objects, [&](const Lineage& object) { return !contains(object); });
  return objects;
}

std::shared_ptr<const Animator> AvatarScope::controller_for_tool(const Origin& reference) {
  if (!surroundings_.for_household || avatar.kind != AvatarKind::add_on) return animators.behind(reference);
  const File unread{.guid = reference.link.target.guid.text()};
  return std::make_shared<const Animator>(Animator{.controller = std::make_shared<const File>(unread), .read = false});
}

void AvatarScope::use_on(const Lineage& object, Use use) {
  if (is_root(object)) return avatar.component_uses.push_back(std::move(use));
  const auto other = surroundings_.animator_on.find(object.empty() ? 0 : object.front().identity);
  if (other == surroundings_.animator_on.end()) return;
  const Value slot = (*other->second)["m_Controller"];
  if (slot.reference().is_null()) return;
  const FileRef controller = animators.behind(origin_of(slot))->controller;
  surroundings_.foreign_uses.push_back({std::move(use), controller ? controller->guid : slot.reference().guid.text()});
}

const Placed* AvatarScope::asset(const Origin& reference, const ComponentType& type) {
  const Reference& target = reference.link.target;
  if (target.is_null()) return nullptr;
  const AssetFile* file = reference.file;
  if (!target.guid.empty()) {
    const Resolved& resolved = store.resolve(target.guid);
    if (const Problem* problem = resolved.problem()) throw InputError(*problem);
    if (resolved.file == nullptr) return nullptr;
    file = resolved.file;
    if (resolved.twin) note_twin({target.guid.text(), resolved.twin->shown, {file->name}});
  }
  const Component* saved = with_id(file->scene.assets, unsigned_id(target.id));
  if (saved == nullptr || saved->type != &type) {
    throw InputError(fmt::format("This slot needs a {}, and {} holds none.", type.name, file->name->shown),
                     "Fill the slot again in Unity, or restore that file.", reference.where());
  }
  return &assets_.try_emplace(saved, Placed{*saved, file}).first->second;
}

InputError AvatarScope::absent(const Origin& reference, const ComponentType& type) {
  return {fmt::format("The {} with GUID {} is absent: it is not in {}.", type.name, reference.link.target.guid.text(),
                      store.where_it_looked()),
          "Import the package that holds it, or name the Unity project with `--project`.", reference.where()};
}

void AvatarScope::report(const Problem& problem) {
  if (told_.insert(problem.key()).second) avatar.problems.push_back(problem);
}

void AvatarScope::cannot_see(BlindSpot::Kind kind, const Placed& component) {
  const ComponentType* type = component.component.type;
  avatar.blind_spots.push_back(
      {kind, std::string(type != nullptr ? type->name : ""), std::string(component.object().name), component.where()});
}

void AvatarScope::note_twin(const Sighting& twin) {
  if (told_.insert(twin.name).second) avatar.twin_assets.push_back(twin);
}

}  // namespace aaslint::unity
