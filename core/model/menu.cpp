#include "core/model/menu.hpp"

namespace aaslint {

std::span<const std::string_view> suffixes_of(MenuType type) {
  static constexpr std::array<std::string_view, 3> channels{"-r", "-g", "-b"};
  static constexpr std::array<std::string_view, 3> axes{"-x", "-y", "-z"};
  static constexpr std::array<std::string_view, 1> bare{""};
  switch (type) {
    case MenuType::color: return channels;
    case MenuType::joystick_3d:
    case MenuType::input_vector3: return axes;
    case MenuType::joystick_2d:
    case MenuType::input_vector2: return std::span(axes).first(2);
    case MenuType::toggle:
    case MenuType::dropdown:
    case MenuType::slider:
    case MenuType::input_single: break;
  }
  return bare;
}

std::vector<std::string> expected_names(const MenuEntry& entry) {
  std::vector<std::string> names;
  each_expected_name(entry, [&](std::string&& name) { names.push_back(std::move(name)); });
  return names;
}

}  // namespace aaslint
