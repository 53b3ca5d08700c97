#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/model/animator.hpp"
#include "core/model/menu.hpp"
#include "core/model/prediction.hpp"
#include "core/model/use.hpp"

namespace aaslint {

namespace vrchat {
struct Parts;
}

/// A component's use of a parameter on an Animator that is not at an avatar's root.
struct ForeignUse {
  Use use;
  std::string controller;  ///< The GUID of the controller that it runs, behind any override controller.
};

/// An input or output of Create Controller. The game runs it only if it is attached too.
struct IdleController {
  FileRef file;
  bool generated = false;  ///< By Create Controller; otherwise it is the base controller.
  std::vector<std::string> names;
};

struct Household;

struct Avatar {
  std::string name;
  Location where;
  std::shared_ptr<const Animator> animator = std::make_shared<const Animator>();
  std::vector<MenuEntry> menu;
  bool bare = false;  ///< A controller on its own, without the components around it.
  AvatarKind kind = AvatarKind::avatar;
  bool menu_is_given = false;  ///< By the user, so it also stands in for the one that a converter writes.

  std::string product;  ///< Its project's folder, or its package, as the user sees it.
  /// Null for a description, and unless the command gives advice on changes.
  std::shared_ptr<const Household> household;

  std::string arguments;                        ///< What to type after a command to mean this avatar.
  std::optional<int> requested_before_add_ons;  ///< Set when add-ons were merged in.

  bool advanced_settings = true;
  Location advanced_settings_where;
  Location overrides_where;
  int cck_major_version = 0;  ///< 0 when unknown.
  std::vector<IdleController> idle_controllers;

  /// Only for the avatars of a household, as a check needs neither.
  std::shared_ptr<const Animator> base;                          ///< The Base Controller, if the generated one runs.
  std::vector<std::shared_ptr<const Animator>> other_animators;  ///< On the objects below its root.
  FileRef generated_overrides;  ///< What "Attach created Override to Avatar" would attach.

  std::string id;  ///< The root object's file id. Empty for what is not in a prefab or scene.
  /// The prefabs and scenes that give a field to its root component, or to one that writes parameters.
  std::vector<FileRef> sources;

  /// What the readers leave for the build passes.
  std::shared_ptr<const vrchat::Parts> vrchat_parts;
  std::vector<std::shared_ptr<const Animator>> simple_aas_controllers;
  /// What those make of it.
  std::optional<Prediction> prediction;
  std::optional<Unconverted> unconverted;

  std::vector<Use> component_uses;
  std::vector<Use> idle_writes;  ///< Slots that name a parameter, but whose stored type makes them write nothing.
  std::vector<BlindSpot> blind_spots;
  std::vector<Sighting> twin_assets;
  std::vector<Problem> problems;

  [[nodiscard]] bool fully_read() const { return problems.empty() && animator->problems.empty(); }
};

/// Whether the parameters and the menu come from converting a VRChat avatar, so that only its sources can be edited.
inline bool is_converted(const Avatar& avatar) {
  const std::vector<Parameter>& parameters = avatar.animator->parameters;
  return avatar.kind == AvatarKind::add_on || (!parameters.empty() && parameters.front().provenance);
}

}  // namespace aaslint
