#include <algorithm>
#include <array>
#include <cmath>

#include "core/build/refit.hpp"
#include "core/build/steps.hpp"
#include "core/runtime/core_names.hpp"
#include "core/text/name_map.hpp"

namespace aaslint::build {
namespace {

/// Unity's humanoid curves, known by how they start and end.
bool is_body_curve(std::string_view name) {
  // clang-format off
  static constexpr auto starts = std::to_array<std::string_view>({
      "Spine ", "Chest ", "UpperChest ", "Neck ", "Head ", "Jaw ", "Left ", "Right ", "LeftHand", "RightHand",
      "LeftFoot", "RightFoot", "Root", "Motion"});
  static constexpr auto ends = std::to_array<std::string_view>({
      " Front-Back", " Left-Right", " Down-Up", " Up-Down", " In-Out", " Stretch", " Stretched", ".Spread", "Jaw Close",
      "T.x", "T.y", "T.z", "Q.x", "Q.y", "Q.z", "Q.w"});
  // clang-format on
  return std::ranges::any_of(starts, [&](auto start) { return name.starts_with(start); }) &&
         std::ranges::any_of(ends, [&](auto end) { return name.ends_with(end); });
}

std::string_view translated(std::string_view name) {
  if (name == "Viseme") return "VisemeIdx";
  if (name == "Voice") return "VisemeLoudness";
  if (name == "Seated" || name == "InStation") return "Sitting";
  return name == "IsOnFriendsList" ? "IsFriend" : name;
}

/// The names that get no #, each with what keeps it so.
struct Keeper {
  Provenance::Sync why = Provenance::Sync::converter;
  Location where;
};
using Kept = NameMap<Keeper, std::string>;

Kept kept_names(const Draft& draft) {
  const vrchat::Converter& settings = draft.settings;
  Kept kept;
  for (const Expression& expression : draft.expressions) {
    if (expression.synced && settings.preserves_sync)
      kept[expression.name] = {expression.declared_by, expression.where};
    if (!settings.preserves_sync) kept[expression.name];
  }
  if (settings.preserves_sync) {
    for (const EngineName& engine : engine_names()) kept[std::string(engine.name)] = {};
  } else {
    for (const Declared& declared : draft.merged.parameters) kept[declared.name];
  }
  for (const vrchat::Contact& contact : draft.contacts) {
    if (settings.syncs_contacts && !contact.local_only)
      kept.try_emplace(contact.parameter, Keeper{Provenance::Sync::contact, contact.where});
  }
  if (settings.feeds_game_state) {
    for (const char* name : {"MuteSelf", "VRMode", "Upright", "TrackingTypeFullBody"}) kept[name] = {};
    kept.erase("TrackingType");
    if (draft.base_merged) kept.erase("Upright");
  }
  return kept;
}

void take_from(const Expression& expression, Declared& declared) {
  const double value = expression.default_value;
  declared.default_value = declared.type == ParameterType::integer ? std::trunc(value) : value;
  declared.default_value = convert(declared.default_value, declared.type);
  if (wider_of(declared.type, ParameterType::boolean) == ParameterType::boolean)
    declared.default_value = value == 1 ? 1 : 0;
  declared.on_off = expression.type == ParameterType::boolean;
  declared.provenance.vrchat_bits = expression.bits();
}

bool is_active(const vrchat::Parts& parts, Index object) {
  while (parts.objects[object].active && parts.objects[object].parent != none) object = parts.objects[object].parent;
  return parts.objects[object].parent == none;
}

void add_triggers(Draft& draft, const Rename& renamed) {
  for (const vrchat::Contact& contact : draft.contacts) {
    if (contact.parameter.empty()) continue;
    // The converter overlooks the triggers of inactive objects.
    const bool follows = is_active(draft.parts, contact.object);
    const std::string name = renamed(contact.parameter);
    if (!follows && name != contact.parameter && draft.merged.parameters.contains(name)) ++draft.stranded_contacts;
    draft.merged.add_write(follows ? name : contact.parameter, Actor::trigger,
                           contact.by_proximity ? Values::between(0, 1) : Values::zero_or_one(),
                           draft.parts.objects[contact.object].name, contact.where);
  }
}

}  // namespace

void vrc3cvr_rename(Draft& draft) {
  const Kept kept = kept_names(draft);
  for (Declared& declared : draft.merged.parameters) {
    if (const Expression* expression = draft.expressions.find(declared.name)) take_from(*expression, declared);
    if (const auto keeper = kept.find(declared.name); keeper != kept.end()) {
      declared.provenance.sync = keeper->second.why;
      if (keeper->second.where.file) declared.where = keeper->second.where;
    }
  }
  const Rename renamed = [&](const std::string& before) {
    const std::string_view bare = translated(before);
    const bool is_kept = kept.contains(before) || (bare.data() != before.data() && kept.contains(bare)) ||
                         (draft.settings.preserves_sync && is_body_curve(bare));
    std::string name(bare.size() + (is_kept ? 0 : 1), '#');
    std::ranges::copy_backward(bare, name.end());
    if (draft.settings.marks_buttons && draft.button_parameters.contains(before)) name += impulse_suffix;
    return name;
  };
  draft.merged.rename(renamed);
  refit_conditions(draft.merged, FloatEquality::deleted);
  for (MenuEntry& entry : draft.menu) {
    if (!draft.selectors.contains(entry.machine_name)) entry.machine_name = renamed(entry.machine_name);
  }
  add_triggers(draft, renamed);
}

}  // namespace aaslint::build
