#pragma once

#include <cstdint>
#include <limits>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "formats/unity/scene/property.hpp"

/// What one prefab or scene says about its objects, before any instance is expanded.
namespace aaslint::unity {

/// Unity drops the sign bit when it derives an instance's ids, so it is dropped from all of them.
constexpr FileId unsigned_id(FileId id) { return id & std::numeric_limits<FileId>::max(); }

struct GameObject {
  FileId id = 0;
  std::uint32_t name_start = 0;  ///< In SceneObjects::names.
  std::uint32_t name_size : 31 = 0;
  std::uint32_t editor_only : 1 = 0;
};

struct Transform {
  FileId id = 0;
  FileId object = 0;
  FileId father = 0;
};

enum class ComponentKind : std::uint8_t {
  avatar,
  asset_info,
  stream,
  trigger,
  driver,
  lua,
  upload_tool,
  // Not components, but they hang in the hierarchy and come and go with it in the same way.
  absent_prefab,
  unreadable_prefab,
};

struct Component {
  FileId id = 0;
  FileId object = 0;
  ComponentKind kind = ComponentKind::avatar;
  std::string_view tool;
  std::shared_ptr<const Property> properties;
  int line = 0;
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
  std::vector<FileId> avatar_targets;       ///< The targets of modifications that name a CVRAvatar's fields.
  std::vector<FileId> removed;              ///< Components and objects, sorted.
  int line = 0;
};

/// Each list but `components` is sorted by id.
struct SceneObjects {
  std::vector<GameObject> objects;
  std::string names;
  std::vector<Transform> transforms;
  std::vector<std::uint32_t> transforms_by_object;
  std::vector<Transform> animators;  ///< Only `id` and `object` are set.
  std::vector<Component> components;
  std::vector<Stripped> stripped;
  std::vector<Instance> instances;
};

}  // namespace aaslint::unity
