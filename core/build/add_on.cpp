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

/// What cannot be seen of a description or a bare controller bears only on the names that it declares.
BlindSpot for_its_names(BlindSpot spot, const Animator& added) {
  spot.only.emplace();
  for (const Parameter& parameter : added.parameters) spot.only->push_back(parameter.name);
  return spot;
}

Animator merged(Animator animator, const Animator& added) {
  tsl::robin_map<std::string, std::size_t> known;
  for (std::size_t i = 0; i < animator.parameters.size(); ++i) known.emplace(animator.parameters[i].name, i);
  for (const Parameter& parameter : added.parameters) {
    if (known.emplace(parameter.name, animator.parameters.size()).second) {
      animator.parameters.push_back(parameter);
    } else if (Parameter& own = animator.parameters[known[parameter.name]]; own.type == parameter.type) {
      own.curve_controlled = own.curve_controlled || parameter.curve_controlled;
    }
  }
  animator.is_stock = false;
  append(animator.graphs, added.graphs);
  for (const BlindSpot& spot : added.blind_spots)
    animator.blind_spots.push_back(spot.kind == BlindSpot::Kind::description ? for_its_names(spot, added) : spot);
  append(animator.twin_assets, added.twin_assets);
  append(animator.problems, added.problems);
  return animator;
}

}  // namespace

void merge_add_on(Avatar& avatar, const Avatar& add_on) {
  if (!avatar.animator->read) return;
  if (!avatar.requested_before_add_ons)
    avatar.requested_before_add_ons = Registry(*avatar.animator, {}).budget().requested;
  avatar.animator = std::make_shared<const Animator>(merged(*avatar.animator, *add_on.animator));
  tsl::robin_set<std::string> controls;
  for (const MenuEntry& entry : avatar.menu) controls.insert(entry.machine_name);
  for (const MenuEntry& entry : add_on.menu) {
    if (!controls.contains(entry.machine_name)) avatar.menu.push_back(entry);
  }
  append(avatar.component_uses, add_on.component_uses);
  append(avatar.blind_spots, add_on.blind_spots);
  if (add_on.bare) avatar.blind_spots.push_back(for_its_names({BlindSpot::Kind::bare_controller}, *add_on.animator));
  append(avatar.problems, add_on.problems);
}

}  // namespace aaslint
