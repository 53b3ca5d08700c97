#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/avatar.hpp"

/// What VRChat's SDK saves. Parts refer to objects and menus by their place in the lists of `vrchat::Parts`.
namespace aaslint::vrchat {

using Index = std::size_t;
inline constexpr Index none = static_cast<Index>(-1);

struct Object {
  std::string name;
  Index parent = none;
  bool active = true;
  bool is_instance = false;  ///< The root of a nested prefab.
};

struct ExpressionParameter {
  std::string name;
  ParameterType type = ParameterType::integer;
  double default_value = 0;
  bool synced = true;
  Location where;
};

struct Control {
  /// The values are VRChat's.
  enum class Type : std::uint8_t {
    button = 101,
    toggle = 102,
    submenu = 103,
    two_axes = 201,
    four_axes = 202,
    radial = 203,
  };
  std::string name;
  Type type = Type::toggle;
  std::string parameter;
  double value = 1;
  Index submenu = none;
  std::vector<std::string> axes;
  std::vector<std::string> labels;
  Location where;

  [[nodiscard]] bool is_switch() const { return type == Type::button || type == Type::toggle; }
};

/// A menu asset. Others may share it, and it may hold itself.
struct Menu {
  std::vector<Control> controls;
};

/// The values are VRChat's.
enum class LayerType : std::uint8_t { base, unused, additive, gesture, action, fx, sitting, t_pose, ik_pose };

struct Slot {
  LayerType type = LayerType::base;
  std::shared_ptr<const Animator> controller;
  bool is_default = false;
  bool is_override = false;  ///< It holds an override controller.
};

struct Descriptor {
  std::vector<Slot> base_slots;
  std::vector<Slot> special_slots;
  std::optional<std::vector<ExpressionParameter>> parameters;
  Index menu = none;
  Location where;
};

/// A receiver or a sender that has collision tags.
struct Contact {
  Index object = none;
  std::string parameter;  ///< Empty for a sender.
  bool counts_touches = false;
  bool by_proximity = false;
  bool local_only = false;
  Location where;
};

/// The controller that VRChat plays in a slot of this type. Only its parameters are known.
std::shared_ptr<const Animator> default_controller(LayerType type);
std::vector<ExpressionParameter> default_parameters();

/// Whether VRChat itself drives a parameter of this name.
bool is_built_in(std::string_view name);

}  // namespace aaslint::vrchat
