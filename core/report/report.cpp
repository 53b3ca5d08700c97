#include "core/report/report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include <iterator>
#include <tuple>
#include <utility>
#include "core/text/wording.hpp"

namespace aaslint {
namespace {

/// "2 avatars and 1 add-on". A description and a VRChat avatar count as avatars.
std::string count_by_kind(const std::vector<AvatarReport>& reports) {
  const auto count = [&](AvatarKind kind) {
    return std::ranges::count(reports, kind, [](const AvatarReport& report) { return report.avatar().kind; });
  };
  const auto add_ons = count(AvatarKind::add_on);
  const auto controllers = count(AvatarKind::controller);
  const auto avatars = std::ssize(reports) - add_ons - controllers;
  std::vector<std::string> parts;
  if (avatars > 0 || reports.empty()) parts.push_back(counted(avatars, "avatar"));
  if (add_ons > 0) parts.push_back(counted(add_ons, "add-on"));
  if (controllers > 0) parts.push_back(counted(controllers, "controller"));
  if (parts.size() == 1) return parts.front();
  return fmt::format("{} and {}", fmt::join(parts.begin(), parts.end() - 1, ", "), parts.back());
}

}  // namespace

std::string_view name_of(Verdict verdict) {
  static constexpr std::array<std::string_view, 3> names{"ok", "problems", "incomplete"};
  return names.at(static_cast<std::size_t>(verdict));
}

const Finding& leader_of(const Finding& finding, const Findings& among) {
  if (finding.follows_from == nullptr) return finding;
  const auto leader = std::ranges::find_if(
      among, [&](const Finding& other) { return other.rule == finding.follows_from && other.level >= finding.level; });
  return leader == among.end() ? finding : leader_of(*leader, among);
}

std::vector<const Finding*> leaders(const Findings& findings) {
  std::vector<const Finding*> leading;
  for (const Finding& finding : findings) {
    if (&leader_of(finding, findings) == &finding) leading.push_back(&finding);
  }
  return leading;
}

bool reaches(const Findings& findings, std::optional<Level> fail_on) {
  return fail_on && std::ranges::any_of(findings, [&](const Finding& finding) { return finding.level >= *fail_on; });
}

void Tally::add(const Findings& findings) {
  for (const Finding* finding : leaders(findings)) {
    switch (finding->level) {
      case Level::error: ++errors; break;
      case Level::warning: ++warnings; break;
      case Level::note: ++notes; break;
    }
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
  tally.add(findings);
  return tally;
}

Verdict AvatarReport::verdict() const {
  if (!analysis->blind.allow(Claim::complete)) return Verdict::incomplete;
  return tally().errors > 0 ? Verdict::problems : Verdict::ok;
}

std::size_t AvatarReport::hidden_count() const {
  std::size_t count = 0;
  for (const Finding& finding : hidden) count += finding.occurrences.size();
  return count;
}

void AvatarReport::hide(const std::function<bool(const Rule&, const Occurrence&)>& unwanted) {
  for (Finding& finding : findings) {
    if (finding.rule == &rules::unreadable_file::rule) continue;
    std::vector<Occurrence> taken;
    bool formerly_hidden = false;
    std::erase_if(finding.occurrences, [&](const Occurrence& item) {
      if (!unwanted(*finding.rule, item)) {
        if (item.formerly == nullptr || !unwanted(*item.formerly, item)) return false;
        formerly_hidden = true;
      }
      taken.push_back(item);
      return true;
    });
    // What the former rule did not list has the same cause as what was accepted under it.
    if (formerly_hidden && std::ranges::none_of(finding.occurrences, &Occurrence::formerly))
      std::ranges::move(std::exchange(finding.occurrences, {}), std::back_inserter(taken));
    if (!taken.empty()) hidden.push_back(finding.with(std::move(taken)));
  }
  std::erase_if(findings, [](const Finding& finding) { return finding.occurrences.empty(); });
}

AvatarReport check(Avatar avatar, const Policy& policy, Depth depth, std::shared_ptr<const AnimatorAnalysis> known) {
  AvatarReport report{std::make_unique<const Analysis>(std::move(avatar), std::move(known), policy.external,
                                                       policy.max_bits, policy.on_off),
                      {},
                      policy.fail_on,
                      policy.baseline};
  const Avatar& loaded = report.avatar();
  // Without a controller there is nothing to judge, and an avatar that has no parameters of its own is left in peace.
  const bool untouched = loaded.animator->is_stock && loaded.menu.empty() && !loaded.unconverted &&
                         !report.analysis->blind.has(BlindSpot::Kind::upload_tool);
  const bool judged = depth == Depth::findings && loaded.animator->read && !untouched;
  Drafts drafts;
  for (const Rule* rule : all_rules()) {
    const bool about_reading = rule == &rules::unreadable_file::rule;
    if (!judged && !about_reading) continue;
    for (Finding& finding : run(*rule, *report.analysis, drafts)) {
      if (!about_reading) finding.level = policy.level_of(finding);
      report.findings.push_back(std::move(finding));
    }
  }
  report.hide([&](const Rule& rule, const Occurrence& item) { return policy.ignores(&rule, item.parameter); });
  std::ranges::stable_sort(report.findings, std::greater<>(), &Finding::level);
  return report;
}

Findings Report::outer() const {
  Findings all = unread;
  all.insert(all.end(), notes.begin(), notes.end());
  return all;
}

bool Report::fully_read() const {
  return unread.empty() &&
         std::ranges::all_of(avatars, [](const AvatarReport& report) { return report.avatar().fully_read(); });
}

bool Report::fails() const {
  return reaches(notes, fail_on) || std::ranges::any_of(avatars, [](const AvatarReport& report) {
           return reaches(report.findings, report.fail_on);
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
  Tally total;
  total.add(outer());
  std::size_t hidden = 0;
  for (const AvatarReport& report : avatars) {
    total.add(report.findings);
    hidden += leaders(report.hidden).size();
  }
  std::string text = fmt::format("{} checked: {}.", count_by_kind(avatars), total.text());
  if (hidden > 0) text += fmt::format(" Ignores or the baseline hide {}.", counted(hidden, "finding"));
  if (stale_entries > 0) {
    text += fmt::format(" The baseline has {} stale {}; write it again to drop {}.", stale_entries,
                        stale_entries == 1 ? "entry" : "entries", stale_entries == 1 ? "it" : "them");
  }
  return fully_read() ? text : text + " Not everything could be read.";
}

std::vector<const AvatarReport*> Report::worst_first() const {
  using Badness = std::tuple<bool, bool, int, std::size_t, std::size_t, std::size_t>;
  std::vector<std::pair<Badness, const AvatarReport*>> ranked;
  for (const AvatarReport& report : avatars) {
    const Tally count = report.tally();
    ranked.emplace_back(Badness(report.verdict() == Verdict::problems, report.verdict() == Verdict::incomplete,
                                report.registry().budget().demoted, count.errors, count.warnings, count.notes),
                        &report);
  }
  std::ranges::stable_sort(ranked, std::greater<>(), [](const auto& entry) { return entry.first; });
  std::vector<const AvatarReport*> sorted;
  sorted.reserve(ranked.size());
  for (const auto& entry : ranked) sorted.push_back(entry.second);
  return sorted;
}

const Location& place_of(const AvatarReport* avatar, const Occurrence& occurrence) {
  return occurrence.where.file || avatar == nullptr ? occurrence.where : avatar->avatar().where;
}

}  // namespace aaslint
