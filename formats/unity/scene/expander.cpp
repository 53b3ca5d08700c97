#include "formats/unity/scene/expander.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/model/limits.hpp"
#include "core/text/wording.hpp"
#include "formats/damage.hpp"
#include "formats/system/paths.hpp"
#include "formats/unity/yaml/classes.hpp"

namespace aaslint::unity {

struct Expander::Opened {
  std::shared_ptr<const Expansion> expansion;
  std::string_view name = "an absent prefab";
  std::shared_ptr<const Problem> problem;
  bool absent = false;
  std::optional<Sighting> twin;
  ModelRoot model_root;
};

namespace {

/// A modification of a CVRAvatar that cannot be found suggests that an absent prefab holds one.
bool lost_avatar_target(const Instance& instance, const Expansion& source) {
  return std::ranges::any_of(instance.avatar_targets, [&](FileId target) { return !source.types.contains(target); });
}

void place_implied(Expansion& expansion, std::size_t index, const Expansion* source, Hierarchy::Effort& effort) {
  const Hierarchy& hierarchy = *expansion.hierarchy;
  const Instance& instance = hierarchy.file().scene.instances[index];
  for (Component component : instance.implied) {
    // A component that the source has placed takes the modification in the usual way.
    if (source != nullptr && source->types.contains(component.id) &&
        source->types.at(component.id)->stands_for != StandsFor::unknown_script)
      continue;
    Lineage lineage = hierarchy.lineage_in_instance(index, component.id, classes::animator, effort);
    if (lineage.empty() || is_removed(lineage) || std::ranges::binary_search(instance.removed, component.id)) continue;
    component.id = Hierarchy::lifted_id(component.id, instance);
    expansion.components.push_back({component, &hierarchy.file(), std::move(lineage), {{&hierarchy}}, instance.line});
  }
}

std::optional<Placed> lift_component(const Placed& inner, const Hierarchy& outer, std::size_t index,
                                     Hierarchy::Effort& effort) {
  const Instance& instance = outer.file().scene.instances[index];
  if (std::ranges::binary_search(instance.removed, inner.component.id)) return std::nullopt;
  // A component weighs about as much as eight objects.
  effort.spend(8 + inner.route.size());
  Placed placed = inner;
  placed.lineage = outer.lift(index, std::move(placed.lineage), effort);
  if (is_removed(placed.lineage)) return std::nullopt;
  const auto changes = modifications_of(instance, inner.component.id);
  if (!changes.empty() && inner.component.properties) {
    auto properties = std::make_shared<Property>(*inner.component.properties);
    modify(*properties, changes, &outer.file());
    placed.component.properties = std::move(properties);
  }
  placed.component.id = Hierarchy::lifted_id(inner.component.id, instance);
  placed.route.push_back({&outer, index, !changes.empty()});
  placed.outer_line = instance.line;
  return placed;
}

}  // namespace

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

Expander::Opened Expander::open_source(const AssetFile& file, const Instance& instance, Chain& chain) {
  const Location where{file.name, instance.line};
  if (instance.source.is_built_in() && !instance.source.empty()) return {};
  const Resolved& resolved = store_.resolve(instance.source);
  if (const Problem* problem = resolved.problem()) return {.problem = std::make_shared<const Problem>(*problem)};
  if (resolved.file == nullptr) {
    const Problem absence{fmt::format("The prefab with GUID {} is absent: it is not in {}.", instance.source.text(),
                                      store_.where_it_looked()),
                          "Import the package that holds the base avatar, or name the Unity project with `--project`.",
                          where};
    return {.problem = std::make_shared<const Problem>(absence), .absent = true};
  }
  Opened opened{.name = paths::stem(resolved.file->name->shown), .model_root = resolved.file->model_root};
  if (resolved.twin) opened.twin = {instance.source.text(), resolved.twin->shown, {resolved.file->name}};
  if (resolved.file->is_model) return opened;
  if (std::ranges::find(chain, resolved.file) != chain.end()) {
    throw InputError(
        fmt::format("This prefab is in a cycle: {} contains itself.", base_name(resolved.file->name->shown)),
        "Restore one of the prefabs from version control or a backup. Unity cannot open them either.", where);
  }
  if (chain.size() <= limits::prefab_chain) opened.expansion = shared_expansion(*resolved.file, chain);
  if (!opened.expansion || chain.size() + opened.expansion->hierarchy->height() > limits::prefab_chain) {
    throw InputError(fmt::format("This file's chain of prefabs is longer than the limit of {}.", limits::prefab_chain),
                     "Unpack some of the variants in Unity.", {chain.front()->name});
  }
  return opened;
}

Expansion Expander::expand(const AssetFile& file, Chain& chain) {
  if (file.problem) throw InputError(*file.problem);
  const std::vector<Instance>& instances = file.scene.instances;
  const std::size_t depth = chain.size();
  chain.push_back(&file);
  std::vector<Opened> opened;
  std::vector<Source> sources;
  for (const Instance& instance : instances) {
    try {
      opened.push_back(open_source(file, instance, chain));
    } catch (const InputError& error) {
      // Where a cycle or a long chain shows depends on the way in, so only the outermost file may keep the verdict.
      if (depth != 0) throw;
      chain.resize(1);
      opened.push_back({.problem = std::make_shared<const Problem>(error.problem())});
    }
    sources.push_back({opened.back().expansion ? opened.back().expansion->hierarchy : nullptr, opened.back().name,
                       opened.back().model_root});
  }
  chain.pop_back();

  Expansion expansion{std::make_shared<const Hierarchy>(file, std::move(sources))};
  try {
    Hierarchy::Effort effort(file);
    place_own(expansion, effort);
    for (std::size_t index = 0; index < instances.size(); ++index)
      place_instance(expansion, index, opened[index], effort);
  } catch (const InputError& error) {
    throw InputError(error.in(file.name));
  }
  std::ranges::stable_sort(expansion.components, {}, &Placed::outer_line);
  return expansion;
}

void Expander::place_own(Expansion& expansion, Hierarchy::Effort& effort) {
  const Hierarchy& hierarchy = *expansion.hierarchy;
  const auto place = [&](const Component& component) {
    Lineage lineage = hierarchy.lineage_of(component.object, effort);
    if (lineage.empty()) throw damaged("a component belongs to no object", component.line);
    if (is_removed(lineage)) return;
    expansion.components.push_back(
        {component, &hierarchy.file(), std::move(lineage), {{&hierarchy}}, component.line, {&hierarchy, component.id}});
  };
  std::ranges::for_each(hierarchy.file().scene.components, place);
  tsl::robin_map<Guid, bool, IdHash> acts_on_avatars;
  for (const UnknownScript& script : hierarchy.file().scene.unknown_scripts) {
    auto [acts, is_new] = acts_on_avatars.try_emplace(script.script);
    if (is_new) {
      const ScriptOrigin& origin = store_.script(script.script);
      acts.value() = origin.is_wasm || !origin.ndmf_plugin.empty();
    }
    if (acts->second || !script.animators.empty()) place(catalogue_.unknown(script));
  }
}

void Expander::place_instance(Expansion& expansion, std::size_t index, const Opened& source,
                              Hierarchy::Effort& effort) {
  const Hierarchy& hierarchy = *expansion.hierarchy;
  const Instance& instance = hierarchy.file().scene.instances[index];
  if (source.problem) {
    const bool may_be_a_prop = source.absent && instance.avatar_targets.empty();
    expansion.components.push_back({.component = {.line = instance.line},
                                    .file = &hierarchy.file(),
                                    .lineage = hierarchy.lineage_of_instance(index, effort),
                                    .route = {{&hierarchy}},
                                    .outer_line = instance.line,
                                    .gap = may_be_a_prop ? Placed::Gap::absent_prefab : Placed::Gap::unreadable_prefab,
                                    .problem = source.problem});
  }
  place_implied(expansion, index, source.expansion.get(), effort);
  if (!source.expansion) return;
  const bool target_lost = lost_avatar_target(instance, *source.expansion);
  const bool has_avatar =
      target_lost && std::ranges::any_of(source.expansion->components, &Component::is_avatar, &Placed::component);
  for (const Placed& inner : source.expansion->components) {
    auto placed = lift_component(inner, hierarchy, index, effort);
    if (!placed) continue;
    if (inner.gap == Placed::Gap::absent_prefab && target_lost && (!has_avatar || inner.lineage.size() == 1)) {
      placed->gap = Placed::Gap::unreadable_prefab;
    }
    if (source.twin) placed->twins.push_back(*source.twin);
    expansion.components.push_back(std::move(*placed));
  }
}

}  // namespace aaslint::unity
