#pragma once

#include <cstddef>
#include <span>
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
  Item& add(Item&& item) {
    const auto [place, fresh] = places_.add(item.name, items_, &Item::name);
    return fresh ? items_.emplace_back(std::move(item)) : items_[place];
  }
  Item& add(const Item& item) { return add(Item(item)); }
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
    change(items_);
    places_.clear();
    std::size_t kept = 0;
    for (Item& item : items_) {
      if (!places_.add(item.name, std::span(items_).first(kept), &Item::name).second) continue;
      if (Item& place = items_[kept++]; &place != &item) place = std::move(item);
    }
    items_.erase(items_.begin() + kept, items_.end());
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
