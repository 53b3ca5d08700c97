#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/model/location.hpp"
#include "core/model/menu.hpp"
#include "core/model/parameter.hpp"
#include "core/model/problem.hpp"
#include "core/model/use.hpp"

namespace aaslint {

/// Something named that a reader came across.
struct Sighting {
  std::string name;
  std::string detail;
  Location where;
};

struct UnreadMotion {
  enum class Why : std::uint8_t { absent, in_model, unknown };
  Why why = Why::absent;
  std::string name;  ///< The GUID, or the model's file.
  Location where;    ///< The first reference to it.
};

/// The controller that the game runs, with overrides applied. Avatars share it.
struct Animator {
  std::vector<Parameter> parameters;
  std::vector<Use> uses;
  bool read = true;         ///< False when not even the parameters are known.
  bool has_states = false;  ///< False for a description, which says nothing about usage.
  bool is_stock = false;
  std::vector<UnreadMotion> unread_motions;
  std::vector<Sighting> vrchat_behaviours;  ///< `detail` is the place.
  std::vector<Sighting> twin_assets;        ///< Identical files with one GUID; `detail` is the other file.
  std::vector<Problem> problems;
};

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

  std::string arguments;                        ///< What to type after a command to mean this avatar.
  std::optional<int> requested_before_add_ons;  ///< Set when add-ons were merged in.

  bool advanced_settings = true;
  Location advanced_settings_where;
  Location overrides_where;
  int cck_major_version = 0;  ///< 0 when unknown.
  std::vector<IdleController> idle_controllers;

  std::vector<Use> component_uses;
  std::vector<Sighting> upload_tools;  ///< `detail` is the object that holds it.
  std::vector<Sighting> lua_scripts;
  std::vector<Sighting> absent_prefabs;
  std::vector<Sighting> twin_assets;
  std::vector<Problem> problems;

  [[nodiscard]] bool fully_read() const { return problems.empty() && animator->problems.empty(); }
};

}  // namespace aaslint
