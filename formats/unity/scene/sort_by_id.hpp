#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <functional>
#include <numeric>
#include <span>
#include <vector>

#include "formats/unity/yaml/reference.hpp"

namespace aaslint::unity {

/// Ids that are not in order are random, so dealing them into ranges leaves only a few to compare in each.
template <class Item, class Key>
void bucket_sort(std::span<Item> items, Key key) {
  constexpr std::size_t few = 256;
  if (items.size() < few) {
    std::ranges::sort(items, {}, key);
    return;
  }
  const auto id_of = [&](const Item& item) { return static_cast<std::uint64_t>(std::invoke(key, item)); };
  const std::uint64_t highest = id_of(*std::ranges::max_element(items, {}, key));
  const auto shift = std::bit_width(highest / (items.size() / 2));
  std::vector<std::uint32_t> starts((highest >> shift) + 2);
  for (const Item& item : items) ++starts[id_of(item) >> shift];
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  std::vector<Item> dealt(items.size());
  for (Item& item : items) dealt[--starts[id_of(item) >> shift]] = std::move(item);
  for (std::size_t i = 0; i + 1 < starts.size(); ++i) {
    if (starts[i + 1] - starts[i] > 1)
      std::ranges::sort(dealt.begin() + starts[i], dealt.begin() + starts[i + 1], {}, key);
  }
  std::ranges::move(dealt, items.begin());
}

/// Ids are spread evenly, whether random or counted, so two guesses by proportion save most of a search's cache misses.
template <class Item>
const Item* with_id(const std::vector<Item>& sorted, FileId id) {
  constexpr std::ptrdiff_t near = 24;
  auto first = sorted.begin();
  auto last = sorted.end();
  if (last - first > 16 * near && sorted.front().id < sorted.back().id) {
    const double items_per_id = static_cast<double>(last - first) / static_cast<double>(sorted.back().id - first->id);
    const auto closer = [&](auto from) {
      const double place = static_cast<double>(from - first) + static_cast<double>(id - from->id) * items_per_id;
      return first +
             static_cast<std::ptrdiff_t>(std::clamp<double>(place, near, static_cast<double>(last - first - near - 1)));
    };
    const auto guess = closer(closer(first));
    if (guess[-near].id < id) first = guess - near;
    if (guess[near].id >= id) last = guess + near + 1;
  }
  const auto found = std::ranges::lower_bound(first, last, id, {}, &Item::id);
  return found != last && found->id == id ? &*found : nullptr;
}

/// Sorts by an id that is not negative. A scene's objects are mostly in order already, and a prefab's not at all.
template <class Item, class Key = std::identity>
void sort_by_id(std::vector<Item>& items, Key key = {}) {
  const auto unsorted = std::ranges::is_sorted_until(items, {}, key);
  if (unsorted == items.end()) return;
  if (!std::ranges::is_sorted(unsorted, items.end(), {}, key)) bucket_sort(std::span(unsorted, items.end()), key);
  std::ranges::inplace_merge(items, unsorted, {}, key);
}

}  // namespace aaslint::unity
