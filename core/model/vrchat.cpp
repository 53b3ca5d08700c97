#include "core/model/vrchat.hpp"

#include <algorithm>
#include <array>

namespace aaslint::vrchat {
namespace {

std::vector<Parameter> parameters_of_default(LayerType type) {
  using enum ParameterType;
  switch (type) {
    case LayerType::base:
      return {{"VelocityX"},       {"VelocityY"},         {"VelocityZ"},
              {"AngularY"},        {"Grounded", boolean}, {"Upright"},
              {"Seated", boolean}, {"AFK", boolean},      {"TrackingType", integer}};
    case LayerType::additive: return {{"Upright"}, {"TrackingType", integer}};
    case LayerType::gesture:
      return {{"GestureLeft", integer}, {"GestureLeftWeight"}, {"GestureRight", integer}, {"GestureRightWeight"}};
    case LayerType::action:
      return {{"VRCEmote", integer}, {"LocomotionMode", integer}, {"AFK", boolean}, {"Seated", boolean}};
    case LayerType::fx: return {{"AFK", boolean}, {"VRCFaceBlendH"}, {"VRCFaceBlendV"}, {"VRCEmote", integer}};
    case LayerType::sitting: return {{"Seated", boolean}, {"AvatarVersion", integer}};
    case LayerType::unused:
    case LayerType::t_pose:
    case LayerType::ik_pose: break;
  }
  return {};
}

}  // namespace

std::shared_ptr<const Animator> default_controller(LayerType type) {
  return std::make_shared<const Animator>(Animator{parameters_of_default(type)});
}

std::vector<ExpressionParameter> default_parameters() {
  using enum ParameterType;
  return {{"VRCEmote", integer}, {"VRCFaceBlendH", floating}, {"VRCFaceBlendV", floating}};
}

bool is_built_in(std::string_view name) {
  // clang-format off
  static constexpr auto names = std::to_array<std::string_view>({
      "AFK", "AngularY", "AvatarVersion", "Earmuffs", "EyeHeightAsMeters", "EyeHeightAsPercent", "GestureLeft",
      "GestureLeftWeight", "GestureRight", "GestureRightWeight", "Grounded", "InStation", "IsAnimatorEnabled",
      "IsLocal", "IsOnFriendsList", "MuteSelf", "PreviewMode", "ScaleFactor", "ScaleFactorInverse", "ScaleModified",
      "Seated", "TrackingType", "Upright", "VRMode", "VelocityMagnitude", "VelocityX", "VelocityY", "VelocityZ",
      "Viseme", "Voice"});
  // clang-format on
  return std::ranges::find(names, name) != names.end();
}

}  // namespace aaslint::vrchat
