#include "core/analysis/usage.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/runtime/core_names.hpp"
#include "core/text/glob.hpp"

namespace aaslint {

bool clips_animate_triggers(const Animator& animator) {
  return std::ranges::any_of(animator.graphs, [](const graph::Graph& graph) {
    return std::ranges::any_of(graph.script_curves, [&](const graph::Name& curve) {
      const std::string& field = graph.text(curve);
      return field.ends_with("settingValue") || field.ends_with("minValue") || field.ends_with("maxValue");
    });
  });
}

Values values_of(const MenuEntry& control) {
  switch (control.type) {
    case MenuType::toggle: return Values::zero_or_one();
    case MenuType::dropdown:
      if (!control.options) return {.low = 0, .whole = true};
      return {0, static_cast<double>(std::max<std::size_t>(control.options->size(), 1) - 1), true};
    case MenuType::color:
    case MenuType::slider: return Values::between(0, 1);
    case MenuType::joystick_2d:
    case MenuType::joystick_3d:
    case MenuType::input_single:
    case MenuType::input_vector2:
    case MenuType::input_vector3: break;
  }
  return {};
}

Use write_of(const Binding& binding) {
  return {.parameter = binding.name,
          .actor = Actor::menu,
          .writes = true,
          .wearer_only = true,
          .values = values_of(*binding.control),
          .place = std::make_shared<const Place>(Place{.owner = binding.control->title()}),
          .where = binding.control->where};
}

Usage::Usage(const Avatar& avatar, const Registry& registry, const UseList& in_layers,
             std::span<const std::string> external)
    : registry_(registry), starts_(2 * registry.all().size() + 1) {
  imply_writes(external);
  const auto animates = [](const auto& animator) { return clips_animate_triggers(*animator); };
  const bool triggers_animated = !avatar.component_uses.empty() &&
                                 (animates(avatar.animator) || std::ranges::any_of(avatar.other_animators, animates));
  by_components_.reserve(avatar.component_uses.size());
  for (const Use& use : avatar.component_uses) {
    Use& own = by_components_.add(Use(use), registry.find(use.parameter), registry);
    if (triggers_animated && use.actor == Actor::trigger) own.values = {};
  }
  sort({&implied_, &in_layers, &by_components_});
}

/// A counting sort: a few allocations, however many parameters there are.
void Usage::sort(std::initializer_list<const UseList*> lists) {
  std::vector<std::pair<std::size_t, const Use*>> slots;
  for (const UseList* list : lists) {
    slots.reserve(slots.size() + list->uses.size());
    for (std::size_t i = 0; i < list->uses.size(); ++i) {
      const Use& use = list->uses[i];
      if (use.actor == Actor::vrchat_driver && use.writes) {
        dormant_writes_.push_back(&use);
      } else if (const std::size_t parameter = list->parameters[i]; parameter != UseList::undeclared) {
        ++starts_[slots.emplace_back(2 * parameter + (use.writes ? 1 : 0), &use).first];
      } else if (use.actor != Actor::vrchat_driver) {
        undeclared_.push_back(&use);
      }
    }
  }
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  sorted_.resize(slots.size());
  for (auto slot = slots.rbegin(); slot != slots.rend(); ++slot) sorted_[--starts_[slot->first]] = slot->second;
}

void Usage::imply_writes(std::span<const std::string> external) {
  external_.resize(registry_.all().size());
  const auto is_games = [](const Registered& item) { return item.is_core() || item.status == Status::engine_local; };
  implied_.reserve(registry_.bindings().size() + std::ranges::count_if(registry_.all(), is_games));
  for (const Binding& binding : registry_.bindings()) {
    if (binding.target == nullptr) continue;
    const Values sent = implied_.add(write_of(binding), binding.target, registry_).values;
    // The Default profile writes the stored default, even one that the control itself cannot send.
    const double stored = binding.control->defaults ? binding.control->defaults->at(binding.slot) : sent.low;
    if (stored < sent.low || stored > sent.high || (sent.whole && stored != std::trunc(stored))) {
      implied_.add(write_of(binding), binding.target, registry_).values = Values::exactly(stored);
    }
  }
  for (const Registered& item : registry_.all()) {
    if (is_games(item)) {
      const bool on_off = find_engine_name(item.name())->type == ParameterType::boolean;
      implied_.add({.parameter = item.name(),
                    .actor = Actor::engine,
                    .writes = true,
                    .wearer_only = !item.is_core(),
                    .values = on_off ? Values::zero_or_one() : Values{}},
                   &item, registry_);
    }
    const auto matches = [&](const std::string& pattern) { return name_matches(pattern, item.name()); };
    if (item.stands() && std::ranges::any_of(external, matches)) {
      external_[registry_.index_of(item)] = true;
      implied_.add({.parameter = item.name(), .actor = Actor::external, .writes = true, .wearer_only = true}, &item,
                   registry_);
    }
  }
}

}  // namespace aaslint
