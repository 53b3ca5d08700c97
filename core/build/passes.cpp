#include "core/build/passes.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/build/add_on.hpp"
#include "core/build/convert.hpp"
#include "core/build/simple_aas.hpp"
#include "core/build/unconverted.hpp"
#include "core/runtime/registry.hpp"

namespace aaslint::build {
namespace {

bool needs_converting(const Avatar& avatar) {
  if (!avatar.vrchat_parts) return false;
  return avatar.kind != AvatarKind::avatar || (avatar.vrchat_parts->converter && avatar.vrchat_parts->descriptor);
}

void build_own(Avatar& avatar) {
  if (needs_converting(avatar)) {
    convert_parts(*avatar.vrchat_parts, avatar);
  } else {
    merge_simple_aas(avatar);
  }
  note_unconverted(avatar, needs_converting(avatar));
}

void build_with(Avatar& avatar, std::span<const Avatar> add_ons) {
  Avatar alone = avatar;
  build_own(alone);
  // A prefab on a VRChat avatar goes through the tools with it, for they join names and types across add-ons.
  const bool takes_prefabs =
      needs_converting(avatar) && avatar.vrchat_parts->converter.value_or(vrchat::Converter{}).auto_bake;
  const auto is_worn = [&](const Avatar& add_on) { return takes_prefabs && add_on.kind == AvatarKind::add_on; };
  for (const Avatar& add_on : add_ons) {
    if (is_worn(add_on)) wear_add_on(avatar, add_on);
  }
  build_own(avatar);
  if (!alone.animator->read || !avatar.animator->read) return;
  avatar.requested_before_add_ons = Registry(*alone.animator, {}).budget().requested;
  for (const Avatar& add_on : add_ons) {
    if (is_worn(add_on)) continue;
    Avatar built = add_on;
    build_own(built);
    merge_add_on(avatar, built);
  }
}

/// A name that no tool has made private is shared with whichever avatar gets the add-on.
void note_shared_names(Avatar& add_on) {
  std::vector<std::string> shared;
  for (const Parameter& parameter : add_on.animator->parameters) {
    if (!parameter.provenance || parameter.provenance->saved_name.empty()) continue;
    const std::string& saved = parameter.provenance->saved_name;
    if (parameter.name == saved || parameter.name == '#' + saved || parameter.name.starts_with(saved + '<'))
      shared.push_back(parameter.name);
  }
  add_on.blind_spots.push_back({BlindSpot::Kind::lone_add_on, "", "", add_on.where, std::move(shared)});
}

/// What a prediction leaves open depends on how near to the limit the whole avatar comes.
void weigh_doubts(Avatar& avatar) {
  using enum BlindSpot::Kind;
  if (!avatar.prediction || !avatar.animator->read) return;
  Prediction& predicted = *avatar.prediction;
  const Budget budget = Registry(*avatar.animator, {}).budget();
  const int least = budget.requested - predicted.bits_below;
  const int most = budget.requested + predicted.bits_above;
  if (least != most)
    avatar.blind_spots.push_back({least <= bit_limit && bit_limit < most ? may_not_fit : range, "", "", avatar.where});
  if (const auto spot = std::ranges::find(avatar.blind_spots, absent_prefab, &BlindSpot::kind);
      spot != avatar.blind_spots.end())
    predicted.notes.push_back(
        fmt::format("The prefab placed at {} is absent, so whatever it adds is not counted.", spot->where.text()));
  if (budget.demoted == 0)
    std::erase_if(avatar.blind_spots, [](const BlindSpot& spot) { return spot.kind == unsure_order; });
  if (const auto spot = std::ranges::find(avatar.blind_spots, unsure_order, &BlindSpot::kind);
      spot != avatar.blind_spots.end()) {
    predicted.notes.push_back(fmt::format(
        "{} may order the parameters differently, so others than those listed may be the ones that do not sync.",
        spot->name));
  }
}

}  // namespace

void run_passes(Avatar& avatar, std::span<const Avatar> add_ons) {
  add_ons.empty() ? build_own(avatar) : build_with(avatar, add_ons);
  if (avatar.kind == AvatarKind::add_on) note_shared_names(avatar);
  weigh_doubts(avatar);
}

}  // namespace aaslint::build
