#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "core/analysis/analysis.hpp"
#include "core/report/policy.hpp"
#include "core/rules/rule.hpp"

namespace aaslint {

enum class Verdict : std::uint8_t { ok, problems, incomplete };

std::string_view name_of(Verdict verdict);

/// A count for each level.
struct Tally {
  std::size_t errors = 0;
  std::size_t warnings = 0;
  std::size_t notes = 0;

  /// Counts causes, as a reader of the text would.
  void add(const Findings& findings);

  /// "2 errors, 1 note", or "no findings".
  [[nodiscard]] std::string text() const;
};

/// The finding that already tells the story of `finding`, or else `finding` itself.
const Finding& leader_of(const Finding& finding, const Findings& among);
/// One for each block of the text. Every format shows and counts these.
std::vector<const Finding*> leaders(const Findings& findings);

/// Whether any is at or above the fail level.
bool reaches(const Findings& findings, std::optional<Level> fail_on);

struct AvatarReport {
  std::unique_ptr<const Analysis> analysis;
  Findings findings;
  std::optional<Level> fail_on;
  std::string baseline;  ///< The policy's.
  Findings hidden;       ///< What ignores and the baseline took out.

  [[nodiscard]] const Avatar& avatar() const { return analysis->avatar; }
  [[nodiscard]] const Registry& registry() const { return analysis->registry; }
  [[nodiscard]] Verdict verdict() const;
  [[nodiscard]] Tally tally() const;
  /// The verdict in a player's words.
  [[nodiscard]] std::string headline() const;
  [[nodiscard]] std::size_t hidden_count() const;

  /// Takes occurrences out of the report, under their own rule or their former one. What was not read stays.
  void hide(const std::function<bool(const Rule&, const Occurrence&)>& unwanted);
};

/// Whether to run every rule, or only to register the parameters and find what was not read.
enum class Depth : std::uint8_t { figures, findings };

/// `known` is null, or that of the avatar's animator.
AvatarReport check(Avatar avatar, const Policy& policy, Depth depth = Depth::findings,
                   std::shared_ptr<const AnimatorAnalysis> known = {});

struct Report {
  std::vector<AvatarReport> avatars;
  Findings unread;                              ///< Inputs that yielded no avatar to report on.
  Findings notes;                               ///< On products with nothing to check.
  std::optional<Level> fail_on = Level::error;  ///< For those.
  std::size_t stale_entries = 0;                ///< Of baselines: they accept a finding that is gone.

  /// The findings that belong to no avatar.
  [[nodiscard]] Findings outer() const;
  [[nodiscard]] bool fully_read() const;
  [[nodiscard]] bool fails() const;
  /// Every unreadable-file finding, the avatars' too.
  [[nodiscard]] Findings reading_failures() const;
  /// "2 avatars and 1 add-on checked: 1 error."
  [[nodiscard]] std::string summary() const;
  /// Those with errors, then the incomplete; then by what is demoted, and by the count of findings.
  [[nodiscard]] std::vector<const AvatarReport*> worst_first() const;
};

/// The built-in stock controller has no file, so the avatar's stands in.
const Location& place_of(const AvatarReport* avatar, const Occurrence& occurrence);

/// Visits each finding that the text shows. The avatar is null for an input that yielded none.
template <class Visit>
void for_each_finding(const Report& report, Visit visit) {
  for (const Finding& finding : report.unread) visit(nullptr, finding);
  for (const Finding& finding : report.notes) visit(nullptr, finding);
  for (const AvatarReport& avatar : report.avatars) {
    for (const Finding* finding : leaders(avatar.findings)) visit(&avatar, *finding);
  }
}

}  // namespace aaslint
