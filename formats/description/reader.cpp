#include "formats/description/reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/model/limits.hpp"
#include "core/text/blanks.hpp"
#include "core/text/spelling.hpp"
#include "formats/damage.hpp"
#include "formats/system/paths.hpp"

namespace aaslint {
namespace {

ParameterType parameter_type(const Value& value) {
  using enum ParameterType;
  const std::string word = lowercase(trimmed(value.text()));
  if (word == "float" || word == "1") return floating;
  if (word == "int" || word == "3" || word == "integer") return integer;
  if (word == "bool" || word == "4" || word == "boolean") return boolean;
  if (word == "trigger" || word == "9") return trigger;
  static constexpr std::array<std::string_view, 4> names{"float", "int", "bool", "trigger"};
  value.fail(fmt::format("The parameter type \"{}\" is unknown.", value.scalar), suggest_or_list(value.scalar, names));
}

MenuType menu_type(const Value& value) {
  // The older CCKs' names are those of the first three types.
  static constexpr std::array<std::string_view, 3> older{"GameObjectToggle", "GameObjectDropdown", "MaterialColor"};
  const std::string_view word = trimmed(value.text());
  for (std::size_t i = 0; i < menu_type_names.size(); ++i) {
    const bool is_number = word.size() == 1 && word[0] == static_cast<char>('0' + i);
    if (is_number || same_but_for_case(word, menu_type_names.at(i)) ||
        (i < older.size() && same_but_for_case(word, older.at(i))))
      return static_cast<MenuType>(i);
  }
  std::vector<std::string_view> names(menu_type_names.begin(), menu_type_names.end());
  names.insert(names.end(), older.begin(), older.end());
  value.fail(fmt::format("The menu type \"{}\" is unknown.", value.scalar), suggest_or_list(value.scalar, names));
}

Parameter read_parameter(const Value& item, const FileRef& file) {
  item.expect_keys({"name", "type", "default", "curveControlled"});
  const Value& name = item.at("name");
  Parameter parameter{name.text(), parameter_type(item.at("type")), 0, false, {file, name.line}};
  if (const Value* given = item.find("default")) parameter.default_value = convert(given->number(), parameter.type);
  if (const Value* curve = item.find("curveControlled")) parameter.curve_controlled = curve->flag();
  return parameter;
}

std::array<double, 3> read_defaults(const Value& given, MenuType type) {
  const auto suffixes = suffixes_of(type);
  std::array<double, 3> defaults{};
  if (suffixes.size() == 1) return {given.number()};
  if (given.kind == Value::Kind::map) {
    type == MenuType::color ? given.expect_keys({"r", "g", "b", "a"}) : given.expect_keys({"x", "y", "z"});
    for (std::size_t i = 0; i < suffixes.size(); ++i) defaults.at(i) = given.at(suffixes[i].substr(1)).number();
    return defaults;
  }
  const std::size_t count = given.children.size();
  if (count != suffixes.size() && !(type == MenuType::color && count == 4)) {
    given.fail(fmt::format("The default of a {} is not a list of {} numbers.", name_of(type), suffixes.size()),
               "Write one for each suffix, as in [0, 0.5, 1].");
  }
  for (std::size_t i = 0; i < suffixes.size(); ++i) defaults.at(i) = given.children[i].number();
  return defaults;
}

MenuEntry read_entry(const Value& item, const FileRef& file) {
  item.expect_keys({"name", "machineName", "type", "options", "default"});
  const Value& machine_name = item.at("machineName");
  MenuEntry entry{
      .machine_name = machine_name.text(), .type = menu_type(item.at("type")), .where = {file, machine_name.line}};
  if (const Value* label = item.find("name")) entry.label = label->text();
  if (const Value* given = item.find("default")) entry.defaults = read_defaults(*given, entry.type);
  if (const Value* options = item.find("options")) {
    if (entry.type != MenuType::dropdown)
      options->fail("Only a Dropdown has options.", "Remove them, or change the type.");
    std::vector<std::string>& names = entry.options.emplace();
    for (const Value& option : options->items()) names.push_back(option.text());
  }
  return entry;
}

std::vector<MenuEntry> read_menu(const Value& list, const FileRef& file) {
  if (list.items().size() > limits::list_items) throw list_too_long(list.line);
  std::vector<MenuEntry> menu;
  menu.reserve(list.items().size());
  for (const Value& item : list.items()) menu.push_back(read_entry(item, file));
  return menu;
}

void expect_description(const Value& root) {
  if (root.kind == Value::Kind::null)
    root.fail("This file is empty.", "Write a description in it, or make one with `aaslint export`.");
  if (root.kind != Value::Kind::map)
    root.fail("This file is not a description.", "A description starts with the key \"parameters\".");
  root.expect_version_1();
  if (root.find("avatars") != nullptr)
    root.fail("This file is a report, not a description.", "Compare with it using `aaslint diff`.");
  root.expect_keys({"$schema", "schemaVersion", "name", "exact", "parameters", "settings"});
}

}  // namespace

Avatar read_description(const Value& root, const FileRef& file) {
  expect_description(root);
  Animator animator{.blind_spots = {{BlindSpot::Kind::description}}};
  const Value& parameters = root.at("parameters");
  if (parameters.kind == Value::Kind::null)
    parameters.fail("\"parameters\" has no value.", "List the parameters below it, or write [] for none.");
  animator.parameters.reserve(parameters.items().size());
  for (const Value& item : parameters.items()) animator.parameters.push_back(read_parameter(item, file));
  if (const Value* exact = root.find("exact"); exact != nullptr && !exact->flag()) {
    animator.blind_spots.push_back({BlindSpot::Kind::inexact_description, "", "", {file, exact->line}});
  }
  std::string_view stem = file->shown == "-" ? "stdin" : paths::stem(file->shown);
  if (paths::extension(stem) == ".aas") stem = paths::stem(stem);
  const Value* name = root.find("name");
  Avatar avatar{name != nullptr ? name->text() : std::string(stem),
                {file},
                std::make_shared<const Animator>(std::move(animator))};
  avatar.kind = AvatarKind::description;
  if (const Value* settings = root.find("settings")) avatar.menu = read_menu(*settings, file);
  return avatar;
}

std::vector<MenuEntry> read_settings(const Value& root, const FileRef& file) {
  expect_description(root);
  return read_menu(root.at("settings"), file);
}

}  // namespace aaslint
