#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/location.hpp"

namespace aaslint {

enum class AvatarKind : std::uint8_t { avatar, vrchat_avatar, add_on, controller, description };

inline std::string_view name_of(AvatarKind kind) {
  static constexpr std::array<std::string_view, 5> names{"avatar", "vrchat-avatar", "add-on", "controller",
                                                         "description"};
  return names.at(static_cast<std::size_t>(kind));
}

/// How a predicted parameter comes about, so that advice can name what is saved.
struct Provenance {
  /// What makes the converter sync it. The parameter's location is that row or component.
  enum class Sync : std::uint8_t { none, expression_list, modular_row, menu_item, fury_toggle, contact, converter };
  /// Why it has another type than the creator gave it.
  enum class Widening : std::uint8_t { none, reaction, blend_tree, type_clash, fury_tree, fury_use };

  std::string saved_name;  ///< Before any tool renamed it. Empty for a name that a tool makes up.
  std::string add_on;      ///< The path of the outfit or prop that holds its origin.
  int vrchat_bits = 0;
  Sync sync = Sync::none;
  Widening widening = Widening::none;
  Location widened_at;
};

/// Marks an avatar whose parameters and menu are not saved anywhere, but worked out as a tool would build them.
struct Prediction {
  std::string_view tool;
  std::string converter;  ///< The tool with its version and settings, and those that run before it.
  std::optional<int> vrchat_bits;
  int bits_below = 0;  ///< How far the true request may lie below the likeliest one.
  int bits_above = 0;
  std::vector<std::string> notes;  ///< Sentences on what is in doubt, and on versions that are not the modelled ones.
};

/// VRChat parts on a ChilloutVR avatar, which no converter brings along.
struct Unconverted {
  struct Part {
    std::string what;
    std::string object;
    Location where;
  };
  std::vector<Part> parts;
  int bits = 0;  ///< What they would ask for, once converted.
  bool exact = true;
  bool has_converter = false;  ///< It has vrc3cvr, with Auto Bake off.
};

}  // namespace aaslint
