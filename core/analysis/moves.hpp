#pragma once

#include <cstdint>
#include <vector>

#include "core/model/graph.hpp"
#include "core/model/use.hpp"

namespace aaslint {

/// A transition, with where it starts.
struct Move {
  enum class From : std::uint8_t { state, any_state, entry, child_machine };
  const graph::Graph& graph;
  const graph::Transition& transition;
  graph::Index layer = 0;
  From from = From::state;
  graph::Index state = graph::none;

  [[nodiscard]] const graph::State* destination() const {
    return transition.state == graph::none ? nullptr : &graph.states[transition.state];
  }
  [[nodiscard]] Place place() const {
    Place place{.layer = graph.layers[layer].name};
    if (from == From::state) place.state = graph.states[state].name;
    if (from == From::any_state) place.state = "Any State";
    if (from == From::entry) place.state = "Entry";
    if (transition.exits) place.destination = "Exit";
    if (destination() != nullptr) place.destination = destination()->name;
    return place;
  }
};

/// Visits the transitions layer by layer. The stand-in for the stock controller has no true ones.
template <class Visit>
void for_each_move(const graph::Graph& graph, Visit visit) {
  if (graph.is_stock) return;
  std::vector<bool> seen(graph.transitions.size());
  for (const graph::Machine& machine : graph.machines) {
    const auto visit_all = [&](const std::vector<graph::Index>& list, Move::From from, graph::Index state) {
      for (const graph::Index index : list) {
        if (!seen[index]) visit(Move{graph, graph.transitions[index], machine.layer, from, state});
        seen[index] = true;
      }
    };
    for (const graph::Index state : machine.states)
      visit_all(graph.states[state].transitions, Move::From::state, state);
    visit_all(machine.any_state_transitions, Move::From::any_state, graph::none);
    visit_all(machine.entry_transitions, Move::From::entry, graph::none);
    visit_all(machine.exit_transitions, Move::From::child_machine, graph::none);
  }
}

}  // namespace aaslint
