#include "core/analysis/usage.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/analysis/layer_uses.hpp"
#include "core/runtime/core_names.hpp"
#include "core/text/glob.hpp"

namespace aaslint {
namespace {

/// Uses are large, and moving them as their list grows takes a twentieth of a batch.
std::size_t likely_uses(const Avatar& avatar, const Registry& registry) {
  std::size_t count = registry.bindings().size() + registry.all().size() + avatar.component_uses.size();
  for (const graph::Graph& graph : avatar.animator->graphs) {
    count += graph.names.size();
    for (const graph::Transition& transition : graph.transitions) count += transition.tests.size();
  }
  return count;
}

}  // namespace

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

Usage::Usage(const Avatar& avatar, const Registry& registry, std::span<const std::string> external)
    : registry_(registry), starts_(2 * registry.all().size() + 1) {
  uses_.reserve(likely_uses(avatar, registry));
  imply_writes(external);
  for (const graph::Graph& graph : avatar.animator->graphs) add_layer_uses(graph, registry, uses_);
  const auto animates = [](const auto& animator) { return clips_animate_triggers(*animator); };
  const bool triggers_animated = !avatar.component_uses.empty() &&
                                 (animates(avatar.animator) || std::ranges::any_of(avatar.other_animators, animates));
  for (const Use& use : avatar.component_uses) {
    Use& own = uses_.emplace_back(use);
    if (triggers_animated && use.actor == Actor::trigger) own.values = {};
  }

  // A counting sort: two allocations, however many parameters there are.
  std::vector<std::pair<std::size_t, const Use*>> slots;
  slots.reserve(uses_.size());
  for (const Use& use : uses_) {
    if (use.actor == Actor::vrchat_driver && use.writes) {
      dormant_writes_.push_back(&use);
    } else if (const Registered* item = registry.find(use.parameter)) {
      ++starts_[slots.emplace_back(2 * registry.index_of(*item) + (use.writes ? 1 : 0), &use).first];
    } else if (use.actor != Actor::vrchat_driver) {
      undeclared_.push_back(&use);
    }
  }
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  sorted_.resize(slots.size());
  for (auto slot = slots.rbegin(); slot != slots.rend(); ++slot) sorted_[--starts_[slot->first]] = slot->second;
}

void Usage::imply_writes(std::span<const std::string> external) {
  external_.resize(registry_.all().size());
  for (const Binding& binding : registry_.bindings()) {
    if (binding.target == nullptr) continue;
    const Values sent = uses_.emplace_back(write_of(binding)).values;
    // The Default profile writes the stored default, even one that the control itself cannot send.
    const double stored = binding.control->defaults ? binding.control->defaults->at(binding.slot) : sent.low;
    if (stored < sent.low || stored > sent.high || (sent.whole && stored != std::trunc(stored))) {
      uses_.emplace_back(write_of(binding)).values = Values::exactly(stored);
    }
  }
  for (const Registered& item : registry_.all()) {
    if (item.is_core() || item.status == Status::engine_local) {
      const bool on_off = find_engine_name(item.name())->type == ParameterType::boolean;
      uses_.push_back({.parameter = item.name(),
                       .actor = Actor::engine,
                       .writes = true,
                       .wearer_only = !item.is_core(),
                       .values = on_off ? Values::zero_or_one() : Values{}});
    }
    const auto matches = [&](const std::string& pattern) { return name_matches(pattern, item.name()); };
    if (item.stands() && std::ranges::any_of(external, matches)) {
      external_[registry_.index_of(item)] = true;
      uses_.push_back({.parameter = item.name(), .actor = Actor::external, .writes = true, .wearer_only = true});
    }
  }
}

}  // namespace aaslint
