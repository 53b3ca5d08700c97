#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "formats/unity/edit/draft.hpp"

/// A component as prefab instances address it: a value at each property path.
namespace aaslint::unity {

struct PropertyValue {
  std::string text;
  std::optional<Reference> reference;
  int reference_type = 2;
  const Draft* local_to = nullptr;  ///< For a reference that means something only in its own file.

  [[nodiscard]] std::string spelt() const;
  /// What an item that a variant added holds where the variant says nothing.
  [[nodiscard]] PropertyValue zero() const;
  bool operator==(const PropertyValue&) const = default;
};

using PropertyValues = std::map<std::string, PropertyValue>;

inline bool is_size_path(std::string_view path) { return path.ends_with(".Array.size"); }

PropertyValue value_of(const Element& element, const Draft& draft);
/// `int_lists` holds "KEY#" for each key whose value is a list of ints in one scalar.
PropertyValues values_of(const Element& component, std::string_view int_lists, const Draft& draft);
/// Whether each list on the way is long enough. Unity keeps modifications of items that no longer exist.
bool is_within_lists(const PropertyValues& values, std::string_view path);

/// Edits the component's own document. Without a value, the item at the path goes.
void write_property(Draft& draft, const Element& component, std::string_view path,
                    const std::optional<PropertyValue>& value);

/// Items that leave their lists, and what that does to the paths of the others.
class Erasures {
 public:
  void add(std::string_view item);
  /// Nothing for a path within an erased item.
  [[nodiscard]] std::optional<std::string> moved(const std::string& path) const;
  [[nodiscard]] PropertyValues applied_to(PropertyValues values) const;

 private:
  std::map<std::string, std::set<std::size_t>, std::less<>> by_list_;
};

}  // namespace aaslint::unity
