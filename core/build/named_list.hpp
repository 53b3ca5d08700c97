#pragma once

#include <cstddef>
#include <string_view>
#include <utility>
#include <vector>

#include "core/text/name_index.hpp"

namespace aaslint::build {

/// Items in order, each with a name of its own. Adding one moves the others in memory.
template <class Item>
class NamedList {
 public:
  /// Appends the item unless its name is taken. Returns the one that stands.
  Item& add(Item item) {
    const auto [place, fresh] = places_.add(item.name, items_, &Item::name);
    return fresh ? items_.emplace_back(std::move(item)) : items_[place];
  }
  void reserve(std::size_t count) {
    items_.reserve(count);
    places_.reserve(count);
  }

  Item* find(std::string_view name) {
    const auto place = places_.find(name, items_, &Item::name);
    return place ? &items_[*place] : nullptr;
  }
  [[nodiscard]] bool contains(std::string_view name) const {
    return places_.find(name, items_, &Item::name).has_value();
  }
  [[nodiscard]] std::size_t size() const { return items_.size(); }

  /// Lets `change` rename or reorder the items. Of those that then share a name, the first stands.
  template <class Change>
  void rebuild(Change change) {
    std::vector<Item> items = std::exchange(items_, {});
    places_.clear();
    change(items);
    items_.reserve(items.size());
    for (Item& item : items) add(std::move(item));
  }

  /// Names must not be changed through these.
  auto begin() { return items_.begin(); }
  auto end() { return items_.end(); }
  [[nodiscard]] auto begin() const { return items_.begin(); }
  [[nodiscard]] auto end() const { return items_.end(); }

 private:
  std::vector<Item> items_;
  NameIndex places_;
};

}  // namespace aaslint::build
