#include <algorithm>

#include "formats/unity/components/writer.hpp"
#include "formats/unity/vrchat/parts_reader.hpp"

namespace aaslint::unity::components {
namespace {

void expect_whole_descriptor(const Document& document, const Property& descriptor) {
  document.expect_if_last("specialAnimationLayers");
  expect_whole_list(document, descriptor, "specialAnimationLayers", "isDefault");
}

std::vector<vrchat::Slot> read_slots(const Value& list, PartsReader& reader) {
  std::vector<vrchat::Slot> slots;
  for (const Value& layer : list.items()) {
    slots.push_back(reader.slot(origin_of(layer["animatorController"]), layer["type"], vrchat::LayerType::base));
    slots.back().is_default = layer["isDefault"].flag();
  }
  return slots;
}

/// A finished conversion often leaves the descriptor behind, and what that refers to no longer matters.
bool is_remnant(const AvatarScope& scope) {
  const Avatar& avatar = scope.avatar;
  return scope.root_component().is(cvr_avatar) && !(avatar.menu.empty() && avatar.animator->is_stock) &&
         std::ranges::none_of(scope.parts(), [](const Placed* part) { return part->is(vrc3cvr); });
}

}  // namespace

void read_descriptor(const Placed& component, PartsReader& reader) {
  if (!reader.scope.is_root(component.lineage) || reader.parts.descriptor || is_remnant(reader.scope)) return;
  vrchat::Descriptor& descriptor = reader.parts.descriptor.emplace(vrchat::Descriptor{.where = component.where()});
  reader.guarded([&] { descriptor.parameters = reader.parameter_list(origin_of(component["expressionParameters"])); });
  descriptor.menu = reader.menu(origin_of(component["expressionsMenu"]));
  descriptor.base_slots = read_slots(component["baseAnimationLayers"], reader);
  descriptor.special_slots = read_slots(component["specialAnimationLayers"], reader);
}

const ComponentType vrchat_descriptor{
    .name = "VRC Avatar Descriptor",
    .scripts = {{"67cc4cb7839cd3741b63733d5adf0442"_guid, 542108242}},
    .telltales = {"baseAnimationLayers", "specialAnimationLayers"},
    .fields =
        "expressionsMenu expressionParameters baseAnimationLayers{type animatorController isDefault} "
        "specialAnimationLayers{type animatorController isDefault}",
    .roots = Roots::vrchat_avatar,
    .own_paths =
        "baseAnimationLayers. specialAnimationLayers. expressionsMenu expressionParameters ViewPosition. "
        "customExpressions customizeAnimationLayers VisemeBlendShapes. customEyeLookSettings.",
    .needs_order = true,
    .expect_whole = expect_whole_descriptor,
};

}  // namespace aaslint::unity::components
