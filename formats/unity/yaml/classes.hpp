#pragma once

/// Unity's class ids.
namespace aaslint::unity::classes {

inline constexpr int game_object = 1;
inline constexpr int transform = 4;
inline constexpr int clip = 74;
inline constexpr int controller = 91;
inline constexpr int animator = 95;
inline constexpr int script = 114;
inline constexpr int blend_tree = 206;
inline constexpr int override_controller = 221;
inline constexpr int rect_transform = 224;
inline constexpr int prefab_instance = 1001;
inline constexpr int state_transition = 1101;
inline constexpr int state = 1102;
inline constexpr int state_machine = 1107;
inline constexpr int transition = 1109;
inline constexpr int scene_roots = 1660057539;

/// The id of a file's main object is its class times this.
inline constexpr int main_object_factor = 100'000;

}  // namespace aaslint::unity::classes
