#include "core/report/report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/analysis/controls.hpp"
#include "core/text/glob.hpp"
#include "core/text/wording.hpp"

namespace aaslint {
namespace {

bool ignores(const Ignore& ignore, const Finding& finding, const Occurrence& occurrence) {
  if (ignore.rule != nullptr && ignore.rule != finding.rule) return false;
  const auto matches = [&](const std::string& pattern) { return name_matches(pattern, occurrence.parameter); };
  return ignore.parameters.empty() ||
         (!occurrence.parameter.empty() && std::ranges::any_of(ignore.parameters, matches));
}

void drop_empty(Findings& findings) {
  std::erase_if(findings, [](const Finding& finding) { return finding.occurrences.empty(); });
}

/// What a player would notice of the errors, or nothing if they are of another kind.
std::string symptoms(const Analysis& analysis) {
  if (!analysis.avatar.advanced_settings) return "Advanced Settings is off, so there is no menu and nothing syncs";
  std::size_t dead = 0;
  std::size_t unseen = 0;
  for (const MenuEntry& control : analysis.avatar.menu) {
    const ControlState state = state_of(control, analysis);
    dead += state.broken ? 1 : 0;
    unseen += !state.broken && state.demoted ? 1 : 0;
  }
  std::vector<std::string> parts;
  if (dead > 0) parts.push_back(fmt::format("{} will not work", counted(dead, "menu control")));
  if (const int demoted = analysis.registry.budget().demoted; demoted > 0) {
    parts.push_back(fmt::format("other players {} not see {} change", analysis.exact() ? "will" : "may",
                                unseen > 0 ? counted(unseen, "menu control") : counted(demoted, "parameter")));
  }
  return fmt::format("{}", fmt::join(parts, ", and "));
}

}  // namespace

std::string_view name_of(Verdict verdict) {
  static constexpr std::array<std::string_view, 3> names{"ok", "problems", "incomplete"};
  return names.at(static_cast<std::size_t>(verdict));
}

void Tally::add(Level level, std::size_t count) {
  switch (level) {
    case Level::error: errors += count; break;
    case Level::warning: warnings += count; break;
    case Level::note: notes += count; break;
  }
}

std::string Tally::text() const {
  std::vector<std::string> parts;
  if (errors > 0) parts.push_back(counted(errors, "error"));
  if (warnings > 0) parts.push_back(counted(warnings, "warning"));
  if (notes > 0) parts.push_back(counted(notes, "note"));
  return parts.empty() ? "no findings" : fmt::format("{}", fmt::join(parts, ", "));
}

Tally AvatarReport::tally() const {
  Tally tally;
  for (const Finding& finding : findings) tally.add(finding.level, repeats_another(finding) ? 0 : 1);
  return tally;
}

Verdict AvatarReport::verdict() const {
  if (!analysis->blind.allow(Claim::complete)) return Verdict::incomplete;
  return tally().errors > 0 ? Verdict::problems : Verdict::ok;
}

std::string AvatarReport::headline() const {
  const std::optional<Prediction>& prediction = avatar().prediction;
  return prediction ? fmt::format("predicted for {}: {}", prediction->tool, judgement()) : judgement();
}

std::string AvatarReport::judgement() const {
  if (const BlindSpot* spot = analysis->blind.against(Claim::complete))
    return "not fully checked, because " + because_of(*spot);
  const Tally count = tally();
  if (count.errors > 0) {
    const std::string noticed = symptoms(*analysis);
    return noticed.empty() ? counted(count.errors, "error") + " to fix" : noticed;
  }
  if (registry().budget().demoted > 0 || !registry().missing().empty() || hidden > 0) return "no errors to report";
  // Whether an add-on fits depends on the avatar that gets it.
  const std::string outcome = avatar().kind == AvatarKind::add_on
                                  ? fmt::format("it adds {}{}", analysis->exact() ? "" : "about ",
                                                counted(registry().budget().requested, "bit"))
                                  : "it fits";
  return outcome + ", with " + (count.warnings > 0 ? counted(count.warnings, "warning") : "nothing to fix");
}

bool AvatarReport::repeats_another(const Finding& finding) const {
  return finding.follows_from != nullptr && std::ranges::any_of(findings, [&](const Finding& other) {
           return other.rule == finding.follows_from && other.level >= finding.level;
         });
}

void AvatarReport::hide(const std::function<bool(const Finding&, const Occurrence&)>& unwanted) {
  for (Finding& finding : findings) {
    if (finding.rule == &rules::unreadable_file::rule) continue;
    hidden += std::erase_if(finding.occurrences, [&](const Occurrence& item) { return unwanted(finding, item); });
  }
  drop_empty(findings);
}

AvatarReport check(Avatar avatar, const Policy& policy, Depth depth) {
  AvatarReport report{
      std::make_unique<const Analysis>(std::move(avatar), policy.external, policy.max_bits), {}, policy.fail_on};
  const Avatar& loaded = report.avatar();
  // Without a controller there is nothing to judge, and an avatar that has no parameters of its own is left in peace.
  const bool untouched = loaded.animator->is_stock && loaded.menu.empty() && !loaded.unconverted &&
                         !report.analysis->blind.has(BlindSpot::Kind::upload_tool);
  const bool judged = depth == Depth::findings && loaded.animator->read && !untouched;
  for (const Rule* rule : all_rules()) {
    const bool about_reading = rule == &rules::unreadable_file::rule;
    if (!judged && !about_reading) continue;
    for (Finding& finding : run(*rule, *report.analysis)) {
      const auto chosen = policy.levels.find(rule);
      finding.level = chosen == policy.levels.end() || about_reading ? rule->level : chosen->second;
      report.findings.push_back(std::move(finding));
    }
  }
  for (const Ignore& ignore : policy.ignores) {
    report.hide([&](const Finding& finding, const Occurrence& item) { return ignores(ignore, finding, item); });
  }
  std::ranges::stable_sort(report.findings, std::greater<>(), &Finding::level);
  return report;
}

bool Report::fully_read() const {
  return unread.empty() &&
         std::ranges::all_of(avatars, [](const AvatarReport& report) { return report.avatar().fully_read(); });
}

bool Report::fails() const {
  return std::ranges::any_of(avatars, [](const AvatarReport& report) {
    return report.fail_on && std::ranges::any_of(report.findings, [&](const Finding& finding) {
             return finding.level >= *report.fail_on;
           });
  });
}

Findings Report::reading_failures() const {
  Findings failures = unread;
  for (const AvatarReport& report : avatars) {
    std::ranges::copy_if(report.findings, std::back_inserter(failures),
                         [](const Finding& finding) { return finding.rule == &rules::unreadable_file::rule; });
  }
  return failures;
}

std::string Report::summary() const {
  Tally total{.errors = unread.size()};
  std::size_t hidden = 0;
  for (const AvatarReport& report : avatars) {
    const Tally own = report.tally();
    total = {total.errors + own.errors, total.warnings + own.warnings, total.notes + own.notes};
    hidden += report.hidden;
  }
  std::string text = fmt::format("{} checked: {}.", counted(avatars.size(), "avatar"), total.text());
  if (hidden > 0) text += fmt::format(" Ignores or the baseline hide {}.", hidden);
  return fully_read() ? text : text + " Not everything could be read.";
}

std::string identity(std::string_view source, std::string_view avatar, std::string_view rule,
                     std::string_view parameter, std::string_view subject) {
  // A control's label is only a caption; where there is a parameter, that identifies it.
  return fmt::format("{1}{0}{2}{0}{3}{0}{4}", '\0', source, avatar, rule, parameter.empty() ? subject : parameter);
}

std::string standalone_message(const AvatarReport* avatar, const Finding& finding, const Occurrence& occurrence) {
  return fmt::format("{}{}{} {}", avatar != nullptr ? std::string_view(avatar->avatar().name) : "",
                     avatar != nullptr ? ": " : "", occurrence.message, finding.help);
}

const Location& place_of(const AvatarReport* avatar, const Occurrence& occurrence) {
  return occurrence.where.file || avatar == nullptr ? occurrence.where : avatar->avatar().where;
}

}  // namespace aaslint
