#pragma once

#include <fmt/format.h>

#include <array>
#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "core/model/menu.hpp"
#include "formats/unity/scene/placed.hpp"

namespace aaslint::unity {

/// How the CCK stores a Float, an Int, a Bool and a Trigger in one kind of field. Empty for one that it cannot be.
using TypeNumbers = std::array<std::string_view, 4>;

inline constexpr TypeNumbers driver_type_numbers{"1", "2", "3", "4"};

/// A field that holds the name of one of the avatar's parameters, whether or not it is in use.
/// Paths are as a prefab instance's modifications have them.
struct NameField {
  std::string path;
  std::string name;
  std::string entry;  ///< The item that goes when the parameter does. Without one, the field is set to `none`.
  std::string_view none;
  std::string type_path;  ///< Where the parameter's type is repeated, if it is.
  TypeNumbers type_numbers;
  std::optional<MenuType> control;  ///< Its suffixes come after the name.
};

inline std::string item_path(std::string_view list, std::size_t index) {
  return fmt::format("{}.Array.data[{}]", list, index);
}

namespace components {

inline constexpr const char* attached_slot = "overrides";
inline constexpr const char* generated_overrides_slot = "avatarSettings.overrides";
inline constexpr const char* generated_slot = "avatarSettings.animator";
inline constexpr const char* base_slot = "avatarSettings.baseController";
inline constexpr const char* advanced_settings_switch = "avatarUsesAdvancedSettings";

/// Each of a CVRAvatar's references to a controller or override controller, by its path.
std::map<std::string, Reference> controller_slots(const Placed& avatar);

}  // namespace components
}  // namespace aaslint::unity
