#include "core/build/unconverted.hpp"

#include <algorithm>

#include "core/build/convert.hpp"
#include "core/runtime/registry.hpp"

namespace aaslint::build {
namespace {

bool declares_something(const vrchat::Slot& slot) {
  return slot.controller && slot.controller->controller ? !slot.controller->parameters.empty()
                                                        : slot.controller && !slot.controller->read;
}

/// The components that would give a controller new parameters.
std::vector<Unconverted::Part> adding_components(const vrchat::Parts& parts) {
  std::vector<Unconverted::Part> found;
  const auto add = [&](std::string_view what, vrchat::Index object, const Location& where) {
    found.push_back({std::string(what), parts.objects[object].name, where});
  };
  const vrchat::ModularAvatar& modular = parts.modular_avatar;
  for (const vrchat::MergeAnimator& merge : modular.merges) {
    if (merge.is_blend_tree || declares_something({merge.layer, merge.controller}))
      add(merge.is_blend_tree ? "MA Merge Blend Tree" : "MA Merge Animator", merge.object, merge.where);
  }
  for (const vrchat::ParameterRow& row : modular.rows) {
    const bool told = &row != modular.rows.data() && !found.empty() && found.back().what == "MA Parameters" &&
                      (&row - 1)->object == row.object;
    if (row.type && !row.is_prefix && !told) add("MA Parameters", row.object, row.where);
  }
  for (const vrchat::MenuItem& item : modular.items) {
    if (!item.control.parameter.empty() || (item.control.is_switch() && !modular.reactions.empty()))
      add("MA Menu Item", item.object, item.control.where);
  }
  for (const vrchat::FuryFeature& feature : parts.fury) {
    if (std::holds_alternative<vrchat::FullController>(feature.content))
      add("VRCFury Full Controller", feature.object, feature.where);
    if (std::holds_alternative<vrchat::FuryToggle>(feature.content))
      add("VRCFury Toggle", feature.object, feature.where);
  }
  return found;
}

}  // namespace

void note_unconverted(Avatar& avatar, bool converted) {
  // A tool that is not predicted may bring them along.
  if (!avatar.vrchat_parts ||
      std::ranges::count(avatar.blind_spots, BlindSpot::Kind::upload_tool, &BlindSpot::kind) > 0)
    return;
  const vrchat::Parts& saved = *avatar.vrchat_parts;
  if (converted && saved.converter.value_or(vrchat::Converter{}).auto_bake) return;
  Unconverted left{.parts = adding_components(saved), .has_converter = converted};
  // With a menu or a controller of its own it has been converted, and the descriptor is only a remnant.
  const bool descriptor_counts = !converted && saved.descriptor && avatar.menu.empty() && avatar.animator->is_stock &&
                                 std::ranges::any_of(saved.descriptor->base_slots, declares_something);
  if (descriptor_counts)
    left.parts.insert(left.parts.begin(), {"VRC Avatar Descriptor", avatar.name, saved.descriptor->where});
  if (left.parts.empty()) return;

  vrchat::Parts parts = saved;
  parts.converter.reset();
  if (!descriptor_counts) parts.descriptor.reset();
  Avatar trial{.where = avatar.where};
  convert_parts(parts, trial);
  left.bits = Registry(*trial.animator, {}).budget().requested;
  left.exact =
      trial.fully_read() && trial.prediction && trial.prediction->bits_above + trial.prediction->bits_below == 0;
  avatar.unconverted = std::move(left);
}

}  // namespace aaslint::build
