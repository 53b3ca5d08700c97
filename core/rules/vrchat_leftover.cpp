#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/rules/rule.hpp"

namespace aaslint::rules::vrchat_leftover {
namespace {

constexpr std::string_view cure =
    "In the Animator window, pick the replacement in each transition and blend tree that reads the old name, and "
    "delete that. For a constant, keep the parameter, set its default, and put # in front of its name.";

using Replacement = std::pair<std::string_view, std::string_view>;

constexpr auto vrchat_parameters = std::to_array<Replacement>({
    {"GestureLeftWeight", "use GestureLeft, which is 0 to 1 in a fist"},
    {"GestureRightWeight", "use GestureRight, which is 0 to 1 in a fist"},
    {"Viseme", "use VisemeIdx"},
    {"Voice", "use VisemeLoudness"},
    {"Seated", "use Sitting"},
    {"InStation", "use Sitting"},
    {"IsOnFriendsList", "use IsFriend"},
    {"MuteSelf", "feed it from a CVR Parameter Stream (muted)"},
    {"VRMode", "feed it from a CVR Parameter Stream (in VR)"},
    {"Upright", "feed it from a CVR Parameter Stream (upright)"},
    {"TrackingType", "use CVR Parameter Streams (in VR, full body), or the constant 3"},
    {"EyeHeightAsMeters", "feed it from a CVR Parameter Stream (avatar height)"},
    {"EyeHeightAsPercent", "work it out with a driver from a stream of the avatar's height"},
    {"ScaleFactor", "use the constant 1, or a driver on a stream of the avatar's height"},
    {"ScaleFactorInverse", "use the constant 1, or a driver on a stream of the avatar's height"},
    {"ScaleModified", "use the constant false"},
    {"VelocityMagnitude", "work it out with a driver from VelocityX, VelocityY and VelocityZ"},
    {"AngularY", "use the constant 0"},
    {"Earmuffs", "use the constant false"},
    {"AvatarVersion", "use the constant 3"},
    {"PreviewMode", "use the constant 0"},
    {"IsAnimatorEnabled", "use the constant true"},
    {"VRCEmote", "use Emote, which is set for only 0.1 s as an emote starts"},
    {"VRCFaceBlendH", "give it a menu control, or use the constant 0"},
    {"VRCFaceBlendV", "give it a menu control, or use the constant 0"},
});

constexpr auto vrchat_behaviours = std::to_array<Replacement>({
    {"VRCAvatarParameterDriver", "use an Animator Driver"},
    {"VRCAnimatorTrackingControl", "use a Body Control"},
    {"VRCAnimatorLocomotionControl", "use a Body Control"},
    {"VRCAnimatorPlayAudio", "a CVR Audio Driver comes closest"},
});

std::string_view replacement_for(std::string_view name, std::span<const Replacement> table) {
  const auto found = std::ranges::find(table, name, &Replacement::first);
  return found == table.end() ? std::string_view() : found->second;
}

std::vector<Sighting> behaviours_left(const Animator& animator) {
  std::vector<Sighting> left;
  for (const graph::Graph& graph : animator.graphs) {
    const auto note = [&](graph::Index index, const Place& place) {
      const graph::Behaviour& behaviour = graph.behaviours[index];
      if (!behaviour.vrchat_class.empty())
        left.push_back({std::string(behaviour.vrchat_class), place.text(), graph.where(behaviour.where)});
    };
    for (const graph::Machine& machine : graph.machines) {
      const std::string& layer = graph.layers[machine.layer].name;
      for (const graph::Index state : machine.states) {
        for (const graph::Index index : graph.states[state].behaviours) note(index, {layer, graph.states[state].name});
      }
      for (const graph::Index index : machine.behaviours) note(index, {layer});
    }
    for (const graph::Layer& layer : graph.layers) {
      for (const auto& [state, index] : layer.own_behaviours) note(index, {layer.name, graph.states[state].name});
    }
  }
  return left;
}

void check(const Analysis& analysis, Drafts& drafts) {
  Finding& names =
      drafts.start("These never change, and cost bits: VRChat drives them, and ChilloutVR does not.", cure);
  for (const Registered& item : analysis.registry.all()) {
    if (!item.wants_sync() || !analysis.blind.allow(Claim::all_writes, item.name()) ||
        !analysis.usage.writes(item).empty())
      continue;
    std::string instead(replacement_for(item.name(), vrchat_parameters));
    if (instead.empty()) continue;
    if (analysis.blind.allow(Claim::all_reads, item.name()) && analysis.usage.reads(item).empty())
      instead.insert(0, "delete it, as nothing reads it; if you need it later, ");
    names.add({.parameter = item.name(),
               .message = fmt::format("{} never changes, and costs bits: only VRChat drives it. Instead, {}.",
                                      item.name(), instead),
               .detail = instead,
               .where = item.parameter->where});
  }
  Finding& behaviours =
      drafts.start("These state behaviours never run: they are VRChat's.",
                   "Select the state in the Animator window, and replace or remove the behaviour in the Inspector.");
  for (const Sighting& behaviour : behaviours_left(*analysis.avatar.animator)) {
    std::string_view instead = replacement_for(behaviour.name, vrchat_behaviours);
    if (instead.empty()) instead = "there is no equivalent";
    behaviours.add({.subject = behaviour.name,
                    .message = fmt::format("The {} in {} never runs: it is VRChat's; {}.", behaviour.name,
                                           behaviour.detail, instead),
                    .detail = fmt::format("{}; {}", behaviour.detail, instead),
                    .where = behaviour.where});
  }
}

}  // namespace

const Rule rule{
    .name = "vrchat-leftover",
    .level = Level::warning,
    .summary = "A VRChat parameter or behaviour is left in the controller.",
    .why =
        "ChilloutVR does not drive VRChat's built-in parameters, so they keep their default and still cost bits. "
        "It does not run VRChat's state behaviours either.",
    .cure = cure,
    .check = check,
};

}  // namespace aaslint::rules::vrchat_leftover
