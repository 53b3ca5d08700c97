#include "core/analysis/controls.hpp"

namespace aaslint {

std::string_view ControlState::name() const {
  if (unknown) return "unknown";
  if (broken || unread) return "dead";
  return demoted || local ? "local only" : "working";
}

ControlState state_of(const MenuEntry& control, const Analysis& analysis) {
  if (!analysis.avatar.animator->read) return {.unknown = true};
  ControlState state{.broken = control.machine_name.empty() || !analysis.avatar.advanced_settings, .unread = true};
  for (const Binding& binding : analysis.registry.bindings_of(control)) {
    if (binding.target == nullptr || binding.target->read_only()) {
      state.broken = true;
      continue;
    }
    state.unread = state.unread && analysis.blind.allow(Claim::all_reads, binding.name) &&
                   analysis.usage.reads(*binding.target).empty();
    state.demoted = state.demoted || binding.target->status == Status::demoted;
    state.local = state.local || !binding.target->wants_sync();
  }
  return state;
}

}  // namespace aaslint
