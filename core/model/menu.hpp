#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/location.hpp"

namespace aaslint {

/// The values are the CCK's.
enum class MenuType : std::uint8_t {
  toggle,
  dropdown,
  color,
  slider,
  joystick_2d,
  joystick_3d,
  input_single,
  input_vector2,
  input_vector3,
};

inline constexpr std::array<std::string_view, 9> menu_type_names{
    "Toggle", "Dropdown", "Color", "Slider", "Joystick2D", "Joystick3D", "InputSingle", "InputVector2", "InputVector3"};

/// One control of the Advanced Settings menu.
struct MenuEntry {
  std::string label;
  std::string machine_name;
  MenuType type = MenuType::toggle;
  std::optional<std::vector<std::string>> options;  ///< A description may leave them out.
  std::optional<std::array<double, 3>> defaults;    ///< One for each suffix.
  Location where;

  /// What the player knows the control by.
  [[nodiscard]] const std::string& title() const { return label.empty() ? machine_name : label; }
};

inline std::string_view name_of(MenuType type) { return menu_type_names.at(static_cast<std::size_t>(type)); }

/// What the game appends to the machine name. A control with a single value has one suffix, the empty one.
std::span<const std::string_view> suffixes_of(MenuType type);

/// Calls `visit` with the name of each animator parameter that the control writes.
template <class Visit>
void each_expected_name(const MenuEntry& entry, Visit visit) {
  if (entry.machine_name.empty()) return;
  for (const std::string_view suffix : suffixes_of(entry.type))
    visit(std::move(std::string(entry.machine_name) += suffix));
}

std::vector<std::string> expected_names(const MenuEntry& entry);

}  // namespace aaslint
