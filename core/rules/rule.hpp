#pragma once

#include <cstdint>
#include <list>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/analysis/analysis.hpp"

namespace aaslint {

enum class Level : std::uint8_t { note, warning, error };

std::string_view name_of(Level level);

struct Repair;
struct Rule;

/// One parameter, control or file that a finding concerns. Machine formats list each on its own.
struct Occurrence {
  std::string parameter;
  std::string subject;  ///< The control, object or asset. With `parameter`, it identifies the occurrence in baselines.
  std::string message;  ///< Stands alone: what the player would notice, then the cause.
  std::string detail;   ///< The few words that set it apart in a list.
  int bits = 0;
  Location where;
  std::shared_ptr<const Repair> repair;  ///< Set where `fix` can mend it. Occurrences may share one.
  std::string label;                     ///< Shown in place of a subject that means nothing to a reader.
  const Rule* formerly = nullptr;  ///< The rule that reported it in version 1, which configs and baselines still name.
  std::size_t folds = 0;  ///< How many it stands for that version 1 listed one by one, with `label` as their subject.
};

/// One cause, with one cure.
struct Finding {
  std::string heading;  ///< Replaces the messages when there are several occurrences.
  std::string help;
  std::vector<Occurrence> occurrences;
  const Rule* follows_from = nullptr;  ///< A rule whose finding already tells this story.
  const Rule* rule = nullptr;
  Level level = Level::error;
  bool all_or_none = false;  ///< Mending only some would do harm, so no format shortens the list.

  [[nodiscard]] bool is_group() const { return occurrences.size() > 1; }
  /// What a format that shows the finding as one block leads with.
  [[nodiscard]] const std::string& message() const { return is_group() ? heading : occurrences.front().message; }
  [[nodiscard]] const Location& where() const { return occurrences.front().where; }
  [[nodiscard]] Problem problem() const { return {message(), help, where()}; }

  /// The same finding, about other occurrences.
  [[nodiscard]] Finding with(std::vector<Occurrence> others) const {
    Finding copy = *this;
    copy.occurrences = std::move(others);
    return copy;
  }

  void add(Occurrence occurrence) { occurrences.push_back(std::move(occurrence)); }
};

using Findings = std::vector<Finding>;

/// The findings that a rule is working on. Each stays where it is, and those left without occurrences are dropped.
class Drafts {
 public:
  Finding& add(Finding finding) { return next() = std::move(finding); }
  Finding& start(std::string_view heading, std::string_view help);
  /// Leaves it ready for the next rule.
  [[nodiscard]] Findings take();

 private:
  Finding& next();

  std::list<Finding> findings_;
  std::list<Finding> spare_;  ///< Nearly all drafts stay empty, so the next rule gets their memory.
};

struct Rule {
  std::string_view name;
  Level level = Level::error;
  std::string_view summary;
  std::string_view why;
  std::string_view cure;  ///< With the blanks of help.hpp.
  /// A description that gives this finding alone, and its cured form. Empty when the rule needs Unity's files.
  std::string_view fires;
  std::string_view passes;
  void (*check)(const Analysis&, Drafts&) = nullptr;
};

/// What the rule finds, at its own level, with help and repairs that fit this avatar.
Findings run(const Rule& rule, const Analysis& analysis, Drafts& drafts);

/// In the order of a report.
std::span<const Rule* const> all_rules();

/// Throws an InputError with a suggestion when there is no such rule.
const Rule& rule_named(std::string_view name, const Location& where = {});

/// The finding for an input that could not be read.
Finding unreadable(const Problem& problem);
/// The finding for a project or package that holds nothing to check.
Finding empty_product(const FileRef& product);

#define RULE(name)        \
  namespace rules::name { \
  extern const Rule rule; \
  }
#include "core/rules/rule_list.inc"
#undef RULE

}  // namespace aaslint
