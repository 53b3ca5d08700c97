#pragma once

#include <map>
#include <string>
#include <vector>

#include "formats/unity/avatar_reader.hpp"
#include "formats/unity/components/name_field.hpp"

namespace aaslint::unity {

/// Where a component is saved, and the instances through which an avatar inherits it.
struct SavedComponent {
  struct Hop {
    const AssetFile* file = nullptr;
    const Instance* instance = nullptr;  ///< Null for the first, which holds the component's document.
    FileId id = 0;                       ///< With an instance, as its source has it.
  };
  std::vector<Hop> route;
  const ComponentType* type = nullptr;
  std::vector<NameField> names;
};

/// An avatar of the project, as the editor needs to know it.
struct Resident {
  Avatar avatar;
  const AssetFile* file = nullptr;
  std::vector<SavedComponent> components;  ///< Those that name parameters. A CVRAvatar comes first.
  std::map<std::string, Reference> slots;  ///< The controllers that a CVRAvatar refers to, by property path.

  /// The controllers of the Animators below the root, if its clips animate any of their parameters.
  std::vector<Reference> animated_children;

  /// Whether it is that avatar, or an instance or variant of it.
  [[nodiscard]] bool derives_from(const Resident& other) const;
};

std::vector<Resident> residents_in(const AssetFile& file, AvatarReader& reader);

}  // namespace aaslint::unity
