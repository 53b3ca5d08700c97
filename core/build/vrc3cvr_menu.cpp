#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>

#include "core/build/steps.hpp"

namespace aaslint::build {
namespace {

struct MenuUse {
  const PlacedControl* placed = nullptr;
  std::string title;

  [[nodiscard]] std::string label() const { return placed->folder + title; }
  [[nodiscard]] bool is_button() const { return placed->control.type == vrchat::Control::Type::button; }
};

/// The first control that sets a parameter to each value.
struct MenuUses {
  std::string name;
  MenuUse first;
  std::map<double, MenuUse> by_value;
};

std::string axis_title(const vrchat::Control& control, std::size_t axis) {
  static constexpr std::array<std::string_view, 2> two{"Horizontal", "Vertical"};
  static constexpr std::array<std::string_view, 4> four{"Up", "Right", "Down", "Left"};
  if (control.type == vrchat::Control::Type::radial) return control.name;
  const bool has_two = control.type == vrchat::Control::Type::two_axes;
  const std::size_t label = has_two ? 1 - axis : axis;
  const bool labelled = label < control.labels.size() && !control.labels[label].empty();
  const std::string_view word = has_two ? two.at(axis) : four.at(axis);
  return fmt::format("{} {}", control.name, labelled ? std::string_view(control.labels[label]) : word);
}

NamedList<MenuUses> uses_of(const std::vector<PlacedControl>& controls) {
  NamedList<MenuUses> all;
  for (const PlacedControl& placed : controls) {
    const auto note = [&](const std::string& name, std::optional<double> value, const std::string& title) {
      if (name.empty()) return;
      MenuUses& uses = all.add({name, {&placed, title}});
      if (value && !std::isnan(*value)) uses.by_value.try_emplace(*value, MenuUse{&placed, title});
    };
    const vrchat::Control& control = placed.control;
    if (control.type == vrchat::Control::Type::submenu) continue;
    if (control.is_switch()) note(control.parameter, control.value, control.name);
    if (!control.is_switch()) note(control.parameter, 1, control.name + " Changing");
    for (std::size_t axis = 0; axis < control.axes.size(); ++axis)
      note(control.axes[axis], std::nullopt, axis_title(control, axis));
  }
  return all;
}

std::string last_part(const std::string& label) { return label.substr(label.rfind('/') + 1); }

/// With its closing slash.
std::string_view shared_folder(const MenuUses& uses) {
  std::string_view shared = uses.by_value.begin()->second.placed->folder;
  for (const auto& [value, use] : uses.by_value) {
    shared = {shared.begin(), std::ranges::mismatch(shared, use.placed->folder).in1};
    shared = shared.substr(0, shared.rfind('/') + 1);
  }
  return shared;
}

class EntryMaker {
 public:
  EntryMaker(const Expression& expression, const MenuUses& uses, Draft& draft)
      : expression_(expression), uses_(uses), draft_(draft) {}

  void make() {
    const std::map<double, MenuUse>& by_value = uses_.by_value;
    const double initial = expression_.default_value;
    if (expression_.type == ParameterType::floating) return add_direct(MenuType::slider, uses_.first, initial);
    if (expression_.type == ParameterType::boolean) {
      if (by_value.empty()) return add_direct(MenuType::toggle, uses_.first, initial != 0 ? 1 : 0);
      return add_direct(MenuType::toggle, by_value.contains(1) ? by_value.at(1) : by_value.rbegin()->second,
                        initial != 0 ? 1 : 0);
    }
    if (by_value.empty()) return;
    if (by_value.size() == 1 && by_value.contains(1))
      return add_direct(MenuType::toggle, by_value.at(1), initial == 1 ? 1 : 0);
    draft_.settings.splits_int_menus ? add_split() : add_dropdown();
  }

 private:
  MenuEntry& add_entry(MenuType type, const MenuUse& use, const std::string& machine_name, double initial) {
    return draft_.menu.emplace_back(MenuEntry{.label = draft_.settings.full_labels ? use.label() : last_part(use.title),
                                              .machine_name = machine_name,
                                              .type = type,
                                              .defaults = std::array<double, 3>{initial},
                                              .where = use.placed->control.where});
  }

  void add_direct(MenuType type, const MenuUse& use, double initial) {
    add_entry(type, use, expression_.name, initial);
    if (use.is_button()) draft_.button_parameters.insert(expression_.name);
  }

  void add_selector(const std::string& name, ParameterType type, double initial, const MenuUse& use) {
    const Declared* real = draft_.merged.parameters.find(expression_.name);
    draft_.selectors.add({name, type, initial, use.placed->control.where, real != nullptr ? real->object : none});
  }

  void drive_real(double value, const MenuUse& use) {
    draft_.merged.add_write(expression_.name, Actor::built_layer, Values::exactly(value), use.title,
                            use.placed->control.where);
  }

  void add_split() {
    drive_real(0, uses_.first);
    for (const auto& [value, use] : uses_.by_value) {
      const double whole = std::trunc(value);
      const std::string name =
          fmt::format("#{}_{}{}", expression_.name, format_value(whole), use.is_button() ? impulse_suffix : "");
      if (draft_.selectors.contains(name)) continue;
      const double initial = std::trunc(expression_.default_value) == whole ? 1 : 0;
      add_entry(MenuType::toggle, use, name, initial);
      add_selector(name, ParameterType::boolean, initial, use);
      drive_real(whole, use);
    }
  }

  void add_dropdown() {
    const std::string_view folder = shared_folder(uses_);
    std::map<double, std::string> options;
    bool all_buttons = true;
    for (const auto& [value, use] : uses_.by_value) {
      options.try_emplace(std::trunc(value),
                          draft_.settings.full_option_names ? use.label().substr(folder.size()) : last_part(use.title));
      all_buttons = all_buttons && use.is_button();
    }
    options.try_emplace(0, "---");
    if (all_buttons) draft_.button_parameters.insert(expression_.name);
    const auto chosen = options.find(std::trunc(expression_.default_value));
    const double initial = chosen == options.end() ? 0 : static_cast<double>(std::distance(options.begin(), chosen));

    std::string name = expression_.name;
    if (options.begin()->first != 0 || options.rbegin()->first != static_cast<double>(options.size() - 1)) {
      name = fmt::format("#{}Idx{}", name, all_buttons && draft_.settings.marks_buttons ? impulse_suffix : "");
      add_selector(name, ParameterType::integer, initial, uses_.first);
      for (const auto& [value, title] : options) drive_real(value, uses_.first);
    }
    MenuEntry& entry = add_entry(MenuType::dropdown, uses_.first, name, initial);
    entry.label = folder.substr(0, folder.empty() ? 0 : folder.size() - 1);
    std::vector<std::string>& titles = entry.options.emplace();
    for (auto& [value, title] : options) titles.push_back(std::move(title));
  }

  const Expression& expression_;
  const MenuUses& uses_;
  Draft& draft_;
};

}  // namespace

void vrc3cvr_menu(Draft& draft) {
  NamedList<MenuUses> all = uses_of(draft.controls);
  std::vector<std::pair<const MenuUses*, std::size_t>> order;
  for (const Expression& expression : draft.expressions) {
    const MenuUses* uses = all.find(expression.name);
    if (uses != nullptr) EntryMaker(expression, *uses, draft).make();
    while (order.size() < draft.menu.size()) order.emplace_back(uses, order.size());
  }
  if (!draft.settings.keeps_menu_order) return;
  // The uses lie in memory in the order in which the walk met them.
  std::ranges::sort(order);
  std::vector<MenuEntry> entries = std::exchange(draft.menu, {});
  for (const auto& [uses, place] : order) draft.menu.push_back(std::move(entries[place]));
}

}  // namespace aaslint::build
