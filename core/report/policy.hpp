#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/rules/rule.hpp"

namespace aaslint {

struct Ignore {
  const Rule* rule = nullptr;           ///< Null stands for every rule.
  std::vector<std::string> parameters;  ///< Patterns. None stands for every finding of the rule.
};

/// What a project has decided about its findings.
struct Policy {
  std::optional<int> max_bits;
  std::optional<Level> fail_on = Level::error;  ///< Empty for "never".
  std::map<const Rule*, Level> levels;
  std::vector<Ignore> ignores;
  std::vector<std::string> external;
};

}  // namespace aaslint
