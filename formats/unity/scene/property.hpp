#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/unity/yaml/node.hpp"

namespace aaslint::unity {

struct AssetFile;

/// The fields of a component that matter here, in a form that a prefab instance can modify.
/// An absent field reads as zero, empty or null.
struct Property {
  std::string_view key;  ///< Empty for an item of a list.
  std::string text;
  Reference reference;
  std::vector<Property> children;
  const AssetFile* modified_in = nullptr;  ///< Null while it stands as the component's own file has it.
  int line = 0;

  const Property& operator[](std::string_view name) const;
};

Property read_properties(const Node& fields);

/// One entry of an instance's m_Modifications.
struct Modification {
  FileId target = 0;
  std::string path;
  std::string value;
  Reference reference;
  int line = 0;
};

/// Whether `read_properties` keeps the field at this property path.
bool is_kept_path(std::string_view path);

/// Applies one instance's modifications of one component, which `file` holds.
void modify(Property& component, std::span<const Modification> modifications, const AssetFile* file);

}  // namespace aaslint::unity
