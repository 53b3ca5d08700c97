#include <algorithm>

#include "core/text/unicode.hpp"
#include "formats/writers/check/writers.hpp"

namespace aaslint {
namespace {

std::string csv_cell(std::string_view text) {
  std::string shown = printable(text);
  // A spreadsheet runs a cell that starts so as a formula, and a CI runner a line as a command, unless an apostrophe
  // leads.
  const std::size_t start = shown.find_first_not_of(' ');
  if (start != std::string::npos && (start == shown.find_first_of("=+-@") || start == shown.find("::")))
    shown.insert(0, "'");
  if (shown.find_first_of("\",;") == std::string::npos) return shown;
  std::string quoted = "\"";
  for (const char letter : shown) quoted.append(letter == '"' ? 2 : 1, letter);
  return quoted + '"';
}

void write_csv_figures(const AvatarReport& avatar, Output& out) {
  const Registry& registry = avatar.registry();
  const Budget& budget = registry.budget();
  if (!avatar.avatar().animator->read) {
    out << ",,,false,,,,,";
    return;
  }
  out.print("{},{},{},{},{},{},{},{},", budget.used, budget.requested,
            avatar.verdict() == Verdict::incomplete ? "" : std::to_string(budget.free()), avatar.analysis->exact(),
            registry.all().size(), budget.demoted, registry.missing().size(), registry.saveable().size());
}

void write_csv_row(const AvatarReport& report, Output& out) {
  const Avatar& avatar = report.avatar();
  out.print("{},{},{},", csv_cell(avatar.name), csv_cell(avatar.where.path()), name_of(report.verdict()));
  write_csv_figures(report, out);
  std::vector<std::string_view> rules;
  for (const Finding* finding : leaders(report.findings)) {
    if (std::ranges::find(rules, finding->rule->name) == rules.end()) rules.push_back(finding->rule->name);
  }
  const Tally tally = report.tally();
  out.print("{},{},{},{},{},{},{}", tally.errors, tally.warnings, tally.notes, csv_cell(avatar.product),
            name_of(avatar.kind), csv_cell(report.headline()), fmt::join(rules, " "));
  out.end_line();
}

/// A file that could not be read may be an avatar, and an empty product is still one, so neither may vanish.
void write_unchecked_row(const Finding& finding, Output& out) {
  const bool unread = finding.rule == &rules::unreadable_file::rule;
  const std::string path = csv_cell(finding.where().path());
  Tally tally;
  tally.add({finding});
  out.print(",{},{},,,,false,,,,,{},{},{},{},,{},{}", path, unread ? name_of(Verdict::incomplete) : "", tally.errors,
            tally.warnings, tally.notes, unread ? "" : path, csv_cell(finding.message()), finding.rule->name);
  out.end_line();
}

}  // namespace

void write_csv(const Report& report, Output& out) {
  out << "name,source,verdict,used,requested,free,exact,parameters,demoted,missing,saveable,errors,warnings,notes,"
         "product,kind,headline,rules";
  out.end_line();
  for (const AvatarReport& avatar : report.avatars) write_csv_row(avatar, out);
  for (const Finding& finding : report.outer()) write_unchecked_row(finding, out);
}

}  // namespace aaslint
