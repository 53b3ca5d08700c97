#include "core/runtime/core_names.hpp"

#include <algorithm>
#include <array>

namespace aaslint {

std::span<const EngineName> engine_names() {
  using enum ParameterType;
  using enum EngineName::Kind;
  static constexpr std::array<EngineName, 24> names{{
      {"MovementX", floating, core_synced, "Sideways movement input."},
      {"MovementY", floating, core_synced, "Forward movement input."},
      {"Grounded", boolean, core_synced, "True on the ground, and also when swimming, seated or held still."},
      {"Crouching", boolean, core_synced, "True while the player crouches."},
      {"Prone", boolean, core_synced, "True while the player lies down."},
      {"Flying", boolean, core_synced, "True in flight and in zero gravity."},
      {"Sitting", boolean, core_synced, "True on a seat."},
      {"GestureLeft", floating, core_synced, "The left hand's gesture, -1 to 6; 0 to 1 as a fist closes."},
      {"GestureRight", floating, core_synced, "The right hand's gesture, -1 to 6; 0 to 1 as a fist closes."},
      {"Toggle", integer, core_synced, "The chosen toggle state, 0 to 7."},
      {"Emote", integer, core_synced, "The emote that starts, 1 to 8. It falls back to 0 after 0.1 s."},
      {"CancelEmote", boolean, core_synced, "Set when an emote is interrupted, as by moving."},
      {"GestureLeftIdx", integer, core_local, "GestureLeft, rounded."},
      {"GestureRightIdx", integer, core_local, "GestureRight, rounded."},
      {"DistanceTo", floating, core_local, "How far the viewer is from the avatar; 0 for the wearer."},
      {"IsLocal", boolean, core_local, "True for the wearer, false for everyone else."},
      {"IsFriend", boolean, core_local, "True when the viewer is the wearer's friend."},
      {"VisemeIdx", integer, core_local, "The strongest mouth shape, 0 to 14."},
      {"VisemeLoudness", floating, core_local, "How strong that mouth shape is; inverted during silence."},
      {"VelocityX", floating, core_local,
       "Sideways speed. Sources disagree on whether it is relative to the avatar or in world space."},
      {"VelocityY", floating, core_local, "Vertical speed."},
      {"VelocityZ", floating, core_local,
       "Forward speed. Sources disagree on whether it is relative to the avatar or in world space."},
      {"Swimming", boolean, engine_local, "True while the wearer swims."},
      {"AFK", boolean, engine_local, "True while the wearer is away."},
  }};
  return names;
}

const EngineName* find_engine_name(std::string_view name) {
  const auto names = engine_names();
  const auto found = std::ranges::find(names, name, &EngineName::name);
  return found == names.end() ? nullptr : &*found;
}

std::span<const Parameter> stock_parameters() {
  using enum ParameterType;
  static const std::array<Parameter, 13> parameters{{
      {"MovementX", floating},
      {"MovementY", floating},
      {"Grounded", boolean, 1},
      {"Emote", floating},
      {"CancelEmote", trigger},
      {"GestureLeft", floating},
      {"GestureRight", floating},
      {"Toggle", floating},
      {"Sitting", boolean},
      {"Crouching", boolean},
      {"Prone", boolean},
      {"Flying", boolean},
      {"Swimming", boolean},
  }};
  return parameters;
}

}  // namespace aaslint
