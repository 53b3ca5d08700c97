#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>
#include <utility>

#include "core/text/name_map.hpp"

namespace aaslint {

/// Finds the items of a list by name. It keeps only their places, so it is a third of a NameMap's size, copies no name,
/// and stays valid when the list grows or is copied.
class NameIndex {
 public:
  using Place = std::uint32_t;

  void reserve(std::size_t count) { entries_.reserve(count); }
  void clear() { entries_.clear(); }

  template <class List, class NameOf = std::identity>
  [[nodiscard]] std::optional<Place> find(std::string_view name, const List& list, NameOf name_of = {}) const {
    return find(name, hash_of(name), list, name_of);
  }

  /// The place that the name has, and whether it is new. If so, the caller appends its item to the list.
  template <class List, class NameOf = std::identity>
  std::pair<Place, bool> add(std::string_view name, const List& list, NameOf name_of = {}) {
    const std::uint32_t hash = hash_of(name);
    if (const auto known = find(name, hash, list, name_of)) return {*known, false};
    return {entries_.insert({hash, static_cast<Place>(list.size())}).first->place, true};
  }

 private:
  struct Entry {
    std::uint32_t hash = 0;
    Place place = 0;
  };
  template <class Matches>
  struct Search {
    std::uint32_t hash;
    Matches matches;
  };
  struct Hash {
    std::size_t operator()(const auto& key) const { return key.hash; }
  };
  struct Equal {
    using is_transparent = void;
    bool operator()(const Entry& one, const Entry& other) const { return one.place == other.place; }
    template <class Matches>
    bool operator()(const Entry& entry, const Search<Matches>& search) const {
      return entry.hash == search.hash && search.matches(entry.place);
    }
  };

  static std::uint32_t hash_of(std::string_view name) { return static_cast<std::uint32_t>(NameHash()(name)); }

  template <class List, class NameOf>
  [[nodiscard]] std::optional<Place> find(std::string_view name, std::uint32_t hash, const List& list,
                                          NameOf name_of) const {
    const auto matches = [&](Place place) { return std::invoke(name_of, list[place]) == name; };
    const auto found = entries_.find(Search<decltype(matches)>{hash, matches});
    return found == entries_.end() ? std::nullopt : std::optional(found->place);
  }

  tsl::robin_set<Entry, Hash, Equal> entries_;
};

}  // namespace aaslint
