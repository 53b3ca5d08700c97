#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "core/analysis/moves.hpp"
#include "core/rules/rule.hpp"
#include "core/text/wording.hpp"

namespace aaslint::rules::emote_pulse {
namespace {

constexpr std::string_view cure =
    "In {controller}, select the transition, remove its conditions on Emote, and tick Has Exit Time, so that the "
    "motion plays to its end. For a motion that loops, leave on CancelEmote instead.";

bool tests_emote(const Move& move, const graph::Test& test) { return move.graph.text(test.parameter) == "Emote"; }

bool needs_an_emote(const Move& move) {
  return std::ranges::any_of(move.transition.tests, [&](const graph::Test& test) {
    return tests_emote(move, test) && !test.condition.holds(0);
  });
}

bool fires_once_emote_is_over(const Move& move) {
  const std::vector<graph::Test>& tests = move.transition.tests;
  return !move.transition.has_exit_time && !tests.empty() && std::ranges::all_of(tests, [&](const graph::Test& test) {
    return tests_emote(move, test) && test.condition.holds(0);
  });
}

void find_in(const graph::Graph& graph, Finding& finding) {
  std::vector<bool> is_emote(graph.states.size());
  std::vector<graph::Index> an_emote_of_layer(graph.layers.size(), graph::none);
  for_each_move(graph, [&](const Move& move) {
    if (move.destination() == nullptr || move.destination()->motion == graph::none || !needs_an_emote(move)) return;
    is_emote[move.transition.state] = true;
    an_emote_of_layer[move.layer] = move.transition.state;
  });
  for_each_move(graph, [&](const Move& move) {
    const graph::Index left = move.from == Move::From::any_state ? an_emote_of_layer[move.layer] : move.state;
    if (left == graph::none || !is_emote[left] || left == move.transition.state || !fires_once_emote_is_over(move))
      return;
    const std::string place = move.place().text();
    finding.add(
        {.parameter = "Emote",
         .message = fmt::format(
             "The emote {} stops as soon as it starts: Emote is 0 again after 0.1 s, which fires the transition in {}.",
             in_quotes(graph.states[left].name), place),
         .detail = place,
         .where = graph.where(move.transition.tests.front().parameter.where)});
  });
}

void check(const Analysis& analysis, Drafts& drafts) {
  if (analysis.registry.find("Emote") == nullptr) return;
  Finding& finding = drafts.start(
      "These emotes stop as soon as they start: Emote is 0 again after 0.1 s, which fires these transitions.", cure);
  for (const graph::Graph& graph : analysis.avatar.animator->graphs) find_in(graph, finding);
}

}  // namespace

const Rule rule{
    .name = "emote-pulse",
    .level = Level::warning,
    .summary = "An emote ends as soon as Emote is 0 again.",
    .why =
        "The game sets Emote for only 0.1 s, as an emote starts. VRChat's VRCEmote stays set while it plays, so a "
        "layer made for that leaves the emote at once.",
    .cure = cure,
    .check = check,
};

}  // namespace aaslint::rules::emote_pulse
