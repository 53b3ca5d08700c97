#include "core/report/explain.hpp"

#include <fmt/format.h>

#include <algorithm>

#include <map>
#include "core/runtime/core_names.hpp"
#include "core/text/spelling.hpp"
#include "core/text/wording.hpp"

namespace aaslint {
namespace {

std::string status_reason(const Registered& item, const BlindSpots& blind) {
  switch (item.status) {
    case Status::invalid: return "It has no name, so nothing can use it.";
    case Status::duplicate: return "An earlier parameter has this name, and the game keeps only that one.";
    case Status::core_synced:
      return "The game sets it and sends it with the player's movement. It costs no bits, and nothing else can write "
             "it.";
    case Status::core_local:
      return "Each player's client works it out. It costs no bits, and nothing else can write it.";
    case Status::curve:
      return "A clip of the controller animates it. It costs no bits, it is never sent, and the game ignores writes to "
             "it.";
    case Status::local: return "Its name starts with #, so it costs no bits and is never sent to other players.";
    case Status::trigger: return "Triggers cost no bits, and are never sent to other players.";
    case Status::engine_local: return "The game sets it for the wearer and does not send it. It is counted as 0 bits.";
    case Status::demoted:
      return fmt::format(
          "The budget of 3200 was full before its turn, with {} bits in use. It works for the wearer, and {}.",
          item.bits_so_far, blind.allow(Claim::exact) ? "nobody else sees it" : "others may not see it");
    case Status::synced: break;
  }
  return fmt::format("{}. It costs {}, and {} of 3200 were in use before its turn.",
                     blind.allow(Claim::complete) ? "Other players see it"
                                                  : "Other players may see it, but the avatar was not fully checked",
                     counted(item.bits, "bit"), item.bits_so_far - item.bits);
}

std::string_view profile_fate(const Registered* item) {
  if (item == nullptr) return "Profiles cannot save it.";
  if (item->saveable()) return "Profiles save it.";
  return item->read_only() ? "Profiles do not save it, because it cannot be written."
                           : "Profiles do not save it, because no menu control has its name.";
}

Explanation explain_declared(const Registered& item, const Analysis& analysis) {
  Explanation explanation{&analysis, item.name(), &item, status_reason(item, analysis.blind)};
  if (const EngineName* engine = find_engine_name(item.name())) explanation.meaning = engine->meaning;
  if (!item.stands()) return explanation;
  explanation.profile = profile_fate(&item);
  for (const Use* use : analysis.usage.reads(item)) explanation.reads.push_back(*use);
  for (const Use* use : analysis.usage.writes(item)) explanation.writes.push_back(*use);
  return explanation;
}

std::map<std::string, Explanation, std::less<>> explain_undeclared(const Analysis& analysis) {
  std::map<std::string, Explanation, std::less<>> by_name;
  const auto add = [&](const Use& use) {
    const auto [entry, is_new] = by_name.try_emplace(use.parameter);
    Explanation& explanation = entry->second;
    if (is_new) {
      explanation = {.analysis = &analysis,
                     .name = use.parameter,
                     .reason = "The animator does not declare it, so writes go nowhere and reads never see a change.",
                     .profile = profile_fate(nullptr)};
      if (const EngineName* engine = find_engine_name(use.parameter)) explanation.meaning = engine->meaning;
    }
    (use.writes ? explanation.writes : explanation.reads).push_back(use);
  };
  if (!analysis.avatar.animator->read) return by_name;
  for (const Use* use : analysis.usage.undeclared()) add(*use);
  for (const Binding& binding : analysis.registry.bindings()) {
    if (binding.target == nullptr) add(write_of(binding));
  }
  return by_name;
}

constexpr std::string_view no_use_seen = "nothing that aaslint can see";

}  // namespace

std::string Explanation::declaration() const {
  if (declared == nullptr) return "";
  return fmt::format("It is {}, number {} in the list, with the default {}.", a_type(declared->type()),
                     analysis->registry.index_of(*declared) + 1, format_value(declared->parameter->default_value));
}

std::string_view Explanation::if_no_reads() const {
  return analysis->blind.allow(Claim::all_reads, name) ? "nothing" : no_use_seen;
}

std::string_view Explanation::if_no_writes() const {
  return analysis->blind.allow(Claim::all_writes, name) ? "nothing in the project; OSC or a mod may" : no_use_seen;
}

void explain_each(const Analysis& analysis, const std::function<void(const Explanation&)>& visit) {
  for (const Registered& item : analysis.registry.all()) visit(explain_declared(item, analysis));
  for (const auto& entry : explain_undeclared(analysis)) visit(entry.second);
}

std::string use_in_full(const Use& use) {
  std::string text = use.text();
  if (use.actor == Actor::condition) text += ": " + use.condition.text();
  if (use.writes) text += ": " + use.values.text();
  if (use.count > 1) text += fmt::format(" ({} times)", use.count);
  return text + (use.wearer_only ? ", on the wearer's client" : ", on every client");
}

std::string reason_for(const ControlState& state, const Analysis& analysis) {
  if (!analysis.avatar.advanced_settings) return "Advanced Settings is off, so the avatar has no menu.";
  if (state.broken) return "It does not reach its parameters: a name is empty, is not declared, or cannot be written.";
  if (state.unread) return "It changes nothing, because the animator never reads its parameters.";
  if (const BlindSpot* spot = analysis.blind.against(Claim::complete))
    return fmt::format("What it does is not known, because {}.", because_of(*spot));
  if (state.demoted) return "Only you see it change. The budget was full before its turn.";
  if (state.local) return "Only you see it change, because the game never sends a parameter of this kind.";
  if (state.unproven) return "It reaches parameters that sync, but aaslint did not see all that decides its effect.";
  return "It reaches parameters that the animator reads, and other players see them change.";
}

InputError unknown_parameter(std::string_view name, std::span<const Analysis* const> searched) {
  const std::string cause = searched.size() == 1
                                ? fmt::format(R"("{}" has no parameter "{}".)", searched[0]->avatar.name, name)
                                : fmt::format("No avatar has a parameter \"{}\".", name);
  std::vector<std::string_view> names;
  for (const Analysis* analysis : searched) {
    for (const MenuEntry& control : analysis->avatar.menu) {
      if (control.label != name && control.machine_name != name) continue;
      const std::vector<std::string> written = expected_names(control);
      if (!written.empty() && written[0] != name)
        return {cause, fmt::format("The control of that name writes {}.", fmt::join(written, ", "))};
    }
    std::ranges::copy(analysis->registry.names(), std::back_inserter(names));
  }
  return {cause, suggest(name, names, "`aaslint check --parameters` lists the names.")};
}

std::optional<Explanation> explain(std::string_view name, const AvatarReport& report) {
  Explanation explanation;
  if (const Registered* item = report.registry().find(name)) {
    explanation = explain_declared(*item, *report.analysis);
  } else {
    auto undeclared = explain_undeclared(*report.analysis);
    const auto used = undeclared.find(name);
    if (used == undeclared.end()) return std::nullopt;
    explanation = std::move(used->second);
  }
  for (const Finding& finding : report.findings) {
    std::vector<Occurrence> own;
    std::ranges::copy_if(finding.occurrences, std::back_inserter(own),
                         [&](const Occurrence& item) { return item.parameter == name; });
    if (!own.empty()) explanation.findings.push_back(finding.with(std::move(own)));
  }
  return explanation;
}

}  // namespace aaslint
