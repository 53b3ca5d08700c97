#include "core/rules/rule.hpp"

#include <fmt/format.h>

#include <array>

#include "core/advice/editing.hpp"
#include "core/rules/help.hpp"
#include "core/text/spelling.hpp"

namespace aaslint {

std::string_view name_of(Level level) {
  static constexpr std::array<std::string_view, 3> names{"note", "warning", "error"};
  return names.at(static_cast<std::size_t>(level));
}

Finding& Drafts::next() {
  if (spare_.empty()) spare_.emplace_back();
  findings_.splice(findings_.end(), spare_, spare_.begin());
  return findings_.back();
}

Finding& Drafts::start(std::string_view heading, std::string_view help) {
  Finding& finding = next();
  return finding = {std::move(finding.heading.assign(heading)), std::move(finding.help.assign(help))};
}

Findings Drafts::take() {
  Findings taken;
  for (Finding& finding : findings_) {
    if (!finding.occurrences.empty()) taken.push_back(std::move(finding));
  }
  spare_.splice(spare_.begin(), findings_);
  return taken;
}

Findings run(const Rule& rule, const Analysis& analysis, Drafts& drafts) {
  rule.check(analysis, drafts);
  Findings findings = drafts.take();
  for (Finding& finding : findings) {
    finding.rule = &rule;
    finding.level = rule.level;
    if (!is_fixable(analysis)) {
      for (Occurrence& item : finding.occurrences) item.repair.reset();
    }
    complete_help(finding, analysis);
  }
  return findings;
}

std::span<const Rule* const> all_rules() {
  static constexpr std::array list{
#define RULE(name) &rules::name::rule,
#include "core/rules/rule_list.inc"
#undef RULE
  };
  return list;
}

const Rule& rule_named(std::string_view name, const Location& where) {
  std::vector<std::string_view> names;
  for (const Rule* rule : all_rules()) {
    if (rule->name == name) return *rule;
    names.push_back(rule->name);
  }
  throw InputError(fmt::format("There is no rule \"{}\".", name),
                   suggest(name, names, "`aaslint rules` lists them all."), where);
}

}  // namespace aaslint
