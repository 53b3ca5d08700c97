#include "formats/unity/edit/users.hpp"

#include <tsl/robin_set.h>

#include <algorithm>
#include <iterator>
#include <set>

#include "core/analysis/reach.hpp"
#include "core/model/limits.hpp"
#include "formats/system/parallel.hpp"
#include "formats/system/paths.hpp"
#include "formats/unity/edit/references.hpp"

namespace aaslint::unity {
namespace {

bool may_hold_trees(const std::string& path) {
  const AssetKind kind = asset_kind(path);
  return kind == AssetKind::controller || (kind == AssetKind::other_unity && paths::extension(path) != ".anim");
}

}  // namespace

std::vector<FileRef> files_reached_by(const Animator& animator) {
  std::vector<FileRef> files = animator.overrides;
  files.push_back(animator.controller);
  for (const graph::Graph& graph : animator.graphs) files.insert(files.end(), graph.files.begin(), graph.files.end());
  std::erase_if(files, [](const FileRef& file) { return !file || file->path.empty(); });
  return files;
}

std::string controller_path(const Animator& animator) { return animator.controller ? animator.controller->path : ""; }

Users::Users(const Household& household, Project& project, Disk& disk)
    : household_(household), project_(project), disk_(disk) {
  std::set<std::string> files;
  for (const Avatar& avatar : household.avatars) files.insert(avatar.where.file->path);
  for (const std::string& path : files)
    std::ranges::move(residents_in(project.file(path), project.reader()), std::back_inserter(residents_));
  for (const Resident& resident : residents_) {
    by_file_and_id_.emplace(std::pair(resident.file->name->path, resident.avatar.id), &resident);
    runners_[controller_path(*resident.avatar.animator)].push_back(&resident);
    for (const Animator* animator : animators_of(resident.avatar)) note_use(animator, &resident);
    for (const auto& [path, slot] : resident.slots) {
      if (slot != resident.slots.at(components::attached_slot)) note_use(animator_in(slot), &resident);
    }
  }
  std::set<std::string> written_to;
  for (const ForeignUse& use : household.foreign_uses) written_to.insert(use.controller);
  for (const std::string& guid : written_to) note_use(animator_in({Guid::parse(guid).value_or(Guid())}), nullptr);
  for (const std::string& path : household.controller_paths) {
    if (paths::extension(path) == ".overridecontroller" && !avatars_.contains(path))
      idle_overrides_[controller_path(animator_at(path))].push_back(path);
  }
}

const Resident* Users::resident_for(const Avatar& avatar) const {
  const auto found = by_file_and_id_.find({avatar.where.file->path, avatar.id});
  return found == by_file_and_id_.end() ? nullptr : found->second;
}

void Users::note_use(const Animator* animator, const Resident* user) {
  if (animator == nullptr) return;
  if (const FileRef& outlined = animator->controller; outlined && outlined->path.empty()) {
    for (const std::string& path : project_.index().find_own(Guid::parse(outlined->guid).value_or(Guid())).paths)
      avatars_[project_.as_introduced(path)].push_back(user);
  }
  for (const FileRef& file : files_reached_by(*animator)) avatars_[file->path].push_back(user);
}

const Animator& Users::animator_at(const std::string& path) {
  std::shared_ptr<const Animator>& known = animators_[path];
  if (!known) known = project_.reader().controller(project_.file(path)).animator;
  return *known;
}

const Animator* Users::animator_in(const Reference& slot) {
  const AssetFile* file = slot.guid.empty() ? nullptr : project_.resolve(slot.guid).file;
  return file != nullptr ? &animator_at(file->name->path) : nullptr;
}

Users::Scanned Users::scan(const std::string& path) const {
  std::string text;
  try {
    text = read_all(*disk_.open(path), limits::asset_bytes);
  } catch (const InputError&) {
    return {};
  }
  Scanned scanned{.is_text = without_bom(text).starts_with("%YAML")};
  tsl::robin_set<Guid, IdHash> seen;
  for (const GuidSpot& spot : guids_in(text)) {
    if (!seen.insert(spot.guid).second) continue;
    scanned.guids.push_back(spot.guid);
    std::ranges::copy_if(project_.index().find_own(spot.guid).paths, std::back_inserter(scanned.further),
                         may_hold_trees);
  }
  return scanned;
}

void Users::scan_controllers() {
  if (has_unread_) return;
  std::map<std::string, Scanned> files;
  for (std::vector<std::string> found = household_.controller_paths; !found.empty();) {
    std::vector<std::pair<const std::string, Scanned>*> due;
    for (const std::string& path : std::exchange(found, {})) {
      if (const auto [entry, fresh] = files.try_emplace(path); fresh) due.push_back(&*entry);
    }
    parallel_for(due.size(), disk_.jobs(), [&](std::size_t i) { due[i]->second = scan(due[i]->first); });
    for (const auto* entry : due) std::ranges::copy(entry->second.further, std::back_inserter(found));
  }
  has_unread_ = std::ranges::any_of(files, [](const auto& entry) { return !entry.second.is_text; });
  for (const std::string& controller : household_.controller_paths) {
    std::vector<const Scanned*> reached{&files.at(controller)};
    std::set<const Scanned*> seen(reached.begin(), reached.end());
    for (std::size_t next = 0; next < reached.size(); ++next) {
      for (const Guid& guid : reached[next]->guids) controllers_[guid].push_back(&controller);
      for (const std::string& path : reached[next]->further) {
        if (seen.insert(&files.at(path)).second) reached.push_back(&files.at(path));
      }
    }
  }
}

std::span<const std::string* const> Users::controllers_using(const File& file) {
  scan_controllers();
  return controllers_[Guid::parse(file.guid).value_or(Guid())];
}

bool Users::has_unread_controllers() {
  scan_controllers();
  return has_unread_.value_or(true);
}

}  // namespace aaslint::unity
