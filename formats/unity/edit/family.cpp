#include "formats/unity/edit/family.hpp"

#include <algorithm>

#include "core/analysis/reach.hpp"
#include "formats/unity/edit/controller_edits.hpp"
#include "formats/unity/edit/private_copies.hpp"

namespace aaslint::unity {

Family::Family(std::span<const Avatar* const> asked, Users& users, Project& project)
    : users_(users), project_(project) {
  const std::string path = controller_path(*asked.front()->animator);
  if (!path.empty()) controller_ = &project.file(path);
  for (const Avatar* avatar : asked) members_.insert(users.resident_for(*avatar));
  members_.erase(nullptr);
  for (const Resident* sibling : users.avatars_running(path)) {
    if (!sibling->slots.empty() && sibling->avatar.fully_read() && !has_tools(sibling->avatar) &&
        !is_packaged(*sibling->file->name, project.root()))
      members_.insert(sibling);
  }
  if (controller_ == nullptr || is_held(*controller_->name)) keep_those_bound_to(asked);
  for (const Avatar* avatar : asked) add(*avatar->animator);
  if (controller_ == nullptr) return;
  for (const Resident* member : members_) add_base_of(*member);
  for (const Resident* member : members_) {
    add(*member->avatar.animator);
    for (const auto& [key, slot] : member->slots) {
      const Animator* idle = slot != member->slots.at(components::attached_slot) ? users.animator_in(slot) : nullptr;
      if (idle != nullptr && is_own(idle->controller)) add(*idle);
    }
  }
  add_idle_overrides(*controller_);
  for (const AssetFile* base : bases_) add_idle_overrides(*base);
}

/// The controller will be copied, and only those move to the copy who cannot stay behind.
void Family::keep_those_bound_to(std::span<const Avatar* const> asked) {
  std::set<std::string> edited_overrides;
  std::vector<const Resident*> ancestors;
  for (const Avatar* avatar : asked) {
    for (const FileRef& file : avatar->animator->overrides) {
      if (!is_held(*file)) edited_overrides.insert(file->path);
    }
    if (const Resident* resident = users_.resident_for(*avatar)) ancestors.push_back(resident);
  }
  std::erase_if(members_, [&](const Resident* member) {
    return std::ranges::none_of(member->avatar.animator->overrides,
                                [&](const FileRef& file) { return edited_overrides.contains(file->path); }) &&
           std::ranges::none_of(ancestors, [&](const Resident* other) { return member->derives_from(*other); });
  });
}

void Family::add_base_of(const Resident& member) {
  if (member.slots.at(components::generated_slot).guid.text() != controller_->name->guid) return;
  const Animator* base = users_.animator_in(member.slots.at(components::base_slot));
  if (base == nullptr || is_own(base->controller)) return;
  if (!base->problems.empty()) throw InputError(base->problems.front());
  if (base->controller) bases_.push_back(&project_.file(base->controller->path));
}

void Family::add_idle_overrides(const AssetFile& controller) {
  for (const std::string& path : users_.idle_overrides_on(controller.name->path)) {
    const Animator& animator = users_.animator_at(path);
    if (is_held(*controller.name)) return;
    if (!is_held(*project_.file(path).name)) {
      add(animator);
    } else {
      for (const FileRef& file : files_reached_by(animator)) held_by_packages_.insert(file->path);
    }
  }
}

void Family::add(const Animator& animator) {
  if (!added_.insert(&animator).second) return;
  for (const FileRef& file : files_reached_by(animator)) {
    if (paths_.insert(file->path).second) files_.push_back(&project_.file(file->path));
  }
  // The clips that an override controller replaces are not in its graph.
  for (const FileRef& name : animator.overrides) {
    const AnimationObjects& objects = project_.file(name->path).animation;
    const auto* overrides = as_kind<OverrideController>(objects.find(objects.main_controller));
    if (overrides == nullptr || overrides->clips.empty()) continue;
    if (const Animator* below = users_.animator_in(overrides->controller.target)) add(*below);
  }
}

bool Family::is_own(const FileRef& controller) const {
  const auto is_it = [&](const AssetFile* file) { return file != nullptr && file->name->path == controller->path; };
  return controller && (is_it(controller_) || std::ranges::any_of(bases_, is_it));
}

bool Family::is_held(const File& file) const {
  return is_packaged(file, project_.root()) || held_by_packages_.contains(file.path) ||
         std::ranges::any_of(users_.avatars_using(file.path),
                             [&](const Resident* user) { return !members_.contains(user); });
}

bool Family::follows(const std::string& path) {
  const auto [known, fresh] = following_.try_emplace(path);
  if (fresh && paths_.contains(path)) {
    const AssetFile& file = project_.file(path);
    known->second = (is_own(file.name) || controller_in(file) == nullptr) && !is_held(*file.name);
  }
  return known->second;
}

bool Family::may_edit(const AssetFile& file) {
  const bool is_controller = file.animation.main_controller != 0;
  if (is_controller ? !follows(file.name->path) : is_held(*file.name)) return false;
  // Only another override controller can use one, and those are known already.
  if (is_controller && controller_in(file) == nullptr) return true;
  return (is_controller || !users_.has_unread_controllers()) &&
         std::ranges::all_of(users_.controllers_using(*file.name),
                             [&](const std::string* path) { return follows(*path); });
}

}  // namespace aaslint::unity
