#include "core/analysis/controls.hpp"

#include <algorithm>

namespace aaslint {

std::string_view ControlState::name() const {
  if (dead()) return "dead";
  if (unknown) return "unknown";
  if (demoted || local) return "local only";
  return unproven ? "connected" : "working";
}

ControlState state_of(const MenuEntry& control, const Analysis& analysis) {
  if (!analysis.avatar.animator->read) return {.unknown = true};
  ControlState state{.unknown = !analysis.blind.allow(Claim::complete),
                     .broken = control.machine_name.empty() || !analysis.avatar.advanced_settings,
                     .unread = true};
  bool has_reader = false;
  for (const Binding& binding : analysis.registry.bindings_of(control)) {
    if (binding.target == nullptr || binding.target->read_only()) {
      state.broken = true;
      continue;
    }
    const Registered& target = *binding.target;
    has_reader = has_reader || !analysis.usage.reads(target).empty();
    state.unread = state.unread && !has_reader && !analysis.usage.is_external(target) &&
                   analysis.blind.allow(Claim::all_reads, binding.name);
    state.demoted = state.demoted || target.status == Status::demoted;
    state.local = state.local || !target.wants_sync();
    // A clip that was not read may hold a Float still.
    state.unproven = state.unproven || (!analysis.exact() && target.type() == ParameterType::floating);
  }
  const bool may_be_demoted =
      analysis.registry.budget().demoted > 0 && analysis.blind.has(BlindSpot::Kind::unsure_order);
  state.unproven = state.unproven || !has_reader || may_be_demoted;
  return state;
}

}  // namespace aaslint
