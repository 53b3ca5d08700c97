#pragma once

#include <algorithm>
#include <cstdint>
#include <iterator>

#include "core/model/household.hpp"
#include "formats/unity/avatar_reader.hpp"

namespace aaslint {

/// How much of a project to load beside the avatars that were asked for.
enum class Extent : std::uint8_t { given, household };

/// What the prefabs and scenes of a project or package hold, which decides what in it is checked: its ChilloutVR
/// avatars; with none, its VRChat avatars; then its add-ons; then its controllers.
class Holdings {
 public:
  void add(const Loaded& loaded) {
    for (const Avatar& avatar : loaded.avatars) best_ = std::min(best_, avatar.kind);
    if (!loaded.problems.empty()) add_unread();
  }
  /// It may hold an avatar, so nothing stands in for it.
  void add_unread() { best_ = AvatarKind::avatar; }

  [[nodiscard]] bool checks(AvatarKind kind) const { return kind == best_; }
  /// Beside an avatar, packages are what it was made from.
  [[nodiscard]] bool checks_packages() const { return best_ >= AvatarKind::add_on; }

 private:
  AvatarKind best_ = AvatarKind::controller;
};

/// Adds what one prefab or scene yields.
inline void take_in(Household& household, Loaded loaded) {
  std::ranges::move(loaded.avatars, std::back_inserter(household.avatars));
  std::ranges::move(loaded.problems, std::back_inserter(household.unread));
  std::ranges::move(loaded.foreign_uses, std::back_inserter(household.foreign_uses));
}

}  // namespace aaslint
