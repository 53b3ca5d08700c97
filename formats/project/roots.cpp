#include "formats/project/roots.hpp"

#include <algorithm>

#include "core/model/limits.hpp"
#include "core/text/wording.hpp"
#include "formats/data/parse.hpp"
#include "formats/project/walk.hpp"
#include "formats/system/paths.hpp"

namespace aaslint {
namespace {

/// npm uses the same file name.
bool is_unity_package(Disk& disk, const std::string& folder) {
  if (disk.kind_of(folder, "package.json") != os::Kind::file) return false;
  if (disk.kind_of(folder, "package.json.meta") == os::Kind::file) return true;
  try {
    return disk.parse(paths::join(folder, "package.json"), limits::description_bytes,
                      [](const std::string& text, const FileRef& /*name*/) {
                        const Value manifest = parse_json(text);
                        return manifest.find("unity") != nullptr ||
                               std::ranges::count(manifest.at("name").text(), '.') >= 2;
                      });
  } catch (const InputError&) {
    return false;
  }
}

}  // namespace

bool Root::holds(const std::string& folder) const {
  return !unity_layout || paths::is_within(folder, paths::join(path, "Assets")) ||
         paths::is_within(folder, paths::join(path, "Packages"));
}

bool is_project_root(const Listing& folder) {
  if (folder.kind_of("ProjectSettings") == os::Kind::folder) return true;
  return folder.kind_of("Assets") == os::Kind::folder && folder.kind_of("Assets.meta") == os::Kind::absent &&
         folder.kind_of("package.json") == os::Kind::absent;
}

const RootFinder::Signs& RootFinder::signs_of(const std::string& folder) {
  if (const auto known = signs_.find(folder); known != signs_.end()) return known->second;
  const std::string parent = paths::parent(folder);
  Signs signs = parent == folder ? Signs{} : signs_of(parent);
  const std::string name(base_name(folder));
  if ((name == "Assets" || name == "Packages") && signs.package.empty() &&
      disk_.kind_of(parent, name + ".meta") == os::Kind::absent) {
    signs.assets_parent = parent;
  }
  if (disk_.kind_of(folder, "ProjectSettings") == os::Kind::folder) signs.settings = folder;
  if (is_unity_package(disk_, folder)) signs.package = folder;
  if (disk_.kind_of(folder, "LICENSE") == os::Kind::file) signs.licence = folder;
  return signs_[folder] = std::move(signs);
}

Root RootFinder::root_of_prefab(const std::string& folder) {
  Root own = root_of(folder, folder);
  const std::string& top = signs_of(folder).licence;
  return own.marked || top.empty() || top == folder ? std::move(own) : Root{.path = top, .hideout = folder};
}

Root RootFinder::root_of(const std::string& folder, const std::string& given) {
  Root root{given};
  if (chosen_) {
    root = {.path = *chosen_,
            .unity_layout = disk_.kind_of(*chosen_, "ProjectSettings") == os::Kind::folder,
            .marked = true};
  } else if (const Signs& signs = signs_of(folder); !signs.settings.empty()) {
    root = {.path = signs.settings, .unity_layout = true, .marked = true};
  } else if (!signs.assets_parent.empty() || !signs.package.empty()) {
    root = {.path = signs.assets_parent.empty() ? signs.package : signs.assets_parent, .marked = true};
  } else {
    // Loose files beside an Assets folder belong with it.
    root.marked = is_project_root(disk_.list(given));
  }
  if (!paths::is_within(folder, root.path)) {
    // `--project` may name a project that the avatar lies outside.
    root.hideout = given;
    return root;
  }
  for (std::string step = folder; step != root.path; step = paths::parent(step)) {
    const bool outside_assets = paths::parent(step) == root.path && !root.holds(step);
    if (unity_ignores(base_name(step)) || outside_assets) root.hideout = step;
  }
  return root;
}

}  // namespace aaslint
