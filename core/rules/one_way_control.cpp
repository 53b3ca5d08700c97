#include <fmt/format.h>
#include <tsl/robin_map.h>

#include <algorithm>
#include <vector>

#include "core/analysis/moves.hpp"
#include "core/rules/rule.hpp"
#include "core/text/wording.hpp"

namespace aaslint::rules::one_way_control {
namespace {

constexpr std::string_view cure =
    "In {controller}, right-click the state, choose Make Transition, and lead it back to the state that the layer "
    "starts in. Give the transition the opposite condition, and untick Has Exit Time.";

/// For each state, whether no transition leads out of it, its layer's Any State included.
std::vector<bool> dead_ends(const graph::Graph& graph) {
  constexpr graph::Index anywhere = graph::none - 1;
  std::vector<graph::Index> any_state_leads_to(graph.layers.size(), graph::none);
  for_each_move(graph, [&](const Move& move) {
    if (move.from != Move::From::any_state) return;
    graph::Index& only = any_state_leads_to[move.layer];
    only = move.destination() != nullptr && (only == graph::none || only == move.transition.state)
               ? move.transition.state
               : anywhere;
  });
  std::vector<bool> ends(graph.states.size());
  for (const graph::Machine& machine : graph.machines) {
    const graph::Index pulled_to = any_state_leads_to[machine.layer];
    for (const graph::Index state : machine.states) {
      const auto stays = [&](graph::Index transition) { return graph.transitions[transition].state == state; };
      ends[state] = (pulled_to == graph::none || pulled_to == state) &&
                    std::ranges::all_of(graph.states[state].transitions, stays);
    }
  }
  return ends;
}

bool does_something(const graph::State& state) { return state.motion != graph::none || !state.behaviours.empty(); }

/// Whether being held in the move's destination differs from where the layer was before.
bool matters(const Move& move) {
  const graph::Graph& graph = move.graph;
  const graph::Index start = graph.machines[graph.layers[move.layer].machine].default_state;
  if (move.transition.state == start || move.transition.state == move.state) return false;
  return does_something(*move.destination()) || (start != graph::none && does_something(graph.states[start]));
}

/// A state that blends by a parameter goes on following it.
bool blends(const graph::Graph& graph, const graph::State& state) {
  return !state.inputs.empty() ||
         (state.motion != graph::none && graph.motions[state.motion].kind == graph::Motion::Kind::tree);
}

void check(const Analysis& analysis, Drafts& drafts) {
  if (analysis.avatar.menu.empty()) return;
  Finding& finding = drafts.start(
      "These controls work once, and cannot be switched back: nothing leaves the state that they lead to.", cure);
  tsl::robin_map<const Registered*, bool> blended_by;
  const auto is_blended_by = [&](const Registered& item) {
    const auto [known, is_new] = blended_by.try_emplace(&item);
    if (is_new) {
      known.value() = std::ranges::any_of(analysis.usage.reads(item),
                                          [](const Use* read) { return read->actor != Actor::condition; });
    }
    return known->second;
  };
  for (const graph::Graph& graph : analysis.avatar.animator->graphs) {
    std::vector<bool> unreported = dead_ends(graph);
    for_each_move(graph, [&](const Move& move) {
      const graph::State* state = move.destination();
      if (state == nullptr || !unreported[move.transition.state] || !matters(move)) return;
      for (const graph::Test& test : move.transition.tests) {
        const Registered* item = analysis.registry.find(graph.text(test.parameter));
        if (item == nullptr || !item->saveable() || (blends(graph, *state) && is_blended_by(*item))) continue;
        const std::string place = Place{graph.layers[move.layer].name, state->name}.text();
        finding.add(
            {.parameter = item->name(),
             .subject = item->control->title(),
             .message = fmt::format("The {} control cannot be switched back: it leads to {}, which nothing leaves.",
                                    in_quotes(item->control->title()), place),
             .detail = place,
             .where = graph.where(state->where)});
        unreported[move.transition.state] = false;
        return;
      }
    });
  }
}

}  // namespace

const Rule rule{
    .name = "one-way-control",
    .level = Level::warning,
    .summary = "A menu control leads into a state that nothing leaves.",
    .why =
        "The control works once. The layer then stays in that state until the avatar is loaded again, whatever the "
        "menu shows, and players who join later may see something else.",
    .cure = cure,
    .check = check,
};

}  // namespace aaslint::rules::one_way_control
