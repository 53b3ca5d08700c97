#include "formats/project/inputs.hpp"
#include "formats/project/walk.hpp"
#include "formats/system/parallel.hpp"
#include "formats/system/paths.hpp"

namespace aaslint {

std::map<std::string, InputKind> Inputs::files_of(Project& project, std::vector<Problem>& unread) {
  const Root& root = project.root();
  std::map<std::string, InputKind> found;
  for (const Listing* listing : project.index().own_folders()) {
    const std::string inner = paths::relative(listing->path, root.path);
    if (options_.excluded(listing->path, true)) continue;
    if (listing->problem && !lies_in_sdk(inner)) unread.push_back(*listing->problem);
    for (const auto& [path, kind] : inputs_in(*listing)) {
      if (kind == InputKind::controller ? options_.extent == Extent::controllers
                                        : kind == InputKind::hierarchy && !lies_in_sdk(inner))
        found.emplace(project.as_introduced(path), kind);
    }
  }
  return found;
}

void Inputs::load_households(std::vector<Loaded>& loaded) {
  struct Member {
    Project* project = nullptr;
    std::string path;
    InputKind kind = InputKind::hierarchy;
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
    std::map<std::string, InputKind> files = files_of(*project, household->unread);
    for (const std::size_t i : indices) {
      // What was named belongs even if it is excluded.
      if (files_[i].kind == InputKind::hierarchy) files.emplace(files_[i].path, files_[i].kind);
    }
    for (const auto& [path, kind] : files) members.push_back({project, path, kind});
  }
  parallel_for(members.size(), disk_.jobs(), [&](std::size_t i) {
    members[i].loaded = load_file({members[i].path, members[i].kind, members[i].project});
  });
  for (Member& member : members) {
    Household& household = *households[member.project];
    if (member.kind == InputKind::hierarchy) {
      take_in(household, std::move(member.loaded));
    } else {
      for (const Avatar& bare : member.loaded.avatars) household.controllers.push_back(bare.animator);
    }
  }
  for (const auto& [project, indices] : checked) {
    for (const std::size_t i : indices) {
      for (Avatar& avatar : loaded[i].avatars) avatar.household = households[project];
    }
  }
}

}  // namespace aaslint
