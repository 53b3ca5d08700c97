#include <fmt/format.h>

#include <vector>

#include "core/analysis/controls.hpp"
#include "core/report/report.hpp"
#include "core/text/wording.hpp"

namespace aaslint {
namespace {

struct MenuFaults {
  std::size_t dead = 0;
  std::size_t unseen = 0;
};

MenuFaults menu_faults(const Analysis& analysis) {
  MenuFaults faults;
  for (const MenuEntry& control : analysis.avatar.menu) {
    const ControlState state = state_of(control, analysis);
    faults.dead += state.dead() ? 1 : 0;
    faults.unseen += !state.dead() && state.demoted ? 1 : 0;
  }
  return faults;
}

/// What a player would notice, if anything.
std::string symptoms(const Analysis& analysis, const MenuFaults& faults, bool has_errors) {
  if (!analysis.avatar.advanced_settings && (has_errors || faults.dead > 0))
    return "no menu control will work and nothing syncs, because Advanced Settings is off";
  std::vector<std::string> parts;
  if (faults.dead > 0) parts.push_back(fmt::format("{} will not work", counted(faults.dead, "menu control")));
  if (const int demoted = analysis.registry.budget().demoted; demoted > 0 && has_errors) {
    parts.push_back(
        fmt::format("other players {} not see {} change", analysis.exact() ? "will" : "may",
                    faults.unseen > 0 ? counted(faults.unseen, "menu control") : counted(demoted, "parameter")));
  }
  return fmt::format("{}", fmt::join(parts, ", and "));
}

std::string judgement(const AvatarReport& report, const MenuFaults& faults) {
  const Analysis& analysis = *report.analysis;
  const Budget& budget = analysis.registry.budget();
  if (const BlindSpot* spot = analysis.blind.against(Claim::complete)) {
    const std::string dead = counted(faults.dead, "menu control") + " may not work, and it is ";
    return fmt::format("{}not fully checked, because {}", faults.dead > 0 ? dead : "", because_of(*spot));
  }
  const Tally count = report.tally();
  if (std::string noticed = symptoms(analysis, faults, count.errors > 0); !noticed.empty()) return noticed;
  if (count.errors > 0) return counted(count.errors, "error") + " to fix";
  if (budget.demoted > 0 || !report.hidden.empty()) return "no errors to report";
  // Whether an add-on fits depends on the avatar that gets it.
  const std::string outcome =
      analysis.avatar.kind == AvatarKind::add_on
          ? fmt::format("it adds {}{}", analysis.exact() ? "" : "about ", counted(budget.requested, "bit"))
          : "it fits";
  return outcome + ", with " + (count.warnings > 0 ? counted(count.warnings, "warning") : "nothing to fix");
}

}  // namespace

std::string AvatarReport::headline() const {
  const MenuFaults faults = menu_faults(*analysis);
  std::string judged = judgement(*this, faults);
  const std::optional<Prediction>& prediction = avatar().prediction;
  if (!prediction) return judged;
  return faults.dead > 0 ? fmt::format("{} (predicted for {})", judged, prediction->tool)
                         : fmt::format("predicted for {}: {}", prediction->tool, judged);
}

}  // namespace aaslint
