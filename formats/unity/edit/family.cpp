#include "formats/unity/edit/family.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "core/analysis/reach.hpp"
#include "formats/system/parallel.hpp"
#include "formats/system/paths.hpp"
#include "formats/unity/edit/controller_edits.hpp"
#include "formats/unity/edit/private_copies.hpp"

namespace aaslint::unity {
namespace {

std::vector<FileRef> files_reached_by(const Animator& animator) {
  std::vector<FileRef> files = animator.overrides;
  if (animator.controller) files.push_back(animator.controller);
  for (const graph::Graph& graph : animator.graphs) files.insert(files.end(), graph.files.begin(), graph.files.end());
  std::erase_if(files, [](const FileRef& file) { return !file || file->path.empty(); });
  return files;
}

std::string controller_path(const Animator& animator) { return animator.controller ? animator.controller->path : ""; }

}  // namespace

Family::Family(std::span<const Avatar* const> asked, std::span<const Resident> residents, const Household& household,
               Project& project, unsigned jobs)
    : residents_(residents), project_(project), household_(household), jobs_(jobs) {
  if (const std::string path = controller_path(*asked.front()->animator); !path.empty())
    controller_ = &project.file(path);
  for (const Resident& resident : residents) {
    const bool can_follow = (resident.avatar.fully_read() && !has_tools(resident.avatar)) ||
                            std::ranges::any_of(asked, [&](const Avatar* avatar) { return resident.is(*avatar); });
    if (can_follow && !resident.slots.empty() && !is_packaged(*resident.file->name, project.root()) &&
        controller_path(*resident.avatar.animator) == controller_path(*asked.front()->animator))
      members_.push_back(&resident);
  }
  hold_for_other_avatars();
  if (controller_ == nullptr || is_held(*controller_->name)) {
    keep_those_bound_to(asked);
    hold_for_other_avatars();
  }
  for (const Avatar* avatar : asked) add(*avatar->animator);
  for (const Resident* member : members_) add(*member->avatar.animator);
  for (const Resident* member : members_) add_base_of(*member);
  for (const Resident* member : members_) add_idle_controllers(*member);
  add_unattached_overrides();
}

/// The controller will be copied, and only those move to the copy who cannot stay behind.
void Family::keep_those_bound_to(std::span<const Avatar* const> asked) {
  std::set<std::string> edited_overrides;
  std::vector<const Resident*> ancestors;
  for (const Avatar* avatar : asked) {
    for (const FileRef& file : avatar->animator->overrides) {
      if (!is_held(*file)) edited_overrides.insert(file->path);
    }
    std::ranges::copy_if(members_, std::back_inserter(ancestors),
                         [&](const Resident* one) { return one->is(*avatar); });
  }
  std::erase_if(members_, [&](const Resident* member) {
    return std::ranges::none_of(member->avatar.animator->overrides,
                                [&](const FileRef& file) { return edited_overrides.contains(file->path); }) &&
           std::ranges::none_of(ancestors, [&](const Resident* other) { return member->derives_from(*other); });
  });
}

std::shared_ptr<const Animator> Family::animator_at(const std::string& path) {
  std::shared_ptr<const Animator>& known = animators_[path];
  if (!known) known = project_.reader().controller(project_.file(path)).animator;
  return known;
}

std::shared_ptr<const Animator> Family::animator_in(const Reference& slot) {
  const AssetFile* file = slot.guid.empty() ? nullptr : project_.resolve(slot.guid).file;
  return file != nullptr ? animator_at(file->name->path) : nullptr;
}

bool Family::is_own(const FileRef& controller) const {
  const auto is_it = [&](const AssetFile* file) { return file != nullptr && file->name->path == controller->path; };
  return controller && (is_it(controller_) || std::ranges::any_of(bases_, is_it));
}

void Family::add(const Animator& animator) {
  if (!added_.insert(&animator).second) return;
  for (const FileRef& file : files_reached_by(animator)) {
    if (paths_.insert(file->path).second) files_.push_back(&project_.file(file->path));
  }
}

void Family::add_base_of(const Resident& member) {
  const Guid& generated = member.slots.at(components::generated_slot).guid;
  if (controller_ == nullptr || generated.text() != controller_->name->guid) return;
  const Reference& slot = member.slots.at(components::base_slot);
  const auto base = animator_in(slot);
  if (!base || is_own(base->controller)) return;
  if (!base->problems.empty()) throw InputError(base->problems.front());
  if (base->controller) bases_.push_back(&project_.file(base->controller->path));
}

void Family::add_idle_controllers(const Resident& member) {
  for (const auto& [path, slot] : member.slots) {
    const auto animator = path == components::attached_slot ? nullptr : animator_in(slot);
    if (animator && is_own(animator->controller)) add(*animator);
  }
}

/// An override controller that no avatar has attached follows a controller that is edited in place.
void Family::add_unattached_overrides() {
  if (controller_ == nullptr || (bases_.empty() && is_held(*controller_->name))) return;
  for (const std::string& path : household_.controller_paths) {
    if (paths::extension(path) != ".overridecontroller" || paths_.contains(path) || held_.contains(path)) continue;
    const auto animator = animator_at(path);
    if (!is_own(animator->controller)) continue;
    if (is_held(*animator->controller) || is_held(*project_.file(path).name)) {
      hold(*animator);
    } else {
      add(*animator);
    }
  }
}

void Family::hold(const Animator& animator) {
  if (!holders_.insert(&animator).second) return;
  others_are_unread_ = others_are_unread_ || !animator.problems.empty();
  for (const FileRef& file : files_reached_by(animator)) held_.insert(file->path);
}

void Family::hold_for_other_avatars() {
  const std::set<const Resident*> members(members_.begin(), members_.end());
  for (const Resident& resident : residents_) {
    if (members.contains(&resident)) continue;
    for (const Animator* animator : animators_of(resident.avatar)) hold(*animator);
    for (const auto& [path, slot] : resident.slots) {
      if (const auto animator = path == components::attached_slot ? nullptr : animator_in(slot)) hold(*animator);
    }
  }
  // Components that write to another Animator go on using the names that its controller has now.
  for (const ForeignUse& use : household_.foreign_uses) {
    if (const auto animator = animator_in({Guid::parse(use.controller).value_or(Guid())})) hold(*animator);
  }
}

void Family::hold_for_other_controllers() {
  if (std::exchange(knows_other_controllers_, true)) return;
  const std::vector<std::string>& all = household_.controller_paths;
  std::vector<std::shared_ptr<const Animator>> others(all.size());
  parallel_for(all.size(), jobs_, [&](std::size_t i) {
    const AssetFile& file = project_.file(all[i]);
    const bool follows = paths_.contains(all[i]) && (is_own(file.name) || controller_in(file) == nullptr);
    if (!follows) others[i] = project_.reader().controller(file).animator;
  });
  for (std::size_t i = 0; i < all.size(); ++i) {
    if (others[i]) hold(*animators_.try_emplace(all[i], others[i]).first->second);
  }
  // A controller that is copied stays behind as it is, and so must what it plays.
  std::vector<const AssetFile*> own = bases_;
  own.push_back(controller_);
  for (const AssetFile* file : own) {
    if (is_held(*file->name)) hold(*animator_at(file->name->path));
  }
}

bool Family::is_held(const File& file) const { return is_packaged(file, project_.root()) || held_.contains(file.path); }

bool Family::may_edit(const AssetFile& file) {
  if (is_held(*file.name)) return false;
  // Only another override controller could use one, and that is known already.
  if (file.animation.main_controller != 0 && controller_in(file) == nullptr) return true;
  hold_for_other_controllers();
  return !is_held(*file.name) && (is_own(file.name) || !others_are_unread_);
}

}  // namespace aaslint::unity
