#pragma once

#include <memory>
#include <set>
#include <string>
#include <vector>

#include "core/model/avatar.hpp"

namespace aaslint {

/// All in a project or package that may use its files, whichever path was given. What is excluded is left out.
struct Household {
  std::string folder;  ///< The project's, in full. Empty for a package.
  /// Of every kind, as they are saved, and without a household of their own. The checked ones are among them.
  /// An add-on's controllers are not read.
  std::vector<Avatar> avatars;
  std::vector<Problem> unread;  ///< Prefabs, scenes and folders, which may hold more.
  std::vector<ForeignUse> foreign_uses;
  std::vector<std::string> controller_paths;  ///< Of every controller and override controller. They are not read.
  std::set<std::string>
      on_off_names;  ///< VRChat's parameter lists or Modular Avatar's rows have them, always as a Bool.
};

}  // namespace aaslint
