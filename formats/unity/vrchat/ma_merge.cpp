#include "formats/unity/vrchat/parts_reader.hpp"

namespace aaslint::unity::components {

void read_merge_animator(const Placed& component, PartsReader& reader) {
  vrchat::Slot slot = reader.slot(origin_of(component["animator"]), component["layerType"], vrchat::LayerType::fx);
  if (!slot.controller) return;
  reader.parts.modular_avatar.merges.push_back({reader.object(component), std::move(slot.controller), slot.type,
                                                component["mergeAnimatorMode"].integer() == 1, false,
                                                component.where()});
}

void read_merge_blend_tree(const Placed& component, PartsReader& reader) {
  const Value motion = component["BlendTree"];
  if (motion.reference().is_null()) return;
  reader.parts.modular_avatar.merges.push_back({reader.object(component),
                                                reader.scope.animators.playing(origin_of(motion)),
                                                vrchat::LayerType::fx, false, true, component.where()});
}

const ComponentType ma_merge_animator{
    .name = "MA Merge Animator",
    .scripts = {{"1bb122659f724ebf85fe095ac02dc339"_guid}},
    .telltales = {"layerType", "pathMode"},
    .fields = "animator layerType mergeAnimatorMode deleteAttachedAnimator",
    .roots = Roots::add_on,
    .needs_order = true,
    .expect_whole = [](const Document& saved, const Property&) { saved.expect_if_last("layerType"); },
};

const ComponentType ma_merge_blend_tree{
    .name = "MA Merge Blend Tree",
    .scripts = {{"229dd561ca024a6588e388160921a70f"_guid}},
    .fields = "BlendTree",
    .roots = Roots::add_on,
    .needs_order = true,
    .expect_whole = [](const Document& saved, const Property&) { saved.expect_if_last("BlendTree"); },
};

}  // namespace aaslint::unity::components
