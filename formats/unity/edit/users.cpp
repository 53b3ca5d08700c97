#include "formats/unity/edit/users.hpp"

#include <tsl/robin_set.h>

#include <algorithm>
#include <array>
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

/// A mesh or a texture starts with itself. A file that holds a controller starts with one of its parts.
bool starts_with_animation(const std::string& path, Disk& disk) {
  std::array<char, 128> bytes{};
  try {
    const std::string_view start(bytes.data(), disk.open(path)->read(bytes));
    return std::ranges::any_of(std::array{"!u!74 ", "!u!91 ", "!u!114 ", "!u!206 ", "!u!221 ", "!u!110"},
                               [&](const char* header) { return start.find(header) != std::string_view::npos; });
  } catch (const InputError&) {
    return false;
  }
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
  for (const Avatar& avatar : household.avatars) {
    // An add-on is part of whoever wears it. By itself it only holds on to its controllers.
    if (avatar.kind != AvatarKind::add_on) files.insert(avatar.where.file->path);
    for (const Animator* animator :
         avatar.kind == AvatarKind::add_on ? animators_of(avatar) : std::vector<const Animator*>())
      note_use(animator, nullptr);
  }
  for (const std::string& path : files)
    std::ranges::move(residents_in(project.file(path), project.reader()), std::back_inserter(residents_));
  for (const Resident& resident : residents_) note_resident(resident);
  std::set<std::string> written_to;
  for (const ForeignUse& use : household.foreign_uses) written_to.insert(use.controller);
  for (const std::string& guid : written_to) note_use(animator_in({Guid::parse(guid).value_or(Guid())}), nullptr);
  for (const std::string& path : household.controller_paths) {
    if (paths::extension(path) == ".overridecontroller" && !avatars_.contains(path))
      idle_overrides_[controller_path(animator_at(path))].push_back(path);
  }
}

void Users::note_resident(const Resident& resident) {
  by_file_and_id_.emplace(std::pair(resident.file->name->path, resident.avatar.id), &resident);
  runners_[controller_path(*resident.avatar.animator)].push_back(&resident);
  for (const Animator* animator : animators_of(resident.avatar)) note_use(animator, &resident);
  for (const Reference& slot : resident.animated_children) note_use(animator_in(slot), nullptr);
  for (const auto& [path, slot] : resident.slots) {
    // What Create Controller has made is not used until it is attached.
    const bool is_output = path == components::generated_slot || path == components::generated_overrides_slot;
    if (!is_output && slot != resident.slots.at(components::attached_slot)) note_use(animator_in(slot), &resident);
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
  scanned.holds_controller =
      text.find("--- !u!91 ") != std::string::npos || text.find("--- !u!221 ") != std::string::npos;
  tsl::robin_set<Guid, IdHash> seen;
  for (const GuidSpot& spot : guids_in(text)) {
    if (!seen.insert(spot.guid).second) continue;
    scanned.guids.push_back(spot.guid);
    std::ranges::copy_if(project_.index().find_own(spot.guid).paths, std::back_inserter(scanned.further),
                         may_hold_trees);
  }
  return scanned;
}

std::vector<std::string> Users::animation_assets() const {
  std::vector<std::string> assets;
  for (const Listing* folder : project_.index().own_folders()) {
    for (const os::Entry& entry : folder->entries) {
      if (entry.kind != os::Kind::file || !entry.name.ends_with(".asset")) continue;
      if (std::string path = paths::join(folder->path, entry.name); starts_with_animation(path, disk_))
        assets.push_back(std::move(path));
    }
  }
  return assets;
}

void Users::scan_controllers() {
  if (has_unread_) return;
  std::map<std::string, Scanned> files;
  const std::vector<std::string> assets = animation_assets();
  all_controllers_ = household_.controller_paths;
  std::vector<std::string> found = assets;
  found.insert(found.end(), all_controllers_.begin(), all_controllers_.end());
  while (!found.empty()) {
    std::vector<std::pair<const std::string, Scanned>*> due;
    for (const std::string& path : std::exchange(found, {})) {
      if (const auto [entry, fresh] = files.try_emplace(path); fresh) due.push_back(&*entry);
    }
    parallel_for(due.size(), disk_.jobs(), [&](std::size_t i) { due[i]->second = scan(due[i]->first); });
    for (const auto* entry : due) std::ranges::copy(entry->second.further, std::back_inserter(found));
  }
  has_unread_ = std::ranges::any_of(files, [](const auto& entry) { return !entry.second.is_text; });
  std::ranges::copy_if(assets, std::back_inserter(all_controllers_),
                       [&](const std::string& path) { return files.at(path).holds_controller; });
  for (const std::string& controller : all_controllers_) {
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
