#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/build/controller.hpp"
#include "core/build/guesses.hpp"
#include "core/build/modular_names.hpp"
#include "core/model/vrchat_parts.hpp"
#include "core/text/name_map.hpp"

namespace aaslint::build {

struct Expression : vrchat::ExpressionParameter {
  Provenance::Sync declared_by = Provenance::Sync::expression_list;

  [[nodiscard]] int bits() const {
    if (!synced) return 0;
    return type == ParameterType::boolean ? 1 : 8;
  }
};

struct DraftSlot {
  vrchat::LayerType type = vrchat::LayerType::base;
  Controller controller;
  bool is_default = false;
  bool is_override = false;
};

/// A control, and the names of the submenus that lead to it, each with a slash after it.
struct PlacedControl {
  std::string folder;
  vrchat::Control control;
};

/// A name whose layers VRCFury may turn into blend trees.
struct TreeCandidate {
  std::string name;
  bool likely = false;
  Location where;
};

/// vrc3cvr marks the parameter of a button with this, for a mod that lets go of it again.
inline constexpr std::string_view impulse_suffix = "<impulse=0.1>";

/// A VRChat avatar on its way to ChilloutVR. Each pass changes it as one step of a tool would.
struct Draft {
  /// As the descriptor has it. Without one, it is an avatar that has nothing of its own.
  Draft(const vrchat::Parts& saved, Guesses answers);

  const vrchat::Parts& parts;
  vrchat::Converter settings;
  Guesses guesses;
  std::vector<BlindSpot> blind_spots;
  std::size_t stranded_contacts = 0;  ///< Their parameter was renamed, and they were not.

  // The VRChat avatar.
  std::vector<DraftSlot> slots;
  std::size_t base_slot_count = 0;  ///< The special ones follow.
  NamedList<Expression> expressions;
  std::vector<PlacedControl> controls;
  std::vector<vrchat::Contact> contacts;

  // What Modular Avatar's passes hand each other.
  ModularNames names;
  std::vector<vrchat::Control> item_controls;  ///< One for each menu item, with its final name and value.

  NamedList<TreeCandidate> tree_candidates;

  // What vrc3cvr makes.
  Controller merged;
  std::vector<MenuEntry> menu;
  NamedList<Declared> selectors;
  NameSet<std::string> button_parameters;
  bool base_merged = false;
  bool holds_emotes = false;

  [[nodiscard]] bool runs_modular_avatar() const { return settings.auto_bake && parts.modular_avatar.installed; }
  [[nodiscard]] bool runs_vrcfury() const { return settings.auto_bake && parts.has_fury; }
  /// Of the first slot of this type. Null if the rig has none.
  Controller* controller_in(vrchat::LayerType type);
  [[nodiscard]] int vrchat_bits() const;
  /// Notes something of this kind, once. `clause` says what.
  void cannot_see(BlindSpot::Kind kind, std::string clause, Index object, const Location& where);
};

/// The names below the avatar's root, joined by slashes. Empty for the root, and for none.
std::string path_of(const vrchat::Parts& parts, Index object);

/// For each object, the place in `components` of the first that is on it, or none.
template <class Component>
std::vector<Index> by_object(const vrchat::Parts& parts, const std::vector<Component>& components) {
  std::vector<Index> places(parts.objects.size(), none);
  for (Index i = components.size(); i-- > 0;) places[components[i].object] = i;
  return places;
}

}  // namespace aaslint::build
