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

  void add(Level level, std::size_t count);

  /// "2 errors, 1 note", or "no findings".
  [[nodiscard]] std::string text() const;
};

struct AvatarReport {
  std::unique_ptr<const Analysis> analysis;
  Findings findings;
  std::optional<Level> fail_on;
  std::size_t hidden = 0;  ///< Occurrences that ignores and the baseline took out.

  [[nodiscard]] const Avatar& avatar() const { return analysis->avatar; }
  [[nodiscard]] const Registry& registry() const { return analysis->registry; }
  [[nodiscard]] Verdict verdict() const;
  /// Counts causes, as a reader of the text would.
  [[nodiscard]] Tally tally() const;
  /// The verdict in a player's words.
  [[nodiscard]] std::string headline() const;
  /// Whether another finding of this report already tells the story of `finding`.
  [[nodiscard]] bool repeats_another(const Finding& finding) const;

  /// Takes occurrences out of the report. What was not read can never be hidden.
  void hide(const std::function<bool(const Finding&, const Occurrence&)>& unwanted);

 private:
  [[nodiscard]] std::string judgement() const;
};

/// Whether to run every rule, or only to register the parameters and find what was not read.
enum class Depth : std::uint8_t { figures, findings };

AvatarReport check(Avatar avatar, const Policy& policy, Depth depth = Depth::findings);

struct Report {
  std::vector<AvatarReport> avatars;
  Findings unread;  ///< Inputs that yielded no avatar to report on.

  [[nodiscard]] bool fully_read() const;
  [[nodiscard]] bool fails() const;
  /// Every unreadable-file finding, the avatars' too.
  [[nodiscard]] Findings reading_failures() const;
  /// "2 avatars checked: 1 error."
  [[nodiscard]] std::string summary() const;
};

/// What tells an occurrence from all others, and stays when lines move or wording changes.
std::string identity(std::string_view source, std::string_view avatar, std::string_view rule,
                     std::string_view parameter, std::string_view subject);
/// With the avatar's name and the cure, for formats that show each occurrence far from the others.
std::string standalone_message(const AvatarReport* avatar, const Finding& finding, const Occurrence& occurrence);
/// The built-in stock controller has no file, so the avatar's stands in.
const Location& place_of(const AvatarReport* avatar, const Occurrence& occurrence);

/// Visits each occurrence in the report. The avatar is null for an input that yielded none.
template <class Visit>
void for_each_occurrence(const Report& report, Visit visit) {
  const auto visit_all = [&](const AvatarReport* avatar, const Findings& findings) {
    for (const Finding& finding : findings) {
      for (const Occurrence& occurrence : finding.occurrences) visit(avatar, finding, occurrence);
    }
  };
  visit_all(nullptr, report.unread);
  for (const AvatarReport& avatar : report.avatars) visit_all(&avatar, avatar.findings);
}

}  // namespace aaslint
