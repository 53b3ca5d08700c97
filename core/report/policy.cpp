#include "core/report/policy.hpp"

namespace aaslint {

Level Policy::level_of(const Finding& finding) const {
  if (const auto own = levels.find(finding.rule); own != levels.end()) return own->second;
  for (const Occurrence& item : finding.occurrences) {
    if (const auto former = levels.find(item.formerly); former != levels.end()) return former->second;
  }
  return finding.level;
}

bool Policy::ignores(const Rule* rule, const std::string& parameter) const {
  if (ignored_rules.contains(rule)) return true;
  if (!ignored_names || parameter.empty()) return false;
  const auto listed_under = [&](const Rule* key) {
    const auto patterns = ignored_names->find(key);
    return patterns != ignored_names->end() && patterns->second.match(parameter);
  };
  return listed_under(rule) || listed_under(nullptr);
}

}  // namespace aaslint
