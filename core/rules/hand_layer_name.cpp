#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "core/rules/help.hpp"
#include "core/rules/rule.hpp"
#include "core/text/spelling.hpp"

namespace aaslint::rules::hand_layer_name {
namespace {

constexpr std::string_view cure =
    "If the layer poses the hand, double-click its name in the Layers tab of {controller} and spell it as the game "
    "does. If it does something else, such as a face, give it a name that says so.";

void check(const Analysis& analysis, Drafts& drafts) {
  // The names that a converter gives to layers are not predicted.
  if (is_converted(analysis.avatar)) return;
  Finding& finding = drafts.start(
      "These layers keep playing during an emote: the game finds the hands' layers only by their exact names.", cure);
  const std::vector<graph::Graph>& graphs = analysis.avatar.animator->graphs;
  for (const std::string_view exact : {"LeftHand", "RightHand"}) {
    // Beside the true one, a lookalike has another job, and could not take its name.
    const auto has_it = [&](const graph::Graph& graph) {
      return graph.is_stock || std::ranges::find(graph.layers, exact, &graph::Layer::name) != graph.layers.end();
    };
    if (std::ranges::any_of(graphs, has_it)) continue;
    for (const graph::Graph& graph : graphs) {
      for (const graph::Layer& layer : graph.layers) {
        if (!same_but_for_case_and_spaces(layer.name, exact)) continue;
        finding.add({.subject = layer.name,
                     .message = fmt::format(
                         "The layer \"{}\" keeps playing during an emote: the game silences only one named {}.",
                         layer.name, exact),
                     .detail = fmt::format("the game's name is {}", exact),
                     .where = graph.where(layer.where)});
      }
    }
  }
}

}  // namespace

const Rule rule{
    .name = "hand-layer-name",
    .level = Level::note,
    .summary = "A layer is named LeftHand or RightHand but for case or spaces.",
    .why =
        "During an emote the game silences the layers named exactly LeftHand and RightHand, so that the emote moves "
        "the fingers. Under any other spelling the gesture stays on top of it.",
    .cure = cure,
    .check = check,
};

}  // namespace aaslint::rules::hand_layer_name
