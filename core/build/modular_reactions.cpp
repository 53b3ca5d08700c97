#include <algorithm>

#include "core/build/steps.hpp"
#include "core/text/name_map.hpp"

namespace aaslint::build {
namespace {

bool plays_any_clip(const Draft& draft) {
  return std::ranges::any_of(draft.slots, [](const DraftSlot& slot) {
    return std::ranges::any_of(slot.controller.graphs, [](const graph::Graph& graph) {
      return std::ranges::any_of(graph.motions, [](const graph::Motion& motion) {
        return motion.kind != graph::Motion::Kind::tree && motion.kind != graph::Motion::Kind::built_in;
      });
    });
  });
}

/// For each object, whether it or one above it is inactive, with no object toggle to switch it on.
std::vector<bool> left_off(const vrchat::Parts& parts) {
  NameSet<> toggled;
  for (const vrchat::Reaction& reaction : parts.modular_avatar.reactions)
    toggled.insert(reaction.toggled_paths.begin(), reaction.toggled_paths.end());
  std::vector<bool> off(parts.objects.size());
  for (Index object = 1; object < off.size(); ++object) {
    const vrchat::Object& own = parts.objects[object];
    off[object] = off[own.parent] || (!own.active && !toggled.contains(path_of(parts, object)));
  }
  return off;
}

}  // namespace

void modular_reactions(Draft& draft) {
  const vrchat::Parts& parts = draft.parts;
  Controller* fx = draft.controller_in(vrchat::LayerType::fx);
  if (fx == nullptr || parts.modular_avatar.reactions.empty()) return;
  const std::vector<Index> item_on = by_object(parts, parts.modular_avatar.items);
  const std::vector<bool> off = left_off(parts);
  const bool clips_may_switch = plays_any_clip(draft);
  for (const vrchat::Reaction& reaction : parts.modular_avatar.reactions) {
    Index holder = reaction.object;
    while (holder != none && item_on[holder] == none) holder = parts.objects[holder].parent;
    if (holder == none || !reaction.has_target) continue;
    const vrchat::Control& control = draft.item_controls[item_on[holder]];
    if (control.parameter.empty()) continue;
    if (off[reaction.object] &&
        !(clips_may_switch &&
          draft.guesses.widens(
              true, "A Modular Avatar toggle on an inactive object works only if a clip switches that object on.")))
      continue;
    if (!reaction.surely_acts &&
        !draft.guesses.widens(true,
                              "A material swap or mesh cutter costs 32 bits only if it finds something to change."))
      continue;
    // It starts as the Bool that the creator sees, so that the reason for the Float is kept.
    fx->parameters
        .add({control.parameter,
              ParameterType::boolean,
              0,
              control.where,
              holder,
              {parts.modular_avatar.items[item_on[holder]].control.parameter}})
        .widen(ParameterType::floating, Provenance::Widening::reaction, reaction.where);
    fx->add_read(control.parameter, parts.objects[reaction.object].name, reaction.where);
  }
}

}  // namespace aaslint::build
