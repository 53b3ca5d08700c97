#include "formats/project/inputs.hpp"

#include "core/text/wording.hpp"
#include "formats/project/walk.hpp"
#include "formats/system/failures.hpp"
#include "formats/system/paths.hpp"

namespace aaslint {

Inputs::Inputs(Disk& disk, InputOptions options)
    : disk_(disk), options_(std::move(options)), roots_(disk, options_.project) {
  if (!options_.project) return;
  if (disk_.storage().kind_of(*options_.project) != os::Kind::folder) {
    throw InputError("--project does not name a folder.", "Give the folder that holds Assets.",
                     {disk.shown(*options_.project)});
  }
  chosen_project_ = project_at(roots_.root_of(*options_.project, *options_.project));
}

Project* Inputs::project_at(const Root& root) {
  std::unique_ptr<Project>& project = projects_[root];
  if (!project) project = std::make_unique<Project>(disk_, *options_.metas, root, options_.recall);
  return project.get();
}

void Inputs::add_file(File file, Argument& argument) {
  const auto [known, fresh] = file_indices_.emplace(file.path, files_.size());
  argument.files.push_back(known->second);
  if (has_references(file.kind)) {
    file.project->introduce(file.path);
    argument.holdings[file.project->folder()];
  }
  if (fresh) {
    files_.push_back(std::move(file));
  } else if (file.named) {
    files_[known->second] = std::move(file);
  }
}

void Inputs::add(const std::string& argument) {
  if (argument == "-") return add_file({"-"}, arguments_.emplace_back(Argument{file_shown_as("-")}));
  const std::string path = os::full_path(argument);
  const os::Kind on_disk = argument.empty() ? os::Kind::absent : disk_.storage().kind_of(path);
  Argument& added = arguments_.emplace_back(
      Argument{argument.empty() ? file_shown_as("\"\"") : disk_.shown(path), on_disk == os::Kind::folder});
  if (added.is_folder) return add_folder(path, added);
  if (on_disk == os::Kind::absent) return added.problems.push_back(os::no_such_path().in(added.shown));
  // A pipe, as from the shell's <(...), can only be a description.
  const auto kind = on_disk == os::Kind::other ? InputKind::description : kind_by_extension(path);
  if (!kind) {
    return added.problems.push_back(
        {"aaslint does not check this kind of file.",
         "Give a folder, or a .prefab, .unity, .controller, .overrideController, .unitypackage, .json or .yaml file.",
         {added.shown}});
  }
  const std::string folder = paths::parent(path);
  const Root root = kind == InputKind::hierarchy ? roots_.root_of_prefab(folder) : roots_.root_of(folder, folder);
  add_file({path, *kind, project_at(root), true}, added);
}

void Inputs::add_folder(const std::string& folder, Argument& argument) {
  const auto descend = [&](const Listing& parent, const std::string& name) {
    return !is_generated(parent, name) && !options_.excluded(paths::join(parent.path, name), true);
  };
  for (const Listing* listing : walk(disk_, {folder}, descend)) add_listing(*listing, folder, argument);
}

std::vector<std::pair<std::string, InputKind>> Inputs::inputs_in(const Listing& listing) const {
  std::vector<std::pair<std::string, InputKind>> found;
  for (const os::Entry& entry : listing.entries) {
    // A link that leads nowhere stays in, to be reported.
    if (entry.kind == os::Kind::folder || entry.kind == os::Kind::other || unity_ignores(entry.name)) continue;
    const auto kind = kind_in_folder(entry.name);
    if (!kind) continue;
    std::string path = paths::join(listing.path, entry.name);
    if (!options_.excluded(path, false)) found.emplace_back(std::move(path), *kind);
  }
  return found;
}

void Inputs::add_listing(const Listing& listing, const std::string& given, Argument& argument) {
  const bool in_sdk = lies_in_sdk(std::string_view(listing.path).substr(given.size()));
  if (in_sdk && !options_.controllers) return;
  std::vector<std::pair<std::string, InputKind>> found = inputs_in(listing);
  const bool may_be_a_project = listing.path == given || base_name(listing.path) == "Assets" ||
                                listing.kind_of("ProjectSettings") == os::Kind::folder ||
                                listing.kind_of("package.json") == os::Kind::file;
  if (found.empty() && !may_be_a_project && !listing.problem) return;
  const Root root = roots_.root_of(listing.path, given);
  if (root.marked) argument.holdings[root.path];
  if (listing.problem) {
    argument.problems.push_back(*listing.problem);
    argument.holdings[root.path].add_unread();
  }
  for (auto& [path, kind] : found) {
    if (in_sdk && kind != InputKind::controller) continue;
    const bool fallback =
        kind == InputKind::controller ? !options_.controllers : kind == InputKind::package && root.marked;
    add_file({std::move(path), kind, project_at(root), false, fallback}, argument);
  }
}

std::set<std::string> Inputs::project_folders() const {
  std::set<std::string> folders;
  for (const Argument& argument : arguments_) {
    for (const auto& [folder, holdings] : argument.holdings) folders.insert(folder);
  }
  return folders;
}

}  // namespace aaslint
