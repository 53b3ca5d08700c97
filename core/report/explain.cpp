#include "core/report/explain.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/runtime/core_names.hpp"
#include "core/text/spelling.hpp"
#include "core/text/wording.hpp"

namespace aaslint {
namespace {

std::string reason_for(const Registered& item) {
  switch (item.status) {
    case Status::core_synced:
      return "The game sets it and sends it with the player's movement. It is free, and nothing else can write it.";
    case Status::core_local: return "Each player's client works it out. It is free, and nothing else can write it.";
    case Status::curve:
      return "A clip of the controller animates it. It is free, it is never sent, and the game ignores writes to it.";
    case Status::local: return "Its name starts with #, so it is free and never sent to other players.";
    case Status::trigger: return "Triggers are free and never sent to other players.";
    case Status::engine_local: return "The game sets it for the wearer and does not send it. It is counted as free.";
    case Status::demoted:
      return fmt::format(
          "The budget of 3200 was full before its turn, with {} bits in use. It works for the wearer, and nobody else "
          "sees it.",
          item.bits_so_far);
    default:
      return fmt::format("Other players see it. It costs {}, and {} of 3200 were in use before its turn.",
                         counted(item.bits, "bit"), item.bits_so_far - item.bits);
  }
}

std::string_view profile_fate(const Registered* item) {
  if (item == nullptr) return "Profiles cannot save it.";
  if (item->saveable()) return "Profiles save it.";
  return item->read_only() ? "Profiles do not save it, because it cannot be written."
                           : "Profiles do not save it, because no menu control has its name.";
}

void gather_uses(const Analysis& analysis, Explanation& explanation) {
  if (explanation.declared != nullptr) {
    for (const Use* use : analysis.usage.reads(*explanation.declared)) explanation.reads.push_back(*use);
    for (const Use* use : analysis.usage.writes(*explanation.declared)) explanation.writes.push_back(*use);
    return;
  }
  for (const Use* use : analysis.usage.undeclared()) {
    if (use->parameter == explanation.name) (use->writes ? explanation.writes : explanation.reads).push_back(*use);
  }
  for (const Binding& binding : analysis.registry.bindings()) {
    if (binding.name == explanation.name) explanation.writes.push_back(write_of(binding));
  }
}

}  // namespace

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
  Explanation explanation{
      .analysis = report.analysis.get(), .name = std::string(name), .declared = report.registry().find(name)};
  gather_uses(*report.analysis, explanation);
  if (explanation.declared != nullptr) {
    explanation.reason = reason_for(*explanation.declared);
  } else if (explanation.reads.empty() && explanation.writes.empty()) {
    return std::nullopt;
  } else {
    explanation.reason = "The animator does not declare it, so writes go nowhere and reads never see a change.";
  }
  if (const EngineName* engine = find_engine_name(name)) explanation.meaning = engine->meaning;
  explanation.profile = profile_fate(explanation.declared);
  for (const Finding& finding : report.findings) {
    std::vector<Occurrence> own;
    std::ranges::copy_if(finding.occurrences, std::back_inserter(own),
                         [&](const Occurrence& item) { return item.parameter == name; });
    if (!own.empty()) explanation.findings.push_back(finding.with(std::move(own)));
  }
  return explanation;
}

}  // namespace aaslint
