#include "formats/unity/scene/property.hpp"

#include <algorithm>
#include <array>

#include "core/model/limits.hpp"
#include "core/text/number.hpp"
#include "formats/damage.hpp"

namespace aaslint::unity {
namespace {

/// The fields that avatar_reader.cpp and writers.cpp read, at whatever depth.
constexpr auto kept_keys = std::to_array<std::string_view>({"overrides",
                                                            "avatarUsesAdvancedSettings",
                                                            "avatarSettings",
                                                            "baseController",
                                                            "animator",
                                                            "settings",
                                                            "type",
                                                            "name",
                                                            "machineName",
                                                            "toggleSettings",
                                                            "dropDownSettings",
                                                            "materialColorSettings",
                                                            "sliderSettings",
                                                            "joystick2DSetting",
                                                            "joystick3DSetting",
                                                            "inputSingleSettings",
                                                            "inputVector2Settings",
                                                            "inputVector3Settings",
                                                            "defaultValue",
                                                            "options",
                                                            "r",
                                                            "g",
                                                            "b",
                                                            "x",
                                                            "y",
                                                            "z",
                                                            "entries",
                                                            "targetType",
                                                            "target",
                                                            "parameterName",
                                                            "applicationType",
                                                            "useAdvancedTrigger",
                                                            "settingName",
                                                            "settingValue",
                                                            "enterTasks",
                                                            "exitTasks",
                                                            "stayTasks",
                                                            "updateMethod",
                                                            "minValue",
                                                            "maxValue",
                                                            "animators",
                                                            "animatorParameters",
                                                            "animatorParameterType",
                                                            "cckVersion"});

/// The key with static storage, or an empty view.
std::string_view kept_key(std::string_view key) {
  static const auto by_length = [] {
    std::array<std::vector<std::string_view>, 32> table;
    for (const std::string_view kept : kept_keys) table.at(kept.size()).push_back(kept);
    return table;
  }();
  for (const std::string_view kept : by_length.at(key.size() < by_length.size() ? key.size() : 0)) {
    if (kept.front() == key.front() && kept == key) return kept;
  }
  return {};
}

/// A list of ints is one scalar, with eight little-endian hex digits an item.
void split_int_list(Property& list) {
  for (std::size_t at = 0; at + 8 <= list.text.size(); at += 8) {
    std::uint32_t value = 0;
    for (std::size_t byte = 0; byte < 4; ++byte) {
      std::uint8_t part = 0;
      std::from_chars(&list.text[at + 2 * byte], &list.text[at + 2 * byte] + 2, part, 16);
      value |= std::uint32_t{part} << (8 * byte);
    }
    list.children.push_back({.text = std::to_string(static_cast<std::int32_t>(value)), .line = list.line});
  }
}

void read_into(Property& property, const Node& node);

void read_field(Property& parent, std::string_view name, const Node& value) {
  const std::string_view key = kept_key(name);
  if (key.empty()) return;
  // Each menu entry stores nine blocks of mostly zeros, which read the same when left out.
  const bool is_default = key.size() == 1 || key == "defaultValue";
  if (is_default && value.source() == "0") return;
  Property child{.key = key, .line = value.line()};
  read_into(child, value);
  if (key == "animatorParameterType") split_int_list(child);
  const bool droppable = is_default || key == "options" || key.ends_with("Setting") ||
                         (key.ends_with("Settings") && !key.starts_with("avatar"));
  if (!droppable || !child.children.empty() || !child.text.empty()) parent.children.push_back(std::move(child));
}

void read_into(Property& property, const Node& node) {
  const Node::Shape shape = node.shape();
  if (shape == Node::Shape::list) {
    node.each_item([&](const Node& item) {
      if (property.children.size() == limits::list_items) throw list_too_long(item.line());
      read_into(property.children.emplace_back(Property{.line = item.line()}), item);
    });
  } else if (shape == Node::Shape::scalar) {
    property.text = node.text();
  } else if (shape == Node::Shape::flow_map && node.source().starts_with("{fileID")) {
    property.reference = node.reference();
  } else {
    node.each_field([&](std::string_view name, const Node& value) { read_field(property, name, value); });
  }
}

struct PathStep {
  enum class Kind : std::uint8_t { unknown, field, item, size };
  Kind kind = Kind::unknown;
  std::string_view key;
  std::size_t index = 0;
};

/// Takes `key`, `Array.data[i]` or `Array.size` off the front of a property path.
PathStep take_step(std::string_view& path) {
  const bool in_list = path.starts_with("Array.");
  const std::string_view word = path.substr(0, path.find('.', in_list ? 6 : 0));
  path.remove_prefix(std::min(path.size(), word.size() + 1));
  if (word == "Array.size") return {PathStep::Kind::size};
  if (constexpr std::string_view lead = "Array.data["; word.starts_with(lead) && word.ends_with(']')) {
    const auto index = parse_number<std::size_t>(word.substr(lead.size(), word.size() - lead.size() - 1));
    return index ? PathStep{PathStep::Kind::item, {}, *index} : PathStep{};
  }
  const std::string_view key = kept_key(word);
  return key.empty() ? PathStep{} : PathStep{PathStep::Kind::field, key};
}

void apply(Property& component, const Modification& change, const AssetFile* file, std::size_t& items_added) {
  const Property fresh{.modified_in = file, .line = change.line};
  Property* at = &component;
  for (std::string_view path = change.path; !path.empty();) {
    const PathStep step = take_step(path);
    std::vector<Property>& children = at->children;
    if (step.kind == PathStep::Kind::size) {
      const auto size = parse_number<std::uint64_t>(change.value);
      if (!size) throw damaged("a list's size is not a whole number", change.line);
      if (*size > limits::list_items) throw list_too_long(change.line);
      items_added += *size - std::min<std::size_t>(*size, children.size());
      if (items_added > 4 * limits::list_items) throw list_too_long(change.line);
      return children.resize(*size, fresh);
    }
    if (step.kind == PathStep::Kind::field) {
      const auto found = std::ranges::find(children.rbegin(), children.rend(), step.key, &Property::key);
      at = found != children.rend() ? &*found : &children.emplace_back(fresh);
      at->key = step.key;
    } else if (step.kind == PathStep::Kind::item && step.index < children.size()) {
      at = &children[step.index];
    } else {
      return;  // Unity keeps modifications of items that no longer exist.
    }
  }
  at->text = change.value;
  at->reference = change.reference;
  at->modified_in = file;
  at->line = change.line;
}

}  // namespace

const Property& Property::operator[](std::string_view name) const {
  static const Property absent;
  const auto found = std::ranges::find(children.rbegin(), children.rend(), name, &Property::key);
  return found == children.rend() ? absent : *found;
}

Property read_properties(const Node& fields) {
  Property component{.line = fields.line()};
  read_into(component, fields);
  return component;
}

bool is_kept_path(std::string_view path) {
  constexpr std::size_t deepest = 16;
  for (std::size_t steps = 0; steps < deepest && take_step(path).kind != PathStep::Kind::unknown; ++steps) {
    if (path.empty()) return true;
  }
  return false;
}

void modify(Property& component, std::span<const Modification> modifications, const AssetFile* file) {
  // Unity lists them in any order, but an item exists only once its list has its size: outer sizes, inner ones, values.
  std::vector<const Modification*> ordered;
  for (const Modification& change : modifications) ordered.push_back(&change);
  std::ranges::stable_sort(ordered, {}, [](const Modification* change) {
    return change->path.ends_with(".Array.size") ? std::ranges::count(change->path, '[')
                                                 : std::ptrdiff_t{limits::nesting};
  });
  std::size_t items_added = 0;
  for (const Modification* change : ordered) apply(component, *change, file, items_added);
}

}  // namespace aaslint::unity
