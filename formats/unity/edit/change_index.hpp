#pragma once

#include <functional>
#include <map>
#include <set>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "core/advice/change.hpp"
#include "formats/unity/components/name_field.hpp"

namespace aaslint::unity {

/// Changes, by the name that they concern. No two of them may concern the same one.
struct ChangeIndex {
  template <class Value>
  using ByName = std::map<std::string, Value, std::less<>>;

  explicit ChangeIndex(std::span<const Change> changes) : all(changes) {
    each<change::Rename>([&](const auto& one) { names[one.from] = curves[one.from] = one.to; });
    each<change::RenameCurves>([&](const auto& one) { curves[one.from] = one.to; });
    each<change::RenameControl>([&](const auto& one) { controls[one.from] = one.to; });
    each<change::Retype>([&](const auto& one) { types[one.name] = one.type; });
    each<change::Remove>([&](const auto& one) { removed.insert(one.name); });
    each<change::SyncAsBool>([&](const auto& one) {
      types[one.name] = ParameterType::boolean;
      copies[one.name] = one.copy;
    });
  }

  template <class Kind, class Visit>
  void each(Visit visit) const {
    for (const Change& one : all) {
      if (const auto* wanted = std::get_if<Kind>(&one)) visit(*wanted);
    }
  }

  std::span<const Change> all;
  ByName<std::string> names;
  ByName<std::string> curves;
  ByName<std::string> controls;
  ByName<std::string> copies;
  ByName<ParameterType> types;
  std::set<std::string, std::less<>> removed;
};

/// Null if the map has nothing for the key.
template <class Map, class Key>
const typename Map::mapped_type* value_for(const Map& map, const Key& key) {
  const auto found = map.find(key);
  return found == map.end() ? nullptr : &found->second;
}

inline std::string_view number_of(ParameterType type, const TypeNumbers& numbers) {
  switch (type) {
    case ParameterType::floating: return numbers[0];
    case ParameterType::integer: return numbers[1];
    case ParameterType::boolean: return numbers[2];
    case ParameterType::trigger: break;
  }
  return numbers[3];
}

}  // namespace aaslint::unity
