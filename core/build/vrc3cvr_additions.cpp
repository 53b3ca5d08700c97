#include <algorithm>

#include "core/build/steps.hpp"

namespace aaslint::build {
namespace {

const std::string converter_name = "vrc3cvr";

bool layers_name_velocity(const Controller& controller) {
  return std::ranges::any_of(controller.graphs, [](const graph::Graph& graph) {
    return std::ranges::any_of(graph.names,
                               [](const std::string& name) { return name == "VelocityX" || name == "VelocityZ"; });
  });
}

void add_floats(Controller& merged, std::initializer_list<const char*> names) {
  for (const char* name : names) merged.parameters.add({name});
}

/// A layer works out `result`, which is declared, on every client from a synced name that it adds.
void add_feeder(Controller& merged, const std::string& name, ParameterType type, const std::string& result) {
  const Declared fed = *merged.parameters.find(result);
  merged.parameters.add({name,
                         type,
                         0,
                         fed.where,
                         fed.object,
                         {.saved_name = fed.provenance.saved_name, .sync = Provenance::Sync::converter}});
  merged.add_read(name, converter_name, fed.where);
}

void feed_game_state(Draft& draft) {
  Controller& merged = draft.merged;
  if (draft.base_merged && merged.parameters.contains("#Upright")) {
    add_feeder(merged, "VRMode", ParameterType::integer, "#Upright");
    add_feeder(merged, "UprightSensor", ParameterType::floating, "#Upright");
    add_floats(merged, {"#UprightCalc"});
  }
  if (merged.parameters.contains("#TrackingType"))
    add_feeder(merged, "TrackingTypeFullBody", ParameterType::boolean, "#TrackingType");
  const std::string upright = merged.parameters.contains("UprightSensor") ? "UprightSensor" : "Upright";
  for (const std::string& name :
       std::initializer_list<std::string>{"MuteSelf", "VRMode", upright, "TrackingTypeFullBody"}) {
    if (const Declared* declared = merged.parameters.find(name))
      merged.add_write(name, Actor::stream, name == upright ? Values{} : Values::zero_or_one(), converter_name,
                       declared->where);
  }
}

}  // namespace

void vrc3cvr_additions(Draft& draft) {
  Controller& merged = draft.merged;
  for (const Declared& selector : draft.selectors) {
    merged.parameters.add(selector);
    merged.add_read(selector.name, converter_name, selector.where);
  }
  if (merged.parameters.contains("VelocityMagnitude") || merged.parameters.contains("#VelocityMagnitude"))
    add_floats(merged, {"VelocityX", "VelocityY", "VelocityZ", "#VelocityMagnitudeCalc"});
  if (draft.holds_emotes && !(draft.settings.marks_buttons && draft.button_parameters.contains("VRCEmote")))
    merged.parameters.add({"#VRCEmoteHeld", ParameterType::integer});
  if (layers_name_velocity(merged))
    add_floats(merged, {"#VelocityXLocal", "#VelocityZLocal", "VelocityX", "VelocityZ", "#VelocityLocalCalc"});
  if (draft.settings.feeds_game_state) feed_game_state(draft);
}

}  // namespace aaslint::build
