#include <algorithm>
#include <cmath>
#include <set>

#include "core/build/steps.hpp"

namespace aaslint::build {
namespace {

/// For each menu item, whether a reactive component answers to it.
std::vector<bool> items_with_reactions(const vrchat::Parts& parts) {
  const std::vector<Index> item_on = by_object(parts, parts.modular_avatar.items);
  std::vector<bool> answered(parts.modular_avatar.items.size());
  for (const vrchat::Reaction& reaction : parts.modular_avatar.reactions) {
    Index object = reaction.object;
    while (object != none && item_on[object] == none && parts.objects[object].active)
      object = parts.objects[object].parent;
    if (object != none && item_on[object] != none) answered[item_on[object]] = true;
  }
  return answered;
}

/// The menu items that set one parameter.
struct ItemGroup {
  std::string name;
  std::vector<Index> members;
};

double lowest_free(const std::set<double>& taken, double from) {
  while (taken.contains(from)) ++from;
  return from;
}

double default_of(const ItemGroup& group, const std::vector<vrchat::MenuItem>& items, const Expression* declared,
                  const std::set<double>& manual_values) {
  if (declared != nullptr && declared->default_value != 0) return declared->default_value;
  for (const Index member : group.members) {
    if (items[member].is_default && !items[member].automatic_value) return items[member].control.value;
  }
  if (group.members.size() == 1 && items[group.members.front()].is_default) return 1;
  return lowest_free(manual_values, 0);
}

void settle(const ItemGroup& group, Draft& draft) {
  const std::vector<vrchat::MenuItem>& items = draft.parts.modular_avatar.items;
  const Expression* declared = draft.expressions.find(group.name);
  std::set<double> taken;
  for (const Index member : group.members) {
    if (!items[member].automatic_value) taken.insert(std::trunc(items[member].control.value));
  }
  Expression expression{{group.name, ParameterType::boolean, std::trunc(default_of(group, items, declared, taken)),
                         false, items[group.members.front()].control.where},
                        Provenance::Sync::menu_item};
  taken.insert(expression.default_value);
  const bool only_one_value = declared != nullptr && declared->type != ParameterType::integer;
  double next = 0;
  for (const Index member : group.members) {
    const vrchat::MenuItem& item = items[member];
    double& value = draft.item_controls[member].value;
    if (item.automatic_value && item.is_default) value = expression.default_value;
    if (item.automatic_value && !item.is_default) value = only_one_value ? 1 : (next = lowest_free(taken, next + 1));
    if (value < 0 || std::abs(value - std::round(value)) > 0.01) expression.type = ParameterType::floating;
    if (value > 1 && expression.type == ParameterType::boolean) expression.type = ParameterType::integer;
    expression.synced = expression.synced || item.synced;
  }
  draft.expressions.add(std::move(expression));
}

}  // namespace

void modular_items(Draft& draft) {
  const std::vector<vrchat::MenuItem>& items = draft.parts.modular_avatar.items;
  const std::vector<bool> answered = items_with_reactions(draft.parts);
  NamedList<ItemGroup> groups;
  for (Index i = 0; i < items.size(); ++i) {
    const Index object = items[i].object;
    vrchat::Control& control = draft.item_controls.emplace_back(items[i].control);
    control.parameter = draft.names.at(object, control.parameter);
    for (std::string& axis : control.axes) axis = draft.names.at(object, axis);
    if (control.parameter.empty() && control.is_switch() && answered[i]) {
      control.parameter =
          private_name("__MA/AutoParam/" + draft.parts.objects[object].name, path_of(draft.parts, object));
    }
    if (!control.parameter.empty()) groups.add({control.parameter}).members.push_back(i);
  }
  for (const ItemGroup& group : groups) settle(group, draft);
}

}  // namespace aaslint::build
