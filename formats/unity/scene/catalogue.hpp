#pragma once

#include <tsl/robin_map.h>

#include <deque>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "core/text/name_map.hpp"
#include "formats/unity/objects/scene.hpp"

namespace aaslint::unity {

/// Tells which scripts of a file, and which modifications, are of the given types.
class Catalogue : Pinned {
 public:
  explicit Catalogue(std::span<const ComponentType* const> types);

  /// The script, if it is known by its GUID or, on an object, by its fields.
  [[nodiscard]] std::optional<Component> read(const Document& document, bool on_object) const;
  [[nodiscard]] Component animator(FileId id, FileId object, const Reference& controller, int line) const;
  [[nodiscard]] Component unknown(const UnknownScript& script) const;
  /// An instance does not say what its target is, so this holds for a path that any of the types might have.
  [[nodiscard]] bool may_keep(std::string_view path) const;
  /// Whether only the root component of an avatar has the path.
  [[nodiscard]] bool is_avatar_path(std::string_view path) const;

 private:
  struct Entry {
    const ComponentType* type = nullptr;
    Field root;
  };

  [[nodiscard]] const Entry* recognise(const Node& fields, bool by_fields) const;

  std::deque<Entry> entries_;
  const Entry* animator_ = nullptr;
  const Entry* unknown_ = nullptr;
  tsl::robin_map<Reference, const Entry*, IdHash> by_script_;
  NameMap<const Entry*> by_telltale_;
  NameSet<> outer_keys_;
  NameSet<> avatar_paths_;
};

}  // namespace aaslint::unity
