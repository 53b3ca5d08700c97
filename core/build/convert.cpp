#include "core/build/convert.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/build/steps.hpp"
#include "core/build/versions.hpp"
#include "core/runtime/registry.hpp"

namespace aaslint::build {
namespace {

bool with_modular_avatar(const Draft& draft) { return draft.runs_modular_avatar(); }
bool without_modular_avatar(const Draft& draft) { return !draft.runs_modular_avatar(); }
bool with_vrcfury(const Draft& draft) { return draft.runs_vrcfury(); }
bool with_both(const Draft& draft) { return draft.runs_modular_avatar() && draft.runs_vrcfury(); }
bool always(const Draft& /*draft*/) { return true; }

struct ConversionStep {
  void (*run)(Draft&);
  bool (*applies)(const Draft&);
};

constexpr auto conversion_steps = std::to_array<ConversionStep>({
    {modular_defaults, with_modular_avatar},
    {modular_rename, with_modular_avatar},
    {modular_rows, with_modular_avatar},
    {modular_items, with_modular_avatar},
    {modular_merge, with_modular_avatar},
    {modular_reactions, with_modular_avatar},
    {modular_menu, with_modular_avatar},
    {modular_harmonise, with_modular_avatar},
    {modular_row_defaults, with_modular_avatar},
    {modular_sort, with_modular_avatar},
    {saved_menu, without_modular_avatar},

    {fury_full_controllers, with_vrcfury},
    {fury_toggles, with_vrcfury},
    {fury_widen, with_vrcfury},
    {fury_unsync, with_vrcfury},
    {modular_sort, with_both},

    {vrc3cvr_merge, always},
    {vrc3cvr_contacts, always},
    {vrc3cvr_menu, always},
    {vrc3cvr_rename, always},
    {vrc3cvr_additions, always},
});

Draft converted(const vrchat::Parts& parts, Guesses guesses) {
  Draft draft(parts, std::move(guesses));
  for (const ConversionStep& step : conversion_steps) {
    if (step.applies(draft)) step.run(draft);
  }
  return draft;
}

/// The outermost prefab that holds the object, or else its ancestor just below the root.
Index add_on_of(const vrchat::Parts& parts, Index object) {
  Index top = none;
  Index instance = none;
  for (; object != none && parts.objects[object].parent != none; object = parts.objects[object].parent) {
    top = object;
    if (parts.objects[object].is_instance) instance = object;
  }
  return instance != none ? instance : top;
}

Animator take_animator(Draft& draft) {
  Animator animator{.graphs = std::move(draft.merged.graphs)};
  animator.parameters.reserve(draft.merged.parameters.size());
  for (Declared& declared : draft.merged.parameters) {
    declared.provenance.add_on = path_of(draft.parts, add_on_of(draft.parts, declared.object));
    animator.parameters.push_back({.name = declared.name,
                                   .type = declared.type,
                                   .default_value = declared.default_value,
                                   .where = declared.where,
                                   .origin = path_of(draft.parts, declared.object),
                                   .declared_on_off = declared.on_off,
                                   .provenance = std::make_shared<const Provenance>(std::move(declared.provenance))});
  }
  carry_over(draft.merged.sources, animator);
  return animator;
}

int requested_by(const Animator& animator) { return Registry(animator, {}).budget().requested; }

void find_range(const Draft& likeliest, int requested, Prediction& prediction) {
  for (const Guesses& guesses : likeliest.guesses.alternatives()) {
    Draft draft = converted(likeliest.parts, guesses);
    const int other = requested_by(take_animator(draft));
    prediction.bits_below = std::max(prediction.bits_below, requested - other);
    prediction.bits_above = std::max(prediction.bits_above, other - requested);
  }
  if (prediction.bits_below + prediction.bits_above == 0) return;
  prediction.notes.insert(prediction.notes.begin(), likeliest.guesses.doubts().begin(),
                          likeliest.guesses.doubts().end());
}

/// Modular Avatar takes types from every slot, so one that the converter leaves out must be readable too.
void report_unmerged(const Draft& draft, Avatar& avatar) {
  Animator unmerged;
  for (const DraftSlot& slot : draft.slots) carry_over(slot.controller.sources, unmerged);
  avatar.problems.insert(avatar.problems.end(), unmerged.problems.begin(), unmerged.problems.end());
}

void note_blind_spots(Draft& draft, const Animator& animator, Avatar& avatar) {
  using enum BlindSpot::Kind;
  const vrchat::ModularAvatar& modular = draft.parts.modular_avatar;
  const bool has_helpers =
      draft.runs_vrcfury() || (draft.runs_modular_avatar() && !(modular.reactions.empty() && modular.merges.empty()));
  if (has_helpers && !draft.settings.preserves_sync) {
    draft.cannot_see(unbounded,
                     "vrc3cvr is set to sync every parameter, which takes in the helpers that the other tools add",
                     none, {});
  }
  if (draft.settings.auto_bake)
    draft.blind_spots.insert(draft.blind_spots.end(), draft.parts.blind_spots.begin(), draft.parts.blind_spots.end());
  // How punctuation and other scripts sort depends on the language of Windows.
  const auto sorts_unsurely = [](const Parameter& parameter) {
    return parameter.provenance->sync != Provenance::Sync::none &&
           parameter.name.find_first_not_of("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz") !=
               std::string::npos;
  };
  if (draft.runs_vrcfury()) {
    draft.blind_spots.push_back({unsure_order, "VRCFury"});
  } else if (draft.runs_modular_avatar() && std::ranges::any_of(animator.parameters, sorts_unsurely)) {
    draft.blind_spots.push_back({unsure_order, "Modular Avatar"});
  }
  avatar.blind_spots.push_back({prediction, "vrc3cvr", "", avatar.where});
  for (BlindSpot& spot : draft.blind_spots) {
    if (!spot.where.file) spot.where = avatar.where;
    avatar.blind_spots.push_back(std::move(spot));
  }
}

}  // namespace

void convert_parts(const vrchat::Parts& parts, Avatar& avatar) {
  avatar.problems.insert(avatar.problems.end(), parts.problems.begin(), parts.problems.end());
  if (!avatar.menu_is_given) avatar.menu.clear();
  avatar.idle_controllers.clear();
  avatar.advanced_settings = true;
  try {
    Draft draft = converted(parts, {});
    Animator animator = take_animator(draft);
    Prediction prediction{"vrc3cvr", describe_converter(draft), draft.vrchat_bits(), 0, 0, version_notes(draft)};
    if (draft.stranded_contacts > 0) {
      prediction.notes.push_back(
          fmt::format("vrc3cvr does not rename contacts on inactive objects, which leaves {} writing an undeclared "
                      "name. Tick those objects active before you upload, and let a clip hide them.",
                      draft.stranded_contacts));
    }
    find_range(draft, requested_by(animator), prediction);
    if (draft.runs_modular_avatar()) report_unmerged(draft, avatar);
    note_blind_spots(draft, animator, avatar);
    avatar.prediction = std::move(prediction);
    avatar.animator = std::make_shared<const Animator>(std::move(animator));
    if (!avatar.menu_is_given) avatar.menu = std::move(draft.menu);
    std::ranges::move(draft.merged.uses, std::back_inserter(avatar.component_uses));
  } catch (const InputError& refusal) {
    avatar.animator =
        std::make_shared<const Animator>(Animator{.read = false, .problems = {refusal.in(avatar.where.file)}});
  }
}

}  // namespace aaslint::build
