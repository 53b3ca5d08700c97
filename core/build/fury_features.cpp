#include <fmt/format.h>

#include <algorithm>

#include "core/build/menu_walk.hpp"
#include "core/build/steps.hpp"
#include "core/text/name_map.hpp"

namespace aaslint::build {
namespace {

/// The real number also counts VRCFury's own services, which differ by version.
std::string private_prefix(Index feature) { return fmt::format("VF{}_", feature + 1); }

/// Exact names, and prefixes that end in a star.
class NamePatterns {
 public:
  void add(std::string_view pattern) {
    if (pattern.ends_with('*')) prefixes_.push_back(pattern.substr(0, pattern.size() - 1));
    names_.insert(pattern);
  }
  [[nodiscard]] bool match(std::string_view name) const {
    return (!names_.empty() && names_.contains(name)) ||
           std::ranges::any_of(prefixes_, [&](auto prefix) { return name.starts_with(prefix); });
  }

 private:
  NameSet<> names_;
  std::vector<std::string_view> prefixes_;
};

Rename renaming_of(const vrchat::FullController& full, Index feature) {
  NameSet<> listed;
  for (const vrchat::ExpressionParameter& row : full.parameters) listed.insert(row.name);
  NamePatterns global;
  NamePatterns excepted;
  for (const std::string_view pattern : full.global_names) {
    if (pattern.starts_with('!')) excepted.add(pattern.substr(1));
    if (!pattern.starts_with('!')) global.add(pattern);
  }
  const bool is_gogo = listed.contains("Go/Locomotion") &&
                       std::ranges::count(full.controllers, vrchat::LayerType::base, &vrchat::Slot::type) > 0;
  return [=, &full, prefix = is_gogo ? "Go/" : private_prefix(feature)](const std::string& name) {
    const bool stays = name.empty() || vrchat::is_built_in(name) ||
                       (full.unlisted_are_global && !listed.contains(name)) ||
                       (global.match(name) && !excepted.match(name));
    return stays ? name : prefix + name;
  };
}

void add_toggle(const vrchat::FuryToggle& toggle, Index feature, Draft& draft, MenuWalk& walk) {
  const vrchat::FuryFeature& holder = draft.parts.fury[feature];
  const std::string name = toggle.global_name.empty() ? private_prefix(feature) + toggle.path : toggle.global_name;
  const bool slides = toggle.type == vrchat::Control::Type::radial;
  const ParameterType type = slides ? ParameterType::floating : ParameterType::boolean;
  draft.expressions.add({{name, type, toggle.default_value, true, holder.where}, Provenance::Sync::fury_toggle});
  if (Controller* fx = draft.controller_in(vrchat::LayerType::fx)) {
    const std::string& owner = draft.parts.objects[holder.object].name;
    fx->parameters.add({name, type, toggle.default_value, holder.where, holder.object, {toggle.global_name}});
    fx->add_read(name, owner, holder.where);
    draft.tree_candidates.add({name, toggle.is_plain, holder.where}).likely |= toggle.is_plain;
    for (const std::string& driven : toggle.driven_names) {
      fx->parameters.add({driven, ParameterType::boolean, 0, holder.where, holder.object, {driven}});
      fx->add_write(driven, Actor::built_layer, Values::zero_or_one(), owner, holder.where);
      fx->uses.back().wearer_only = false;
    }
  }
  if (toggle.path.empty() || !toggle.in_menu) return;
  const std::size_t cut = toggle.path.rfind('/') + 1;
  vrchat::Control control{.name = toggle.path.substr(cut), .type = toggle.type, .where = holder.where};
  (slides ? control.axes.emplace_back() : control.parameter) = name;
  walk.add(toggle.path.substr(0, cut), std::move(control), {});
}

/// The names that a layer of two plain states tests, which is the shape that VRCFury turns into a blend tree.
NameSet<> simple_switches(const graph::Graph& graph) {
  NameSet<> names;
  for (const graph::Layer& layer : graph.layers) {
    if (layer.machine == graph::none) continue;
    const graph::Machine& machine = graph.machines[layer.machine];
    const auto is_plain = [&](graph::Index state) { return graph.states[state].behaviours.empty(); };
    if (machine.states.size() != 2 || !machine.machines.empty() || !std::ranges::all_of(machine.states, is_plain))
      continue;
    for (const auto* list : {&machine.any_state_transitions, &graph.states[machine.states[0]].transitions,
                             &graph.states[machine.states[1]].transitions}) {
      for (const graph::Index transition : *list) {
        if (const auto& tests = graph.transitions[transition].tests; tests.size() == 1)
          names.insert(graph.text(tests[0].parameter));
      }
    }
  }
  return names;
}

void offer_to_optimizer(const Controller& controller, const Location& where, Draft& draft) {
  for (const Declared& declared : controller.parameters) draft.tree_candidates.add({declared.name, false, where});
  for (const graph::Graph& graph : controller.graphs) {
    for (const std::string_view name : simple_switches(graph))
      draft.tree_candidates.add({std::string(name), true, where}).likely = true;
  }
}

void add_full_controller(const vrchat::FullController& full, Index feature, const Rename& renamed, Draft& draft,
                         MenuWalk& walk) {
  const vrchat::FuryFeature& holder = draft.parts.fury[feature];
  for (const vrchat::Slot& slot : full.controllers) {
    Controller* target = draft.controller_in(slot.type);
    if (target == nullptr) continue;
    Controller copy = Controller::of(slot.controller, holder.object);
    copy.rename(renamed);
    if (slot.type == vrchat::LayerType::fx) offer_to_optimizer(copy, holder.where, draft);
    target->append(std::move(copy), [](Declared& earlier, const Declared& later) {
      earlier.widen(wider_of(earlier.type, later.type), Provenance::Widening::type_clash, later.where);
    });
  }
  for (const vrchat::ExpressionParameter& saved : full.parameters) {
    Expression row{saved};
    row.name = renamed(row.name);
    if (draft.expressions.add(row).type == row.type) continue;
    draft.cannot_see(BlindSpot::Kind::failing_build, fmt::format("VRCFury finds {} listed with two types", row.name),
                     holder.object, row.where);
  }
  for (const auto& [menu, prefix] : full.menus)
    walk.add_saved(menu, prefix.empty() || prefix.ends_with('/') ? prefix : prefix + '/', renamed);
  if (!full.toggle_parameter.empty())
    add_toggle({.global_name = renamed(full.toggle_parameter), .is_plain = false}, feature, draft, walk);
}

bool knows(const vrchat::FullController& full, const std::string& name) {
  return std::ranges::any_of(full.controllers, [&](const vrchat::Slot& slot) {
    return std::ranges::find(slot.controller->parameters, name, &Parameter::name) != slot.controller->parameters.end();
  });
}

}  // namespace

void fury_full_controllers(Draft& draft) {
  const std::vector<vrchat::FuryFeature>& features = draft.parts.fury;
  const auto optimizer = std::ranges::find_if(features, [](const vrchat::FuryFeature& feature) {
    return std::holds_alternative<vrchat::DirectTreeOptimizer>(feature.content);
  });
  if (const Controller* fx = draft.controller_in(vrchat::LayerType::fx); fx != nullptr && optimizer != features.end())
    offer_to_optimizer(*fx, optimizer->where, draft);

  MenuWalk walk(draft);
  std::vector<Rename> renamings(features.size());
  for (Index i = 0; i < features.size(); ++i) {
    if (const auto* full = std::get_if<vrchat::FullController>(&features[i].content)) {
      renamings[i] = renaming_of(*full, i);
      add_full_controller(*full, i, renamings[i], draft, walk);
    }
  }

  const std::vector<Index> first_on = by_object(draft.parts, features);
  const auto follow_nearest = [&](vrchat::Contact& contact) {
    for (Index object = contact.object; object != none; object = draft.parts.objects[object].parent) {
      for (Index i = first_on[object]; i < features.size() && features[i].object == object; ++i) {
        if (!renamings[i] || !knows(std::get<vrchat::FullController>(features[i].content), contact.parameter)) continue;
        contact.parameter = renamings[i](contact.parameter);
        return;
      }
    }
  };
  std::ranges::for_each(draft.contacts, follow_nearest);
}

void fury_toggles(Draft& draft) {
  MenuWalk walk(draft);
  for (Index i = 0; i < draft.parts.fury.size(); ++i) {
    if (const auto* toggle = std::get_if<vrchat::FuryToggle>(&draft.parts.fury[i].content))
      add_toggle(*toggle, i, draft, walk);
  }
}

}  // namespace aaslint::build
