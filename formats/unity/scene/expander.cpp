#include "formats/unity/scene/expander.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/model/limits.hpp"
#include "core/text/wording.hpp"
#include "formats/system/paths.hpp"

namespace aaslint::unity {

Expansion Expander::expand(const AssetFile& file) {
  Chain chain;
  return expand(file, chain);
}

std::shared_ptr<const Expansion> Expander::shared_expansion(const AssetFile& file, Chain& chain) {
  // Two threads may both expand a file. Waiting for each other instead would deadlock on a cycle.
  std::unique_lock guard(lock_);
  if (const auto known = done_.find(&file); known != done_.end()) return known->second;
  guard.unlock();
  auto expansion = std::make_shared<Expansion>(expand(file, chain));
  for (const Placed& placed : expansion->components) {
    if (placed.gap == Placed::Gap::none) expansion->types.emplace(placed.component.id, placed.component.type);
  }
  guard.lock();
  return done_.emplace(&file, std::move(expansion)).first->second;
}

OpenedSource Expander::open_source(const AssetFile& file, const Instance& instance, Chain& chain) {
  // Unity's own meshes and the like hold no scripts.
  if (instance.source.is_built_in() && !instance.source.empty()) return {};
  const Resolved& resolved = store_.resolve(instance.source);
  if (const Problem* problem = resolved.problem()) return {.problem = std::make_shared<const Problem>(*problem)};
  if (resolved.file == nullptr) {
    const Problem absence{fmt::format("The prefab with GUID {} is absent: it is not in {}.", instance.source.text(),
                                      store_.where_it_looked()),
                          "Import the package that holds the base avatar, or name the Unity project with `--project`."};
    return {.problem = std::make_shared<const Problem>(absence), .absent = true};
  }
  OpenedSource opened{.name = paths::stem(resolved.file->name->shown), .model_root = resolved.file->model_root};
  if (resolved.twin) opened.twin = {instance.source.text(), resolved.twin->shown, {resolved.file->name}};
  if (resolved.file->is_model) return opened;
  if (std::ranges::find(chain, resolved.file) != chain.end()) {
    throw InputError(
        fmt::format("This prefab is in a cycle: {} contains itself.", base_name(resolved.file->name->shown)),
        "Restore one of the prefabs from version control or a backup. Unity cannot open them either.",
        {file.name, instance.line});
  }
  // A source that was expanded before brings its own height, so the verdict does not depend on which file came first.
  if (chain.size() <= limits::prefab_chain) opened.expansion = shared_expansion(*resolved.file, chain);
  if (!opened.expansion || chain.size() + opened.expansion->hierarchy->height() > limits::prefab_chain) {
    throw InputError(fmt::format("This file's chain of prefabs is longer than the limit of {}.", limits::prefab_chain),
                     "Unpack some of the variants in Unity.", {chain.front()->name});
  }
  return opened;
}

Expansion Expander::expand(const AssetFile& file, Chain& chain) {
  if (file.problem) throw InputError(*file.problem);
  const std::size_t depth = chain.size();
  chain.push_back(&file);
  // A scene holds thousands of instances of a few sources.
  std::unordered_map<Guid, OpenedSource, IdHash> by_guid;
  std::vector<const OpenedSource*> opened;
  for (const Instance& instance : file.scene.instances) {
    const auto [source, is_new] = by_guid.try_emplace(instance.source);
    opened.push_back(&source->second);
    try {
      if (is_new) source->second = open_source(file, instance, chain);
    } catch (const InputError& error) {
      // Where a cycle or a long chain shows depends on the way in, so only the outermost file may keep the verdict.
      if (depth != 0) throw;
      chain.resize(1);
      source->second.problem = std::make_shared<const Problem>(error.problem());
    }
  }
  chain.pop_back();
  try {
    return place_components(file, opened, store_, catalogue_);
  } catch (const InputError& error) {
    throw InputError(error.in(file.name));
  }
}

}  // namespace aaslint::unity
