#include "core/runtime/vrchat_names.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <utility>

namespace aaslint {
namespace {

using Replacement = std::pair<std::string_view, std::string_view>;

constexpr auto vrchat_parameters = std::to_array<Replacement>({
    {"GestureLeftWeight", "use GestureLeft, which is 0 to 1 in a fist"},
    {"GestureRightWeight", "use GestureRight, which is 0 to 1 in a fist"},
    {"Viseme", "use VisemeIdx"},
    {"Voice", "use VisemeLoudness, but only while VisemeIdx is not 0, as it is 1 in silence"},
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

}  // namespace

std::string_view vrchat_parameter_replacement(std::string_view name) {
  return replacement_for(name, vrchat_parameters);
}

std::string_view vrchat_behaviour_replacement(std::string_view name) {
  return replacement_for(name, vrchat_behaviours);
}

}  // namespace aaslint
