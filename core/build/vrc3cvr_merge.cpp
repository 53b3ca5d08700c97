#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/build/refit.hpp"
#include "core/build/steps.hpp"
#include "core/runtime/core_names.hpp"
#include "core/text/spelling.hpp"

namespace aaslint::build {
namespace {

/// Whether the controller plays a clip that is not VRChat's own.
bool is_authored(const Controller& controller, unsigned turn, std::string_view layer, Guesses& guesses) {
  // One that was not read must be merged, for that to be reported.
  if (std::ranges::any_of(controller.sources, [](const auto& source) { return !source->problems.empty(); }))
    return true;
  bool in_doubt = false;
  for (const graph::Graph& graph : controller.graphs) {
    for (const graph::Motion& motion : graph.motions) {
      using enum graph::Motion::Kind;
      in_doubt = in_doubt || motion.kind == absent;
      if (motion.kind != clip && motion.kind != in_model) continue;
      if (motion.kind == clip && lowercase(graph.titles[motion.title]).starts_with("proxy_")) continue;
      if (lowercase(graph.where(motion.where).path()).find("com.vrchat.") == std::string::npos) return true;
    }
  }
  return in_doubt &&
         guesses.is_authored(
             turn,
             fmt::format("The {} layer is converted only if it plays a clip of your own, and its clips are absent.",
                         layer));
}

bool starts_somewhere(const Controller& controller) {
  for (const graph::Graph& graph : controller.graphs) {
    if (graph.layers.empty()) continue;
    const graph::Index machine = graph.layers.front().machine;
    return machine != graph::none && graph.machines[machine].default_state != graph::none;
  }
  return std::ranges::any_of(controller.sources, [](const auto& source) { return !source->problems.empty(); });
}

bool enters_on_emote(const Controller& controller) {
  return controller.parameters.contains("VRCEmote") &&
         std::ranges::any_of(controller.graphs, [](const graph::Graph& graph) {
           return std::ranges::any_of(graph.transitions, [&](const graph::Transition& transition) {
             return std::ranges::any_of(transition.tests, [&](const graph::Test& test) {
               return test.condition.comparison == Comparison::equals && graph.text(test.parameter) == "VRCEmote";
             });
           });
         });
}

/// Drivers on states become the game's own. All of VRChat's other behaviours are dropped.
void convert_behaviours(graph::Graph& graph) {
  for (const graph::Machine& machine : graph.machines) {
    for (const graph::Index behaviour : machine.behaviours) {
      if (!graph.behaviours[behaviour].vrchat_class.empty()) graph.behaviours[behaviour].tasks.clear();
    }
  }
  for (graph::Behaviour& behaviour : graph.behaviours) behaviour.vrchat_class = {};
}

/// A driver here cannot roll a Bool, so it rolls a Float and compares that.
void add_dice(Controller& controller, std::size_t& count) {
  for (const graph::Graph& graph : controller.graphs) {
    for (const graph::Behaviour& behaviour : graph.behaviours) {
      for (const graph::Task& task : behaviour.tasks) {
        if (task.operands.empty() || task.operands.front().kind != graph::Operand::Kind::random) continue;
        const Declared* target = controller.parameters.find(graph.text(task.target));
        if (target == nullptr || wider_of(target->type, ParameterType::boolean) != ParameterType::boolean) continue;
        controller.parameters.add({fmt::format("{}_Random_{:032x}", target->name, ++count), ParameterType::floating, 0,
                                   graph.where(behaviour.where), target->object});
      }
    }
  }
}

}  // namespace

void vrc3cvr_merge(Draft& draft) {
  struct Turn {
    std::string_view layer;
    bool vrchat::Converter::*enabled;
    bool only_if_authored;
  };
  using vrchat::Converter;
  static constexpr std::array<Turn, 6> turns{{{"Base", &Converter::converts_locomotion, true},
                                              {"Additive", &Converter::converts_additive, false},
                                              {"Gesture", &Converter::converts_gesture, false},
                                              {"Action", &Converter::converts_action, true},
                                              {"FX", &Converter::converts_fx, false},
                                              {"Sitting", &Converter::converts_sitting, true}}};
  for (const Parameter& stock : stock_parameters())
    draft.merged.parameters.add({stock.name, stock.type, stock.default_value});
  // The base slots go by position, whatever their types.
  const std::span base_slots = std::span(draft.slots).first(draft.base_slot_count);
  const std::span special_slots = std::span(draft.slots).subspan(draft.base_slot_count);
  const auto sitting = std::ranges::find(special_slots, vrchat::LayerType::sitting, &DraftSlot::type);
  std::size_t dice = 0;
  for (unsigned place = 0; place < turns.size(); ++place) {
    const Turn& turn = turns.at(place);
    DraftSlot* slot = place < base_slots.size() ? &base_slots[place] : nullptr;
    if (turn.layer == "Sitting") slot = sitting != special_slots.end() ? &*sitting : nullptr;
    if (slot == nullptr || slot->is_override || !(draft.settings.*turn.enabled)) continue;
    Controller& controller = slot->controller;
    if (place == 0 && !starts_somewhere(controller)) continue;
    if (turn.only_if_authored && !is_authored(controller, place, turn.layer, draft.guesses)) continue;
    if (place == 0) draft.base_merged = true;
    if (turn.layer == "Action") draft.holds_emotes = enters_on_emote(controller);
    std::ranges::for_each(controller.graphs, convert_behaviours);
    add_dice(controller, dice);
    draft.merged.append(std::exchange(controller, {}));
  }
  renumber_gestures(draft.merged);
}

void vrc3cvr_contacts(Draft& draft) {
  if (!draft.settings.converts_contacts) draft.contacts.clear();
  for (const vrchat::Contact& contact : draft.contacts) {
    if (!contact.counts_touches || contact.parameter.empty()) continue;
    draft.merged.parameters.add({contact.parameter + "_CVRAdvancedAvatarSettingsTrigger_Proxy", ParameterType::integer,
                                 0, contact.where, contact.object});
  }
  if (std::ranges::any_of(draft.contacts, &vrchat::Contact::local_only))
    draft.merged.parameters.add({"IsLocal", ParameterType::boolean});
}

}  // namespace aaslint::build
