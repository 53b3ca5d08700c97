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

/// A controller that the CVRAvatar mentions but the game would not run.
struct IdleController {
  FileRef file;
  bool generated = false;  ///< By Create Controller; otherwise it is the base controller.
  std::vector<std::string> names;
};

struct Avatar {
  std::string name;
  Location where;
  std::shared_ptr<const Animator> animator = std::make_shared<const Animator>();
  std::vector<MenuEntry> menu;
  bool bare = false;  ///< A controller on its own, without the components around it.
  AvatarKind kind = AvatarKind::avatar;

  std::string arguments;                        ///< What to type after a command to mean this avatar.
  std::optional<int> requested_before_add_ons;  ///< Set when add-ons were merged in.

  bool advanced_settings = true;
  Location advanced_settings_where;
  Location overrides_where;
  int cck_major_version = 0;  ///< 0 when unknown.
  std::vector<IdleController> idle_controllers;

  /// What the readers leave for the build passes.
  std::shared_ptr<const vrchat::Parts> vrchat_parts;
  std::vector<std::shared_ptr<const Animator>> simple_aas_controllers;
  /// What those make of it.
  std::optional<Prediction> prediction;
  std::optional<Unconverted> unconverted;

  std::vector<Use> component_uses;
  std::vector<BlindSpot> blind_spots;
  std::vector<Sighting> twin_assets;
  std::vector<Problem> problems;

  [[nodiscard]] bool fully_read() const { return problems.empty() && animator->problems.empty(); }
};

}  // namespace aaslint
