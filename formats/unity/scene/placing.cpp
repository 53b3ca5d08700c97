#include "formats/unity/scene/placing.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/model/limits.hpp"
#include "formats/damage.hpp"
#include "formats/unity/yaml/classes.hpp"

namespace aaslint::unity {
namespace {

void count_menu(const Component& component, std::size_t& total) {
  if (component.type == nullptr || component.type->menu_size == nullptr) return;
  total += component.type->menu_size(*component.properties);
  if (total <= limits::menu_entries_in_file) return;
  throw InputError(
      fmt::format("This file's menus, with those of the variants that it builds on, hold more entries than "
                  "the limit of {}.",
                  limits::menu_entries_in_file),
      "Check each avatar in a scene or prefab of its own, or unpack some of the variants in Unity.");
}

class Placer {
 public:
  explicit Placer(Expansion& out) : out_(out), hierarchy_(*out.hierarchy), file_(hierarchy_.file()), effort_(file_) {}

  void place_own(const Component& component) {
    Lineage lineage = hierarchy_.lineage_of(component.object, effort_);
    if (lineage.empty()) throw damaged("a component belongs to no object", component.line);
    if (is_removed(lineage)) return;
    add({component, &file_, std::move(lineage), {{&hierarchy_}}, component.line, {&hierarchy_, component.id}});
  }

  void place_instance(std::size_t index, const OpenedSource& source) {
    if (source.problem) place_gap(index, source);
    place_implied(index, source.expansion.get());
    if (source.expansion) lift_components(index, source);
  }

 private:
  void add(Placed&& placed) {
    count_menu(placed.component, menu_entries_);
    out_.components.push_back(std::move(placed));
  }

  /// An absent prefab may be a prop or a bought model, unless a modification shows it to be an avatar.
  void place_gap(std::size_t index, const OpenedSource& source) {
    const Instance& instance = file_.scene.instances[index];
    const bool may_be_a_prop = source.absent && instance.avatar_targets.empty();
    Placed gap{.file = &file_,
               .lineage = hierarchy_.lineage_of_instance(index, effort_),
               .route = {{&hierarchy_}},
               .outer_line = instance.line,
               .gap = may_be_a_prop ? Placed::Gap::absent_prefab : Placed::Gap::unreadable_prefab,
               .problem = source.problem};
    gap.component.line = instance.line;
    add(std::move(gap));
  }

  void place_implied(std::size_t index, const Expansion* source) {
    const Instance& instance = file_.scene.instances[index];
    for (Component component : instance.implied) {
      // A known component that the source has placed takes the modification in the usual way.
      if (source != nullptr && source->types.contains(component.id) &&
          source->types.at(component.id)->stands_for != StandsFor::unknown_script)
        continue;
      Lineage lineage = hierarchy_.lineage_in_instance(index, component.id, classes::animator, effort_);
      if (lineage.empty() || is_removed(lineage) || std::ranges::binary_search(instance.removed, component.id))
        continue;
      component.id = Hierarchy::lifted_id(component.id, instance);
      add({component, &file_, std::move(lineage), {{&hierarchy_}}, instance.line});
    }
  }

  void lift_components(std::size_t index, const OpenedSource& source) {
    const Expansion& inner = *source.expansion;
    // An avatar is modified that the source does not show, so an absent prefab inside it must hold that avatar.
    const bool avatar_lost = std::ranges::any_of(file_.scene.instances[index].avatar_targets,
                                                 [&](FileId target) { return !inner.types.contains(target); });
    const bool has_avatar =
        avatar_lost && std::ranges::any_of(inner.components, &Component::is_avatar, &Placed::component);
    for (const Placed& component : inner.components) {
      std::optional<Placed> placed = lift(index, component);
      if (!placed) continue;
      // Beside an avatar that is there, the modification is more likely stale, unless the very base is absent.
      if (component.gap == Placed::Gap::absent_prefab && avatar_lost && (!has_avatar || component.lineage.size() == 1))
        placed->gap = Placed::Gap::unreadable_prefab;
      if (source.twin) placed->twins.push_back(*source.twin);
      add(std::move(*placed));
    }
  }

  std::optional<Placed> lift(std::size_t index, const Placed& inner) {
    const Instance& instance = file_.scene.instances[index];
    if (std::ranges::binary_search(instance.removed, inner.component.id)) return std::nullopt;
    // A component weighs about as much as eight objects.
    effort_.spend(8 + inner.route.size());
    Placed placed = inner;
    placed.lineage = hierarchy_.lift(index, std::move(placed.lineage), effort_);
    if (is_removed(placed.lineage)) return std::nullopt;
    const auto changes = modifications_of(instance, inner.component.id);
    // Until an instance modifies them, all share the source's properties.
    if (!changes.empty() && inner.component.properties) {
      count_menu(inner.component, out_.menu_copies);
      auto properties = std::make_shared<Property>(*inner.component.properties);
      modify(*properties, changes, &file_);
      placed.component.properties = std::move(properties);
    }
    placed.component.id = Hierarchy::lifted_id(inner.component.id, instance);
    placed.route.push_back({&hierarchy_, index, !changes.empty()});
    placed.outer_line = instance.line;
    return placed;
  }

  Expansion& out_;
  const Hierarchy& hierarchy_;
  const AssetFile& file_;
  Hierarchy::Effort effort_;
  std::size_t menu_entries_ = 0;
};

}  // namespace

Expansion place_components(const AssetFile& file, std::span<const OpenedSource* const> sources, AssetStore& store,
                           const Catalogue& catalogue) {
  Expansion expansion;
  std::vector<Source> inner;
  inner.reserve(sources.size());
  for (const OpenedSource* source : sources) {
    inner.push_back({source->expansion ? source->expansion->hierarchy : nullptr, source->name, source->model_root});
    if (source->expansion) expansion.menu_copies = std::max(expansion.menu_copies, source->expansion->menu_copies);
  }
  expansion.hierarchy = std::make_shared<const Hierarchy>(file, std::move(inner));

  expansion.components.reserve(file.scene.components.size() + sources.size());
  Placer placer(expansion);
  for (const Component& component : file.scene.components) placer.place_own(component);
  // Placing costs a walk up the hierarchy, which only a few unknown scripts are worth.
  tsl::robin_map<Guid, bool, IdHash> acts_on_avatars;
  for (const UnknownScript& script : file.scene.unknown_scripts) {
    auto [acts, is_new] = acts_on_avatars.try_emplace(script.script);
    if (is_new) {
      const ScriptOrigin& origin = store.script(script.script);
      acts.value() = origin.is_wasm || !origin.ndmf_plugin.empty();
    }
    if (acts->second || !script.animators.empty()) placer.place_own(catalogue.unknown(script));
  }
  // Instances are sorted by id. Taking them by line leaves the components nearly in the file's order.
  std::vector<std::pair<int, std::size_t>> by_line;
  by_line.reserve(sources.size());
  for (std::size_t index = 0; index < sources.size(); ++index)
    by_line.emplace_back(file.scene.instances[index].line, index);
  std::ranges::sort(by_line);
  for (const auto& [line, index] : by_line) placer.place_instance(index, *sources[index]);
  if (!std::ranges::is_sorted(expansion.components, {}, &Placed::outer_line))
    std::ranges::stable_sort(expansion.components, {}, &Placed::outer_line);
  return expansion;
}

}  // namespace aaslint::unity
