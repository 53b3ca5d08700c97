#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <string_view>
#include <vector>

#include "formats/unity/yaml/documents.hpp"

namespace aaslint::unity {

class AvatarScope;
struct NameField;
struct Placed;
struct Property;

struct ScriptId {
  Guid guid;
  FileId id = 0;  ///< Picks the class in a DLL; 0 for a script that is a file of its own.
};

/// What a component makes of the object that holds it. A file's avatars are those of the earliest kind that it has.
enum class Roots : std::uint8_t {
  avatar,
  vrchat_avatar,
  add_on,  ///< The whole prefab, wherever in it the component lies.
  nothing,
};

/// For the two types that no GUID picks.
enum class StandsFor : std::uint8_t { its_scripts, animator, unknown_script };

/// All that is known of one script, whether it sits on an object or is saved as an asset.
/// Each is defined in a file of formats/unity/components, and has a line in component_list.inc.
struct ComponentType {
  std::string_view name;  ///< For messages.
  std::initializer_list<ScriptId> scripts;
  StandsFor stands_for = StandsFor::its_scripts;
  /// Two keys that together give the script away when its GUID differs.
  std::array<std::string_view, 2> telltales;

  /// The keys that are kept, between blanks; reading any other is a std::logic_error. `m_Enabled` is always kept.
  ///   key{a b}  a block, or a list of blocks, with the keys a and b
  ///   key@      a [SerializeReference], or a list of them
  ///   key#      a list of ints, which Unity packs into one scalar
  ///   key?      left out when it is zero or holds nothing, to save memory
  std::string_view fields;
  /// Likewise for each class that a `key@` may lead to: `Toggle{name slider} Puppet{stops{x y}}`.
  std::string_view classes;

  Roots roots = Roots::nothing;
  /// Property paths that no other script has, so that an instance which modifies one must hold this avatar. One that
  /// ends in a dot stands for all below it.
  std::string_view own_paths;
  /// Set for a component that may lie anywhere: the key that refers to its avatar's root component.
  std::string_view names_avatar;
  /// One such component has all of its avatar's read in hierarchy order. Otherwise they come in the file's.
  bool needs_order = false;
  /// It may write to any Animator, so it is read even where it belongs to no avatar.
  bool writes_parameters = false;

  /// How much of the limit on a file's menu entries it takes.
  std::size_t (*menu_size)(const Property&) = nullptr;
  /// Throws if the saved component was cut short.
  void (*expect_whole)(const Document&, const Property&) = nullptr;
  /// Adds the component to an avatar that it belongs to; the root component goes first. An InputError leaves that
  /// avatar incomplete. Null for what is only looked up through AvatarScope.
  void (*read)(const Placed&, AvatarScope&) = nullptr;
  /// The fields that name a parameter of the avatar, for `fix`.
  std::vector<NameField> (*names)(const Placed&, const AvatarScope&) = nullptr;
};

}  // namespace aaslint::unity
