#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "core/advice/change.hpp"
#include "core/rules/help.hpp"
#include "core/rules/rule.hpp"
#include "core/text/wording.hpp"

namespace aaslint::rules::zero_weight_layer {
namespace {

constexpr std::string_view cure = "In the Layers tab of {controller}, click the layer's cog and set Weight to 1.";

bool game_sets_weight(std::string_view layer) {
  return layer == "IKPose" || layer == "LeftHand" || layer == "RightHand";
}

std::vector<bool> layers_with_motions(const graph::Graph& graph) {
  std::vector<bool> plays(graph.layers.size());
  for (const graph::Machine& machine : graph.machines) {
    for (const graph::Index state : machine.states) {
      if (graph.states[state].motion != graph::none) plays[machine.layer] = true;
    }
  }
  for (std::size_t i = 0; i < plays.size(); ++i) {
    for (const auto& [state, motion] : graph.layers[i].own_motions) {
      if (motion != graph::none) plays[i] = true;
    }
  }
  return plays;
}

void check(const Analysis& analysis, Drafts& drafts) {
  // A script can set a layer's weight.
  if (analysis.blind.has(BlindSpot::Kind::script)) return;
  constexpr std::string_view heading = "These layers never show: their weight is 0.";
  Finding& forgotten = drafts.start(heading, cure);
  Finding& faded = drafts.start(
      heading,
      "VRChat's Animator Layer Control may have faded it in, and ChilloutVR has no such behaviour. In {controller}, "
      "make the layer start and end in a state with no Motion, then click its cog and set Weight to 1.");
  for (const graph::Graph& graph : analysis.avatar.animator->graphs) {
    const std::vector<bool> plays = layers_with_motions(graph);
    // The converter drops these behaviours, so it is not known whether there were any.
    const bool fades =
        is_converted(analysis.avatar) || std::ranges::any_of(graph.behaviours, [](const graph::Behaviour& behaviour) {
          return behaviour.vrchat_class == "VRCAnimatorLayerControl";
        });
    for (std::size_t i = 1; i < graph.layers.size(); ++i) {
      const graph::Layer& layer = graph.layers[i];
      if (layer.weight != 0 || layer.where.file == graph::none || !plays[i] || game_sets_weight(layer.name)) continue;
      Occurrence occurrence{.subject = layer.name,
                            .message = fmt::format("The layer {} never shows: its weight is 0.", in_quotes(layer.name)),
                            .where = graph.where(layer.where)};
      if (!fades)
        occurrence.repair = repair_to_accept(fmt::format("Set the weight of the layer {} to 1", in_quotes(layer.name)),
                                             {change::SetLayerWeight{i, 1}});
      (fades ? faded : forgotten).add(std::move(occurrence));
    }
  }
}

}  // namespace

const Rule rule{
    .name = "zero-weight-layer",
    .level = Level::warning,
    .summary = "A layer plays motions at weight 0.",
    .why =
        "Unity gives a new layer the weight 0, so its states change but nothing shows. The first layer always plays at "
        "1, and the game sets the weights of IKPose, LeftHand and RightHand itself.",
    .cure = cure,
    .check = check,
};

}  // namespace aaslint::rules::zero_weight_layer
