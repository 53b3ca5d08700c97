#pragma once

#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "core/rules/rule.hpp"
#include "core/text/name_patterns.hpp"

namespace aaslint {

/// What a project has decided about its findings.
struct Policy {
  /// By rule; null stands for every rule.
  using IgnoredNames = std::map<const Rule*, NamePatterns>;

  std::optional<int> max_bits;
  std::optional<Level> fail_on = Level::error;  ///< Empty for "never".
  std::map<const Rule*, Level> levels;
  std::set<const Rule*> ignored_rules;
  std::shared_ptr<const IgnoredNames> ignored_names;  ///< Shared, as each avatar gets a copy of the policy.
  std::vector<std::string> external;
  std::vector<std::string> on_off;
  std::string baseline;  ///< The full path of the config's, if it names one.

  [[nodiscard]] Level level_of(const Finding& finding) const;
  [[nodiscard]] bool ignores(const Rule* rule, const std::string& parameter) const;
};

}  // namespace aaslint
