#include "formats/project/inputs.hpp"

#include <algorithm>
#include <set>

#include "core/model/limits.hpp"
#include "core/text/spelling.hpp"
#include "formats/data/parse.hpp"
#include "formats/description/reader.hpp"
#include "formats/project/package_input.hpp"
#include "formats/project/walk.hpp"
#include "formats/system/failures.hpp"
#include "formats/system/parallel.hpp"
#include "formats/system/paths.hpp"

namespace aaslint {
namespace {

bool has_references(InputKind kind) { return kind == InputKind::hierarchy || kind == InputKind::controller; }

std::optional<InputKind> kind_by_extension(std::string_view path) {
  const std::string extension = paths::extension(path);
  if (extension == ".json" || extension == ".yaml" || extension == ".yml") return InputKind::description;
  if (extension == ".unitypackage") return InputKind::package;
  switch (unity::asset_kind(path)) {
    case unity::AssetKind::hierarchy: return InputKind::hierarchy;
    case unity::AssetKind::controller: return InputKind::controller;
    default: return std::nullopt;
  }
}

}  // namespace

std::optional<InputKind> kind_in_folder(std::string_view name) {
  if (name.ends_with(".meta") || name.ends_with(".anim") || name.ends_with(".png")) return std::nullopt;  // Most files.
  const auto kind = kind_by_extension(name);
  return kind == InputKind::description && paths::extension(paths::stem(name)) != ".aas" ? std::nullopt : kind;
}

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
  if (!project) project = std::make_unique<Project>(disk_, metas_, root);
  return project.get();
}

void Inputs::add_file(File file, Argument& argument) {
  const auto [known, fresh] = file_indices_.emplace(file.path, files_.size());
  argument.files.push_back(known->second);
  if (has_references(file.kind)) file.project->introduce(file.path);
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
  add_file({path, *kind, has_references(*kind) ? project_at(roots_.root_of(folder, folder)) : nullptr, true}, added);
}

void Inputs::add_folder(const std::string& folder, Argument& argument) {
  const auto descend = [&](const Listing& parent, const std::string& name) {
    return !is_generated(parent, name) && !options_.excluded(paths::join(parent.path, name));
  };
  for (const Listing* listing : walk(disk_, {folder}, descend)) {
    if (listing->problem) argument.problems.push_back(*listing->problem);
    add_listing(*listing, folder, argument);
  }
}

void Inputs::add_listing(const Listing& listing, const std::string& given, Argument& argument) {
  std::optional<Root> root;
  for (const os::Entry& entry : listing.entries) {
    // A link that leads nowhere stays in, to be reported.
    if (entry.kind == os::Kind::folder || entry.kind == os::Kind::other || unity_ignores(entry.name)) continue;
    const auto kind = kind_in_folder(entry.name);
    if (!kind) continue;
    File file{paths::join(listing.path, entry.name), *kind};
    if (options_.excluded(file.path)) continue;
    if (!root) root = roots_.root_of(listing.path, given);

    file.project = project_at(*root);
    file.fallback = kind == InputKind::controller ? !options_.controllers : kind == InputKind::package && root->marked;
    add_file(std::move(file), argument);
  }
}

Loaded Inputs::load_file(const File& file) {
  try {
    switch (file.kind) {
      case InputKind::hierarchy:
        return file.project->reader().avatars_in(file.project->file(file.path),
                                                 file.named && paths::extension(file.path) == ".prefab");
      case InputKind::controller: return {{file.project->reader().controller(file.project->file(file.path))}};
      case InputKind::package:
        return load_package([&](const auto& read) { read(*disk_.open(file.path)); }, disk_.shown(file.path),
                            chosen_project_, options_.controllers);
      default: {
        Loaded loaded;
        loaded.avatars.push_back(
            disk_.parse(file.path, limits::description_bytes, [](const std::string& text, const FileRef& name) {
              return read_description(parse_data(text, name->shown), name);
            }));
        return loaded;
      }
    }
  } catch (const InputError& error) {
    return {.problems = {error.problem()}};
  }
}

/// With few projects, every thread would wait for the one that indexes, so that is done first, by all of them.
void Inputs::index_shared_projects() {
  std::set<Project*> needed;
  for (const File& file : files_) {
    if (file.kind == InputKind::hierarchy || (file.kind == InputKind::controller && !file.fallback))
      needed.insert(file.project);
  }
  if (files_.size() == 1 || needed.size() > 4 * std::size_t{disk_.jobs()}) return;
  for (Project* project : needed) project->index().prepare();
}

Problem Inputs::nothing_to_check(const Argument& argument) const {
  if (!argument.is_folder && files_[argument.files.at(0)].kind == InputKind::hierarchy) {
    return {"There is nothing to check: no object in this file has a CVRAvatar component.",
            "Add CVR Avatar to the avatar in Unity and save, or give the scene that holds the avatar.",
            {argument.shown}};
  }
  return {
      "There is nothing to check here: no prefab or scene with a CVRAvatar, no controller, no .unitypackage with "
      "either, and no *.aas.json, *.aas.yaml or *.aas.yml.",
      "Give the avatar's Unity project, prefab, scene or package. Check that it is saved, and not excluded.",
      {argument.shown}};
}

std::vector<std::size_t> Inputs::needed_fallbacks(const std::vector<std::size_t>& avatar_counts) const {
  std::set<std::size_t> needed;
  for (const Argument& argument : arguments_) {
    std::set<std::string_view> with_avatars;
    for (const std::size_t i : argument.files) {
      if (files_[i].kind == InputKind::hierarchy && avatar_counts[i] > 0)
        with_avatars.insert(files_[i].project->folder());
    }
    for (const std::size_t i : argument.files) {
      if (files_[i].fallback && !with_avatars.contains(files_[i].project->folder())) needed.insert(i);
    }
  }
  return {needed.begin(), needed.end()};
}

std::vector<Problem> Inputs::load(const std::function<void(std::size_t, std::vector<Avatar>)>& receive) {
  index_shared_projects();
  std::vector<std::size_t> avatar_counts(files_.size());
  std::vector<std::vector<Problem>> file_problems(files_.size());
  const auto load_all = [&](const std::vector<std::size_t>& due) {
    parallel_for(due.size(), disk_.jobs(), [&](std::size_t turn) {
      Loaded loaded = load_file(files_[due[turn]]);
      avatar_counts[due[turn]] = loaded.avatars.size();
      file_problems[due[turn]] = std::move(loaded.problems);
      receive(due[turn], std::move(loaded.avatars));
    });
  };
  std::vector<std::size_t> certain;
  for (std::size_t i = 0; i < files_.size(); ++i) {
    if (!files_[i].fallback) certain.push_back(i);
  }
  load_all(certain);
  load_all(needed_fallbacks(avatar_counts));

  std::vector<Problem> problems;
  std::set<std::string> told;
  for (const Argument& argument : arguments_) {
    std::vector<Problem> own = argument.problems;
    for (const std::size_t i : argument.files) own.insert(own.end(), file_problems[i].begin(), file_problems[i].end());
    if (own.empty() && std::ranges::none_of(argument.files, [&](std::size_t i) { return avatar_counts[i] > 0; }))
      own.push_back(nothing_to_check(argument));
    // A damaged base is met once for itself and once for each variant.
    std::ranges::copy_if(own, std::back_inserter(problems), [&](const Problem& problem) {
      return told.insert(problem.where.text() + problem.cause).second;
    });
  }
  return problems;
}

}  // namespace aaslint
