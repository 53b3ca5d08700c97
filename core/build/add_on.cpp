#include "core/build/add_on.hpp"

#include "core/runtime/core_names.hpp"
#include "core/text/name_map.hpp"

namespace aaslint::build {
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

void adopt_prediction(Avatar& avatar, const Prediction& added) {
  // VRChat's figure would be the add-on's alone.
  if (!avatar.prediction) avatar.prediction = Prediction{added.tool, added.converter};
  avatar.prediction->bits_below += added.bits_below;
  avatar.prediction->bits_above += added.bits_above;
  append(avatar.prediction->notes, added.notes);
}

Animator merged(Animator animator, const Animator& added, const std::string& origin) {
  NameMap<std::size_t, std::string> known;
  for (std::size_t i = 0; i < animator.parameters.size(); ++i) known.emplace(animator.parameters[i].name, i);
  for (const Parameter& parameter : added.parameters) {
    // The stock names that the converter starts from are no part of a converted add-on.
    if (parameter.provenance && !parameter.where.file && find_engine_name(parameter.name) != nullptr) continue;
    if (known.emplace(parameter.name, animator.parameters.size()).second) {
      Parameter& appended = animator.parameters.emplace_back(parameter);
      if (!appended.provenance) appended.origin = origin;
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
  if (add_on.prediction) adopt_prediction(avatar, *add_on.prediction);
  avatar.animator = std::make_shared<const Animator>(merged(*avatar.animator, *add_on.animator, add_on.name));
  NameSet<std::string> controls;
  for (const MenuEntry& entry : avatar.menu) controls.insert(entry.machine_name);
  for (const MenuEntry& entry : add_on.menu) {
    if (!controls.contains(entry.machine_name)) avatar.menu.push_back(entry);
  }
  append(avatar.component_uses, add_on.component_uses);
  append(avatar.blind_spots, add_on.blind_spots);
  if (add_on.bare) avatar.blind_spots.push_back(for_its_names({BlindSpot::Kind::bare_controller}, *add_on.animator));
  append(avatar.problems, add_on.problems);
}

}  // namespace aaslint::build
