#include "formats/project/inputs.hpp"
#include "formats/project/on_off_names.hpp"
#include "formats/project/walk.hpp"
#include "formats/system/parallel.hpp"
#include "formats/system/paths.hpp"

namespace aaslint {
namespace {

std::vector<std::string> script_assets_of(Project& project, const InputOptions& options) {
  std::vector<std::string> assets;
  for (const Listing* listing : project.index().own_folders()) {
    for (const os::Entry& entry : listing->entries) {
      if (!entry.name.ends_with(".asset") || entry.kind != os::Kind::file || unity_ignores(entry.name)) continue;
      std::string path = paths::join(listing->path, entry.name);
      if (!options.excluded(path, false)) assets.push_back(std::move(path));
    }
  }
  return assets;
}

}  // namespace

std::set<std::string> Inputs::files_of(Project& project, Household& household) {
  const Root& root = project.root();
  std::set<std::string> hierarchies;
  for (const Listing* listing : project.index().own_folders()) {
    const std::string inner = paths::relative(listing->path, root.path);
    if (options_.excluded(listing->path, true)) continue;
    if (listing->problem && !lies_in_sdk(inner)) household.unread.push_back(*listing->problem);
    for (const auto& [path, kind] : inputs_in(*listing)) {
      if (kind == InputKind::controller) household.controller_paths.push_back(project.as_introduced(path));
      if (kind == InputKind::hierarchy && !lies_in_sdk(inner)) hierarchies.insert(project.as_introduced(path));
    }
  }
  return hierarchies;
}

void Inputs::load_households(std::vector<Loaded>& loaded) {
  struct Member {
    Project* project = nullptr;
    std::string path;
    Loaded loaded;
  };
  std::map<Project*, std::vector<std::size_t>> checked;
  for (std::size_t i = 0; i < files_.size(); ++i) {
    if (has_references(files_[i].kind) && !loaded[i].avatars.empty()) checked[files_[i].project].push_back(i);
  }
  std::vector<Member> members;
  std::map<Project*, std::shared_ptr<Household>> households;
  for (const auto& [project, indices] : checked) {
    const auto household = households[project] = std::make_shared<Household>(Household{project->folder()});
    std::set<std::string> files = files_of(*project, *household);
    for (const std::size_t i : indices) {
      // What was named belongs even if it is excluded.
      if (files_[i].kind == InputKind::hierarchy) files.insert(files_[i].path);
    }
    for (const std::string& path : files) members.push_back({project, path});
  }
  parallel_for(members.size(), disk_.jobs(), [&](std::size_t i) {
    members[i].loaded = members[i].project->reader().neighbours_in(members[i].project->file(members[i].path));
  });
  for (Member& member : members) take_in(*households[member.project], std::move(member.loaded));
  for (const auto& [project, indices] : checked) {
    find_on_off_names(*households[project], *project, disk_, script_assets_of(*project, options_));
    for (const std::size_t i : indices) {
      for (Avatar& avatar : loaded[i].avatars) avatar.household = households[project];
    }
  }
}

}  // namespace aaslint
