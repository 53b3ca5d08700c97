#include "core/build/steps.hpp"

namespace aaslint::build {
namespace {

Controller renamed_copy(const vrchat::MergeAnimator& merge, const ModularNames& names) {
  Controller copy = Controller::of(merge.controller, merge.object, true);
  if (merge.is_blend_tree) {
    for (const graph::Graph& graph : copy.graphs) {
      for (const graph::Motion& motion : graph.motions) {
        if (motion.kind != graph::Motion::Kind::tree) continue;
        for (const graph::Name& read : graph.names_of(motion)) {
          const std::string& name = graph.text(read);
          if (!name.empty())
            copy.parameters.add({name, ParameterType::floating, 0, graph.where(read.where), merge.object, {name}});
        }
      }
    }
  }
  if (names.reach(merge.object)) copy.rename([&](const std::string& name) { return names.at(merge.object, name); });
  return copy;
}

void merge_into_slot(const vrchat::MergeAnimator& merge, Draft& draft) {
  Controller* slot = draft.controller_in(merge.layer);
  if (slot == nullptr) return;
  slot->append(renamed_copy(merge, draft.names), [&](Declared& earlier, const Declared& later) {
    earlier.widen(ParameterType::floating,
                  merge.is_blend_tree ? Provenance::Widening::blend_tree : Provenance::Widening::type_clash,
                  later.where);
  });
}

void empty_replaced_slots(Draft& draft) {
  tsl::robin_set<vrchat::LayerType> replaced;
  for (const vrchat::MergeAnimator& merge : draft.parts.modular_avatar.merges) {
    if (!merge.replaces) continue;
    if (!replaced.insert(merge.layer).second) {
      draft.cannot_see(BlindSpot::Kind::failing_build, "two of Modular Avatar's Merge Animators replace the same layer",
                       merge.object, merge.where);
    }
    if (Controller* slot = draft.controller_in(merge.layer)) *slot = {};
  }
}

}  // namespace

void modular_defaults(Draft& draft) {
  if (!draft.parts.descriptor) return;
  for (DraftSlot& slot : draft.slots) {
    if (slot.is_default) slot.controller = Controller::of(vrchat::default_controller(slot.type), none);
  }
  if (draft.parts.descriptor->parameters) return;
  for (const vrchat::ExpressionParameter& row : vrchat::default_parameters()) draft.expressions.add({row});
}

void modular_merge(Draft& draft) {
  const std::vector<vrchat::MergeAnimator>& merges = draft.parts.modular_avatar.merges;
  empty_replaced_slots(draft);
  if (Controller* fx = draft.controller_in(vrchat::LayerType::fx))
    fx->parameters.add({"__ModularAvatarInternal/One", ParameterType::floating, 1});
  // The replacing ones come before the trees, so that a Base keeps its first layer.
  const auto turn_of = [](const vrchat::MergeAnimator& merge) {
    if (merge.replaces) return 0;
    return merge.is_blend_tree ? 1 : 2;
  };
  for (const int turn : {0, 1, 2}) {
    for (const vrchat::MergeAnimator& merge : merges) {
      if (turn_of(merge) == turn) merge_into_slot(merge, draft);
    }
  }
}

}  // namespace aaslint::build
