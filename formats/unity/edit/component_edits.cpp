#include "formats/unity/edit/component_edits.hpp"

#include <algorithm>

namespace aaslint::unity {
namespace {

/// What the field's name must be followed by to give each parameter that it stands for: the declared ones, if any are.
std::vector<std::string_view> declared_suffixes(const NameField& field, const std::set<std::string_view>& declared) {
  const auto all = suffixes_of(field.control.value_or(MenuType::toggle));
  std::vector<std::string_view> suffixes(all.begin(), all.end());
  if (all.size() > 1)
    std::erase_if(suffixes,
                  [&](std::string_view suffix) { return !declared.contains(field.name + std::string(suffix)); });
  if (suffixes.empty()) suffixes.assign(all.begin(), all.end());
  return suffixes;
}

/// Nothing unless all of the field's parameters are renamed alike.
std::optional<std::string> new_name(const NameField& field, std::span<const std::string_view> suffixes,
                                    const ChangeIndex& changes) {
  if (const std::string* name = field.control ? value_for(changes.controls, field.name) : nullptr) return *name;
  std::optional<std::string> stem;
  for (const std::string_view suffix : suffixes) {
    const std::string* name = value_for(changes.names, field.name + std::string(suffix));
    if (name == nullptr || !name->ends_with(suffix)) return std::nullopt;
    if (!stem) stem = name->substr(0, name->size() - suffix.size());
    if (*name != *stem + std::string(suffix)) return std::nullopt;
  }
  return stem;
}

}  // namespace

PropertyEdits edits_for(const SavedComponent& component, const ChangeIndex& changes,
                        const std::set<std::string_view>& declared) {
  PropertyEdits edits;
  for (const NameField& field : component.names) {
    const auto set = [&](const std::string& path, std::string_view text) {
      edits[path] = {PropertyValue{std::string(text)}, field.path};
    };
    const std::vector<std::string_view> suffixes = declared_suffixes(field, declared);
    const auto is_removed = [&](std::string_view suffix) {
      return changes.removed.contains(field.name + std::string(suffix));
    };
    if (const auto name = new_name(field, suffixes, changes)) set(field.path, *name);
    if (const ParameterType* type = field.type_path.empty() ? nullptr : value_for(changes.types, field.name)) {
      if (const std::string_view number = number_of(*type, field.type_numbers); !number.empty())
        set(field.type_path, number);
    }
    if (!std::ranges::all_of(suffixes, is_removed)) continue;
    if (field.entry.empty()) {
      set(field.path, field.none);
    } else {
      edits[field.entry] = {std::nullopt, field.path};
    }
  }
  return edits;
}

}  // namespace aaslint::unity
