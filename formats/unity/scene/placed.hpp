#pragma once

#include <memory>
#include <vector>

#include "formats/unity/scene/hierarchy.hpp"

namespace aaslint::unity {

class Value;

/// A component as the outermost file has it, or a script that is saved as an asset.
struct Placed {
  /// One file on the way out. Each but the first was entered through its instance number `instance`.
  struct Hop {
    const Hierarchy* hierarchy = nullptr;
    std::size_t instance = 0;
    bool gives_fields = true;  ///< It holds the component, or modifies it.
  };
  /// A prefab that was not read is no component, but it hangs in the hierarchy and comes and goes in the same way.
  enum class Gap : std::uint8_t { none, absent_prefab, unreadable_prefab };

  Component component;              ///< Its id and properties are the outermost file's; its line is in `file`.
  const AssetFile* file = nullptr;  ///< Where it is saved.
  Lineage lineage;                  ///< Empty for an asset, as is the route.
  std::vector<Hop> route;
  int outer_line = 0;
  Sibling sibling;  ///< Among the components of its object.
  Gap gap = Gap::none;
  std::shared_ptr<const Problem> problem;  ///< For a gap.
  std::vector<Sighting> twins;             ///< Prefabs on the route that share their GUID with an identical file.

  /// Needs value.hpp.
  Value operator[](std::string_view key) const;
  [[nodiscard]] bool enabled() const;
  [[nodiscard]] bool is(const ComponentType& type) const { return component.type == &type; }
  [[nodiscard]] const SceneNode& object() const { return lineage.front(); }
  /// For a gap. An absent prefab's is shared by its instances, and so has no place of its own.
  [[nodiscard]] Problem problem_here() const {
    return {problem->cause, problem->cure, problem->where.file ? problem->where : where()};
  }
  [[nodiscard]] Location where() const { return {file->name, component.line}; }
};

}  // namespace aaslint::unity
