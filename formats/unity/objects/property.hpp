#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/unity/yaml/node.hpp"

namespace aaslint::unity {

struct AssetFile;
struct Field;

/// The named fields of a component, in a form that a prefab instance can modify.
struct Property {
  const Field* field = nullptr;  ///< The items of a list share the list's.
  std::string text;
  Reference reference;
  std::vector<Property> children;
  const AssetFile* modified_in = nullptr;  ///< Null while it stands as the component's own file has it.
  int line = 0;                            ///< 0 when it is absent.

  /// A key that the file lacks reads as zero, empty or null. One that the component did not name is a logic_error.
  const Property& operator[](std::string_view key) const;
  /// On a whole component: the block that a [SerializeReference] of it leads to, whose `text` is its class. Or null.
  [[nodiscard]] const Property* managed(const Property& pointer) const;
};

/// One key of ComponentType::fields, with those inside it.
struct Field {
  enum class Form : std::uint8_t { plain, managed, packed_ints, sparse };

  /// The component as a whole. Its last field is `references`, whose fields are the classes.
  static void parse(Field& root, std::string_view fields, std::string_view classes);

  [[nodiscard]] const Field* find(std::string_view name) const {
    for (const Field& inner : fields) {
      // Most that are as long differ in their first letter, which is quicker to see.
      if (inner.key.size() != name.size() || (!name.empty() && inner.key.front() != name.front())) continue;
      if (name.size() <= 1 || inner.key == name) return &inner;
    }
    return nullptr;
  }

  std::string_view key;
  Form form = Form::plain;
  std::vector<Field> fields;
  Property absent;
};

Property read_properties(const Node& fields, const Field& root);

/// One entry of an instance's m_Modifications.
struct Modification {
  FileId target = 0;
  std::string path;
  std::string value;
  Reference reference;
  int line = 0;
};

/// Applies one instance's modifications of one component, which `file` holds.
void modify(Property& component, std::span<const Modification> modifications, const AssetFile* file);

/// Takes the text up to the first of `separators`, and that separator, off the front.
std::string_view take_word(std::string_view& text, std::string_view separators = " ");

}  // namespace aaslint::unity
