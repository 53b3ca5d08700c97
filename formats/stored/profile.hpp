#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/runtime/wearer.hpp"
#include "formats/data/value.hpp"

namespace aaslint {

/// The game's AVATAR-ID.advavtr file, which holds all of an avatar's profiles.
struct ProfileFile {
  std::string default_name;
  std::vector<std::pair<std::string, Profile>> profiles;

  [[nodiscard]] const Profile* find(std::string_view name) const;
};

ProfileFile read_profiles(const Value& root);

}  // namespace aaslint
