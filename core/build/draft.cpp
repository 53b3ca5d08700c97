#include "core/build/draft.hpp"

#include <algorithm>

namespace aaslint::build {

Draft::Draft(const vrchat::Parts& saved, Guesses answers)
    : parts(saved),
      settings(saved.converter.value_or(vrchat::Converter{})),
      guesses(std::move(answers)),
      contacts(saved.contacts) {
  using enum vrchat::LayerType;
  if (!parts.descriptor) {
    for (const vrchat::LayerType type : {base, additive, gesture, action, fx, sitting, t_pose, ik_pose})
      slots.push_back({type});
    base_slot_count = 5;
    return;
  }
  const vrchat::Descriptor& descriptor = *parts.descriptor;
  base_slot_count = descriptor.base_slots.size();
  // The other tools follow an override controller, and leave a plain one in its slot.
  const bool rebuilt = runs_modular_avatar() || runs_vrcfury();
  for (const auto* list : {&descriptor.base_slots, &descriptor.special_slots}) {
    for (const vrchat::Slot& slot : *list) {
      slots.push_back({slot.type,
                       slot.controller ? Controller::of(slot.controller, none, runs_modular_avatar()) : Controller{},
                       slot.is_default || !slot.controller, slot.is_override && !rebuilt});
    }
  }
  if (!descriptor.parameters) return;
  for (const vrchat::ExpressionParameter& row : *descriptor.parameters) expressions.add({row});
}

Controller* Draft::controller_in(vrchat::LayerType type) {
  const auto slot = std::ranges::find(slots, type, &DraftSlot::type);
  return slot == slots.end() ? nullptr : &slot->controller;
}

int Draft::vrchat_bits() const {
  int bits = 0;
  for (const Expression& expression : expressions) bits += expression.bits();
  return bits;
}

void Draft::cannot_see(BlindSpot::Kind kind, std::string clause, Index object, const Location& where) {
  if (!blind_spots.empty() && blind_spots.back().name == clause) return;
  blind_spots.push_back({kind, std::move(clause), parts.objects[object == none ? 0 : object].name, where});
}

std::string path_of(const vrchat::Parts& parts, Index object) {
  if (object == none || parts.objects[object].parent == none) return "";
  const vrchat::Object& own = parts.objects[object];
  if (parts.objects[own.parent].parent == none) return own.name;
  return path_of(parts, own.parent).append("/").append(own.name);
}

}  // namespace aaslint::build
