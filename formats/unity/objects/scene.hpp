#pragma once

#include <cstdint>
#include <limits>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "formats/unity/objects/component_type.hpp"
#include "formats/unity/objects/property.hpp"

/// What one prefab or scene says about its objects, before any instance is expanded.
namespace aaslint::unity {

/// Unity drops the sign bit when it derives an instance's ids, so it is dropped from all of them.
constexpr FileId unsigned_id(FileId id) { return id & std::numeric_limits<FileId>::max(); }

inline constexpr std::uint32_t no_index = std::numeric_limits<std::uint32_t>::max();

struct GameObject {
  FileId id = 0;
  std::uint32_t name_start = 0;  ///< In SceneObjects::names.
  std::uint32_t name_size : 30 = 0;
  std::uint32_t inactive : 1 = 0;
  std::uint32_t editor_only : 1 = 0;
  std::uint32_t transform = no_index;  ///< In SceneObjects::transforms.
};

struct Transform {
  FileId id = 0;
  FileId object = 0;
  FileId father = 0;
  std::uint32_t root_order = 0;           ///< All that files before Unity 2022 say of the order of additions.
  std::uint32_t object_index = no_index;  ///< In SceneObjects::objects.
};

/// Where a Transform or a component stands among its siblings. One that has no entry is the first, or an addition.
struct Position {
  FileId id = 0;
  std::uint32_t index = 0;
  std::uint32_t turn = 0;  ///< For an addition to an instance, from 1. It then goes before the original at `index`.

  static constexpr std::uint32_t last = std::numeric_limits<std::uint32_t>::max();
};

struct Component {
  FileId id = 0;
  FileId object = 0;
  const ComponentType* type = nullptr;
  std::shared_ptr<const Property> properties;
  int line = 0;

  [[nodiscard]] bool is_avatar() const { return type != nullptr && type->roots < Roots::add_on; }
};

/// A script that is not on the list of components. Scenes hold many, and few turn out to matter.
struct UnknownScript {
  FileId id = 0;
  FileId object = 0;
  Guid script;
  int line = 0;
  std::vector<FileId> animators;  ///< Those that it refers to.
};

/// Stands for an object of an instance, so that the file can refer to it.
struct Stripped {
  FileId id = 0;
  FileId source_id = 0;
  FileId instance = 0;
  int class_id = 0;
};

struct Instance {
  FileId id = 0;
  Guid source;
  FileId parent = 0;
  std::vector<Modification> modifications;  ///< By target, and only those that can matter.
  std::vector<FileId> avatar_targets;       ///< The targets of modifications that only an avatar can have.
  std::vector<FileId> removed;              ///< Components and objects, sorted.
  /// What a modification shows its target to be, in case the source does not: an Animator that is given a controller,
  /// or a script that is given an Animator.
  std::vector<Component> implied;
  int line = 0;
};

/// Each list but `components`, `unknown_scripts` and `positions` is sorted by id.
struct SceneObjects {
  std::vector<GameObject> objects;
  std::string names;
  std::vector<Transform> transforms;
  std::vector<Transform> animators;  ///< Only `id` and `object` are set.
  std::vector<Component> components;
  std::vector<Component> assets;  ///< Scripts on no object.
  std::vector<UnknownScript> unknown_scripts;
  std::vector<Position> positions;
  std::vector<Stripped> stripped;
  std::vector<Instance> instances;

  [[nodiscard]] std::string_view name_of(const GameObject& object) const {
    return std::string_view(names).substr(object.name_start, object.name_size);
  }
};

}  // namespace aaslint::unity
