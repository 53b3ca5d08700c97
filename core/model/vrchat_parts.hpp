#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/model/vrchat.hpp"

/// What the tools that build on VRChat's SDK save. Every list is in hierarchy order.
namespace aaslint::vrchat {

struct MergeAnimator {
  Index object = none;
  std::shared_ptr<const Animator> controller;
  LayerType layer = LayerType::fx;
  bool replaces = false;
  bool is_blend_tree = false;  ///< From a Merge Blend Tree: a graph that declares nothing.
  Location where;
};

/// One row of a Modular Avatar Parameters component.
struct ParameterRow {
  Index object = none;
  std::string name;
  std::string remap_to;
  bool internal = false;
  bool is_prefix = false;
  std::optional<ParameterType> type;  ///< None for "Animator Only".
  bool local_only = false;
  std::optional<double> default_value;
  bool overrides_animator_default = false;
  Location where;
};

struct MenuItem {
  Index object = none;
  Control control;
  Index children_of = none;  ///< For a submenu that is made of an object's children.
  bool synced = true;
  bool is_default = false;
  bool automatic_value = false;
};

struct MenuGroup {
  Index object = none;
  Index children_of = none;
};

/// Stands in a menu for the installer on another object.
struct InstallTarget {
  Index object = none;
  Index installer_object = none;
};

struct MenuInstaller {
  Index object = none;
  Index appended = none;
  Index target = none;
  bool enabled = true;
  Location where;
};

/// An object toggle, shape changer, material setter, material swap or mesh cutter that has a target.
struct Reaction {
  Index object = none;
  bool surely_acts = true;  ///< Otherwise that depends on meshes or materials.
  bool has_target = true;
  std::vector<std::string> toggled_paths;
  Location where;
};

struct ModularAvatar {
  bool installed = false;
  std::vector<MergeAnimator> merges;
  std::vector<ParameterRow> rows;
  std::vector<MenuItem> items;
  std::vector<MenuGroup> groups;
  std::vector<InstallTarget> install_targets;
  std::vector<MenuInstaller> installers;
  std::vector<Reaction> reactions;
};

struct FullController {
  struct PrefixedMenu {
    Index menu = none;
    std::string prefix;
  };
  std::vector<Slot> controllers;
  std::vector<ExpressionParameter> parameters;
  std::vector<PrefixedMenu> menus;
  std::vector<std::string> global_names;
  bool unlisted_are_global = false;
  std::string toggle_parameter;
};

/// A Toggle, or one of the controls that another feature makes.
struct FuryToggle {
  std::string path;
  std::string global_name;
  Control::Type type = Control::Type::toggle;
  double default_value = 0;
  bool is_plain = true;  ///< Without timed transitions or behaviours, so it is likely to become a blend tree.
  bool in_menu = true;
  std::vector<std::string> driven_names;
};

struct DirectTreeOptimizer {};

struct FuryFeature {
  Index object = none;
  std::variant<FullController, FuryToggle, DirectTreeOptimizer> content;
  Location where;
};

/// vrc3cvr's component.
struct Converter {
  bool auto_bake = true;
  bool converts_locomotion = true;
  bool converts_additive = true;
  bool converts_gesture = true;
  bool converts_action = true;
  bool converts_fx = true;
  bool converts_sitting = true;
  bool preserves_sync = true;
  bool syncs_contacts = true;
  bool feeds_game_state = true;
  bool marks_buttons = true;
  bool converts_contacts = true;
  bool keeps_menu_order = true;
  bool full_labels = true;
  bool full_option_names = true;
  bool splits_int_menus = false;
};

/// The version of a tool that the project holds.
struct ToolVersion {
  enum class Tool : std::uint8_t { modular_avatar, vrcfury, vrc3cvr };
  Tool tool = Tool::modular_avatar;
  std::string version;
};

/// All of that on one avatar or add-on.
struct Parts {
  std::vector<Object> objects;  ///< The root, and those that bear on a component. Parents come first.
  std::vector<Menu> menus;
  std::optional<Descriptor> descriptor;
  std::optional<Converter> converter;
  std::vector<Contact> contacts;
  ModularAvatar modular_avatar;
  std::vector<FuryFeature> fury;
  bool has_fury = false;  ///< Any of its components, even one that adds no parameter.
  std::vector<std::shared_ptr<const Animator>> other_animators;  ///< On Animator components.
  std::vector<ToolVersion> versions;
  /// These count only if the parts are built.
  std::vector<Problem> problems;
  std::vector<BlindSpot> blind_spots;
};

}  // namespace aaslint::vrchat
