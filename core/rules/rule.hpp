#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/analysis/analysis.hpp"

namespace aaslint {

enum class Level : std::uint8_t { note, warning, error };

std::string_view name_of(Level level);

/// One parameter, control or file that a finding concerns. Machine formats list each on its own.
struct Occurrence {
  std::string parameter;
  std::string subject;  ///< The control, object or asset. With `parameter`, it identifies the occurrence in baselines.
  std::string message;  ///< Stands alone: what the player would notice, then the cause.
  std::string detail;   ///< The few words that set it apart in a list.
  int bits = 0;
  Location where;
};

struct Rule;

/// One cause, with one cure.
struct Finding {
  std::string heading;  ///< Replaces the messages when there are several occurrences.
  std::string help;
  std::vector<Occurrence> occurrences;
  const Rule* follows_from = nullptr;  ///< A rule whose finding already tells this story.
  const Rule* rule = nullptr;
  Level level = Level::error;

  [[nodiscard]] bool is_group() const { return occurrences.size() > 1; }
  /// What a format that shows the finding as one block leads with.
  [[nodiscard]] const std::string& message() const { return is_group() ? heading : occurrences.front().message; }
  [[nodiscard]] const Location& where() const { return occurrences.front().where; }

  void add(Occurrence occurrence) { occurrences.push_back(std::move(occurrence)); }
};

using Findings = std::vector<Finding>;

struct Rule {
  std::string_view name;
  Level level = Level::error;
  std::string_view summary;
  std::string_view why;
  std::string_view cure;
  /// A description that gives this finding alone, and its cured form. Empty when the rule needs Unity's files.
  std::string_view fires;
  std::string_view passes;
  /// Findings that are left without occurrences are dropped.
  void (*check)(const Analysis&, Findings&) = nullptr;
};

/// Starts a finding. The reference lasts until the next one is started.
inline Finding& start(Findings& findings, std::string_view heading, std::string_view help) {
  return findings.emplace_back(Finding{std::string(heading), std::string(help)});
}

/// In the order of a report.
std::span<const Rule* const> all_rules();

/// Throws an InputError with a suggestion when there is no such rule.
const Rule& rule_named(std::string_view name, const Location& where = {});

/// The finding for an input that could not be read.
Finding unreadable(const Problem& problem);

namespace rules {
// The rules that other code refers to.
extern const Rule unreadable_file;
extern const Rule built_at_upload;
extern const Rule controller_not_attached;
extern const Rule demoted_parameter;
extern const Rule missing_parameter;
}  // namespace rules

}  // namespace aaslint
