#include "core/analysis/reach.hpp"

#include <algorithm>

#include "core/model/vrchat_parts.hpp"

namespace aaslint {

std::set<std::string> names_in(const Animator& animator) {
  std::set<std::string> names;
  for (const Parameter& parameter : animator.parameters) names.insert(parameter.name);
  for (const graph::Graph& graph : animator.graphs) names.insert(graph.names.begin(), graph.names.end());
  return names;
}

std::vector<const Animator*> animators_of(const Avatar& avatar) {
  std::vector<const Animator*> animators{avatar.animator.get()};
  for (const auto& merged : avatar.simple_aas_controllers) animators.push_back(merged.get());
  if (const vrchat::Parts* parts = avatar.vrchat_parts.get()) {
    const auto add_slots = [&](const std::vector<vrchat::Slot>& slots) {
      for (const vrchat::Slot& slot : slots) animators.push_back(slot.controller.get());
    };
    if (parts->descriptor) {
      add_slots(parts->descriptor->base_slots);
      add_slots(parts->descriptor->special_slots);
    }
    for (const vrchat::MergeAnimator& merge : parts->modular_avatar.merges) animators.push_back(merge.controller.get());
    for (const vrchat::FuryFeature& feature : parts->fury) {
      if (const auto* full = std::get_if<vrchat::FullController>(&feature.content)) add_slots(full->controllers);
    }
  }
  std::erase(animators, nullptr);
  return animators;
}

bool has_tools(const Avatar& avatar) {
  return !avatar.simple_aas_controllers.empty() || (avatar.vrchat_parts && avatar.vrchat_parts->converter) ||
         std::ranges::count(avatar.blind_spots, BlindSpot::Kind::upload_tool, &BlindSpot::kind) > 0;
}

}  // namespace aaslint
