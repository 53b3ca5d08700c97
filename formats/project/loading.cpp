#include <algorithm>
#include <random>
#include <set>

#include "core/model/limits.hpp"
#include "formats/data/parse.hpp"
#include "formats/description/reader.hpp"
#include "formats/project/inputs.hpp"
#include "formats/project/package_input.hpp"
#include "formats/system/parallel.hpp"
#include "formats/system/paths.hpp"
#include "formats/unity/asset.hpp"

namespace aaslint {
namespace {

bool is_wanted(const Inputs::File& file, const Loaded& loaded, std::map<std::string, Holdings>& by_project) {
  if (!file.fallback && loaded.avatars.empty()) return false;
  if (file.named || (!file.fallback && file.kind != InputKind::hierarchy)) return true;
  const Holdings& holdings = by_project[file.project->folder()];
  if (file.kind == InputKind::package) return holdings.checks_packages();
  // A file yields one kind only.
  return holdings.checks(file.fallback ? AvatarKind::controller : loaded.avatars.front().kind);
}

}  // namespace

Loaded Inputs::load_file(const File& file) {
  try {
    switch (file.kind) {
      case InputKind::hierarchy:
        return file.project->reader().avatars_in(file.project->file(file.path),
                                                 file.named && paths::extension(file.path) == ".prefab");
      case InputKind::controller: return {{file.project->reader().controller(file.project->file(file.path))}};
      case InputKind::package:
        return load_package([&](const auto& read) { read(*disk_.open(file.path)); }, disk_.shown(file.path),
                            {chosen_project_, options_.controllers, options_.extent});
      case InputKind::description: break;
    }
    Loaded loaded;
    loaded.avatars.push_back(
        disk_.parse(file.path, limits::description_bytes, [](const std::string& text, const FileRef& name) {
          return read_description(parse_data(text, name->shown), name);
        }));
    return loaded;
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

/// Likewise, a scene may outweigh all other files together. More scenes than one has parts are better read side by
/// side.
void Inputs::read_few_scenes() {
  std::vector<const File*> scenes;
  for (const File& file : files_) {
    if (file.kind == InputKind::hierarchy && paths::extension(file.path) == ".unity") scenes.push_back(&file);
  }
  if (scenes.size() > unity::threads_for(limits::asset_bytes, disk_.jobs())) return;
  for (const File* scene : scenes) scene->project->file(scene->path);
}

Problem Inputs::nothing_to_check(const Argument& argument) const {
  if (!argument.is_folder && files_[argument.files.at(0)].kind == InputKind::hierarchy) {
    return {
        "There is nothing to check: this file has no CVRAvatar, no VRChat avatar, and is no Modular Avatar "
        "or VRCFury add-on.",
        "Add CVR Avatar to the avatar in Unity and save, or give the scene that holds the avatar.",
        {argument.shown}};
  }
  return {
      "There is nothing to check here: no prefab or scene with an avatar or add-on, no controller, no .unitypackage "
      "with any of these, and no *.aas.json, *.aas.yaml or *.aas.yml.",
      "Give the avatar's Unity project, prefab, scene or package. Check that it is saved, and not excluded.",
      {argument.shown}};
}

/// Drops the avatars that a better kind in their project makes needless, and returns the fallbacks that are due.
std::vector<std::size_t> Inputs::choose_stand_ins(std::vector<Loaded>& loaded) {
  std::vector<bool> wanted(files_.size());
  for (Argument& argument : arguments_) {
    for (const std::size_t i : argument.files) {
      if (files_[i].kind == InputKind::hierarchy) argument.holdings[files_[i].project->folder()].add(loaded[i]);
    }
    for (const std::size_t i : argument.files)
      wanted[i] = wanted[i] || is_wanted(files_[i], loaded[i], argument.holdings);
  }
  std::vector<std::size_t> due;
  for (std::size_t i = 0; i < files_.size(); ++i) {
    if (!wanted[i]) loaded[i].avatars.clear();
    if (wanted[i] && files_[i].fallback) due.push_back(i);
  }
  return due;
}

std::vector<FileRef> Inputs::empty_products(const Argument& argument, const std::vector<Loaded>& loaded) const {
  std::set<std::string> heard_of;
  const auto hear_of = [&](std::string path) {
    while (heard_of.insert(path).second) path = paths::parent(path);
  };
  for (const Problem& problem : argument.problems) hear_of(problem.where.file->path);
  std::set<std::string> empty;
  for (const std::size_t i : argument.files) {
    const File& file = files_[i];
    if (!loaded[i].avatars.empty() || !loaded[i].problems.empty()) {
      hear_of(file.path);
    } else if (file.kind == InputKind::package && !file.fallback) {
      empty.insert(file.path);
    }
  }
  for (const auto& [folder, holdings] : argument.holdings) {
    if (!heard_of.contains(folder) && paths::is_within(folder, argument.shown->path)) empty.insert(folder);
  }
  std::vector<FileRef> products;
  products.reserve(empty.size());
  for (const std::string& path : empty) products.push_back(disk_.shown(path));
  return products;
}

std::string Inputs::product_of(const File& file) const {
  return file.path == "-" ? file.path : disk_.shown(file.project->folder())->shown;
}

Inputs::Yield Inputs::load(const std::function<void()>& advance) {
  index_shared_projects();
  read_few_scenes();
  std::vector<Loaded> loaded(files_.size());
  const auto load_all = [&](std::vector<std::size_t> due) {
    // Neighbouring files mostly need the same controller, so threads that took them in order would wait for each other.
    std::ranges::shuffle(due, std::minstd_rand(static_cast<unsigned>(due.size())));
    parallel_for(due.size(), disk_.jobs(), [&](std::size_t turn) {
      const File& file = files_[due[turn]];
      loaded[due[turn]] = load_file(file);
      for (Avatar& avatar : loaded[due[turn]].avatars) {
        if (file.kind != InputKind::package) avatar.product = product_of(file);
      }
      advance();
    });
  };
  std::vector<std::size_t> certain;
  for (std::size_t i = 0; i < files_.size(); ++i) {
    if (!files_[i].fallback) certain.push_back(i);
  }
  load_all(std::move(certain));
  load_all(choose_stand_ins(loaded));
  if (options_.extent != Extent::given) load_households(loaded);

  Yield yield;
  // A damaged base is met once for itself and once for each variant, and arguments may overlap.
  std::set<std::string> told;
  for (const Argument& argument : arguments_) {
    std::vector<Problem> own = argument.problems;
    for (const std::size_t i : argument.files)
      own.insert(own.end(), loaded[i].problems.begin(), loaded[i].problems.end());
    if (own.empty() && std::ranges::all_of(argument.files, [&](std::size_t i) { return loaded[i].avatars.empty(); })) {
      own.push_back(nothing_to_check(argument));
    } else if (argument.is_folder) {
      std::ranges::copy_if(empty_products(argument, loaded), std::back_inserter(yield.empty_products),
                           [&](const FileRef& product) { return told.insert(product->path).second; });
    }
    std::ranges::copy_if(own, std::back_inserter(yield.problems),
                         [&](const Problem& problem) { return told.insert(problem.key()).second; });
  }
  for (Loaded& of_file : loaded) yield.avatars.push_back(std::move(of_file.avatars));
  return yield;
}

}  // namespace aaslint
