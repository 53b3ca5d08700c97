#include "formats/unity/edit/property_values.hpp"

#include <fmt/format.h>

#include <charconv>
#include <cstdint>
#include <iterator>

#include "core/text/number.hpp"
#include "formats/unity/components/name_field.hpp"
#include "formats/unity/edit/spelling.hpp"

namespace aaslint::unity {
namespace {

constexpr std::string_view item_lead = ".Array.data[";
constexpr std::size_t int_digits = 8;

struct ItemStep {
  std::string_view list;
  std::size_t index = 0;
  std::string_view rest;
};

/// The first item that the path goes through, after `from` characters.
std::optional<ItemStep> next_item(std::string_view path, std::size_t from = 0) {
  const std::size_t lead = path.find(item_lead, from);
  const std::size_t end = path.find(']', lead);
  if (end == std::string_view::npos) return std::nullopt;
  const std::size_t digits = lead + item_lead.size();
  const auto index = parse_number<std::size_t>(path.substr(digits, end - digits));
  return index ? std::optional(ItemStep{path.substr(0, lead), *index, path.substr(end + 1)}) : std::nullopt;
}

std::string size_path(std::string_view list) { return fmt::format("{}.Array.size", list); }

std::size_t size_of(const PropertyValues& values, std::string_view list) {
  const auto size = values.find(size_path(list));
  return size == values.end() ? 0 : parse_number<std::size_t>(size->second.text).value_or(0);
}

struct Flattener {
  void add(const Element& element, const std::string& path) {
    if (element.kind == Element::Kind::map) {
      for (const Element& field : element.children) add(field, path.empty() ? field.key : path + '.' + field.key);
    } else if (element.kind == Element::Kind::list) {
      values[size_path(path)] = {std::to_string(element.children.size())};
      for (std::size_t i = 0; i < element.children.size(); ++i) add(element.children[i], item_path(path, i));
    } else if (path == element.key && int_lists.find(' ' + path + '#') != std::string_view::npos) {
      values[size_path(path)] = {std::to_string(element.text.size() / int_digits)};
      for (std::size_t i = 0; i < element.text.size() / int_digits; ++i) {
        std::uint32_t bytes = 0;
        std::from_chars(&element.text[i * int_digits], &element.text[(i + 1) * int_digits], bytes, 16);
        values[item_path(path, i)] = {std::to_string(static_cast<std::int32_t>(__builtin_bswap32(bytes)))};
      }
    } else {
      values[path] = value_of(element, draft);
    }
  }

  std::string_view int_lists;
  const Draft& draft;
  PropertyValues values;
};

/// Follows keys that dots join.
const Element& descend(const Element& block, std::string_view keys) {
  if (keys.starts_with('.')) keys.remove_prefix(1);
  const std::string_view key = keys.substr(0, keys.find('.'));
  return keys.empty() ? block : descend(block[key], keys.substr(key.size()));
}

}  // namespace

std::string PropertyValue::spelt() const { return reference ? spell(*reference, reference_type) : spell(text); }

PropertyValue PropertyValue::zero() const {
  if (reference) return {.reference = Reference{}};
  return {parse_number<double>(text) ? "0" : ""};
}

PropertyValue value_of(const Element& element, const Draft& draft) {
  if (element.kind != Element::Kind::reference) return {element.text};
  if (element.reference.guid.empty()) return {"", element.reference, 2, element.reference.is_null() ? nullptr : &draft};
  return {"", element.reference, draft.original()[element.value.end - 2] - '0'};
}

PropertyValues values_of(const Element& component, std::string_view int_lists, const Draft& draft) {
  Flattener flattener{int_lists, draft};
  flattener.add(component, "");
  return std::move(flattener.values);
}

bool is_within_lists(const PropertyValues& values, std::string_view path) {
  for (auto step = next_item(path); step; step = next_item(path, path.size() - step->rest.size())) {
    if (step->index >= size_of(values, step->list)) return false;
  }
  return true;
}

void write_property(Draft& draft, const Element& component, std::string_view path,
                    const std::optional<PropertyValue>& value) {
  const auto step = next_item(path);
  if (!step) {
    const std::size_t key = path.rfind('.') + 1;
    if (value) draft.set(descend(component, path.substr(0, key)), path.substr(key), value->spelt());
    return;
  }
  const Element& list = descend(component, step->list);
  if (list.kind == Element::Kind::scalar && value && (step->index + 1) * int_digits <= list.text.size()) {
    const std::size_t start = list.value.begin + step->index * int_digits;
    const auto number = static_cast<std::uint32_t>(parse_number<int>(value->text).value_or(0));
    return draft.replace({start, start + int_digits}, fmt::format("{:08x}", __builtin_bswap32(number)));
  }
  if (step->index >= list.children.size()) return;
  const Element& item = list.children[step->index];
  if (!step->rest.empty()) return write_property(draft, item, step->rest, value);
  if (value) return draft.replace(item.value, value->spelt());
  draft.erase(item);
}

void Erasures::add(std::string_view item) {
  if (const auto step = next_item(item)) by_list_[std::string(step->list)].insert(step->index);
}

std::optional<std::string> Erasures::moved(const std::string& path) const {
  const auto step = next_item(path);
  const auto list = step ? by_list_.find(step->list) : by_list_.end();
  if (!step || list == by_list_.end()) return path;
  const std::set<std::size_t>& erased = list->second;
  if (erased.contains(step->index)) return std::nullopt;
  return item_path(step->list, step->index - std::distance(erased.begin(), erased.lower_bound(step->index)))
      .append(step->rest);
}

PropertyValues Erasures::applied_to(PropertyValues values) const {
  if (by_list_.empty()) return values;
  PropertyValues left;
  for (auto& [path, value] : values) {
    if (auto new_path = moved(path)) left.emplace(std::move(*new_path), std::move(value));
  }
  for (const auto& [list, erased] : by_list_)
    left[size_path(list)] = {std::to_string(size_of(left, list) - erased.size())};
  return left;
}

}  // namespace aaslint::unity
