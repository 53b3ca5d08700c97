#include "core/build/add_on.hpp"

#include <tsl/robin_map.h>
#include <tsl/robin_set.h>

#include "core/runtime/registry.hpp"

namespace aaslint {
namespace {

template <class Item>
void append(std::vector<Item>& to, const std::vector<Item>& from) {
  to.insert(to.end(), from.begin(), from.end());
}

Animator merged(Animator animator, const Animator& added, bool bare) {
  tsl::robin_map<std::string, std::size_t> known;
  for (std::size_t i = 0; i < animator.parameters.size(); ++i) known.emplace(animator.parameters[i].name, i);
  for (const Parameter& parameter : added.parameters) {
    if (known.emplace(parameter.name, animator.parameters.size()).second) {
      animator.parameters.push_back(parameter);
    } else if (Parameter& own = animator.parameters[known[parameter.name]]; own.type == parameter.type) {
      own.curve_controlled = own.curve_controlled || parameter.curve_controlled;
    }
    if (bare) animator.parameters[known[parameter.name]].from_bare_add_on = true;
  }
  animator.is_stock = false;
  animator.has_states = animator.has_states && added.has_states;
  append(animator.uses, added.uses);
  append(animator.unread_motions, added.unread_motions);
  append(animator.vrchat_behaviours, added.vrchat_behaviours);
  append(animator.twin_assets, added.twin_assets);
  append(animator.problems, added.problems);
  return animator;
}

}  // namespace

void merge_add_on(Avatar& avatar, const Avatar& add_on) {
  if (!avatar.animator->read) return;
  if (!avatar.requested_before_add_ons)
    avatar.requested_before_add_ons = Registry(avatar.animator->parameters, {}).budget().requested;
  avatar.animator = std::make_shared<const Animator>(merged(*avatar.animator, *add_on.animator, add_on.bare));
  tsl::robin_set<std::string> controls;
  for (const MenuEntry& entry : avatar.menu) controls.insert(entry.machine_name);
  for (const MenuEntry& entry : add_on.menu) {
    if (!controls.contains(entry.machine_name)) avatar.menu.push_back(entry);
  }
  append(avatar.component_uses, add_on.component_uses);
  append(avatar.upload_tools, add_on.upload_tools);
  append(avatar.lua_scripts, add_on.lua_scripts);
  append(avatar.absent_prefabs, add_on.absent_prefabs);
  append(avatar.problems, add_on.problems);
}

}  // namespace aaslint
