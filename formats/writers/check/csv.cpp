#include "core/text/unicode.hpp"
#include "formats/writers/check/writers.hpp"

namespace aaslint {
namespace {

std::string csv_cell(std::string_view text) {
  std::string shown = printable(text);
  // A spreadsheet runs a cell that starts so as a formula, unless an apostrophe leads.
  const std::size_t start = shown.find_first_not_of(' ');
  if (start != std::string::npos && start == shown.find_first_of("=+-@")) shown.insert(0, "'");
  if (shown.find_first_of("\",;") == std::string::npos) return shown;
  std::string quoted = "\"";
  for (const char letter : shown) quoted.append(letter == '"' ? 2 : 1, letter);
  return quoted + '"';
}

}  // namespace

void write_csv(const Report& report, Output& out) {
  out << "name,source,verdict,used,requested,free,exact,parameters,demoted,missing,saveable,errors,warnings,notes";
  out.end_line();
  for (const AvatarReport& avatar : report.avatars) {
    const Registry& registry = avatar.registry();
    const Budget& budget = registry.budget();
    Tally tally;
    for (const Finding& finding : avatar.findings) tally.add(finding.level, finding.occurrences.size());
    out.print("{},{},{},", csv_cell(avatar.avatar().name), csv_cell(avatar.avatar().where.path()),
              name_of(avatar.verdict()));
    if (avatar.avatar().animator->read) {
      out.print("{},{},{},{},{},{},{},{},", budget.used, budget.requested, budget.free(), avatar.analysis->exact(),
                registry.all().size(), budget.demoted, registry.missing().size(), registry.saveable().size());
    } else {
      out << ",,,false,,,,,";
    }
    out.print("{},{},{}", tally.errors, tally.warnings, tally.notes);
    out.end_line();
  }
  // A file that could not be read may be an avatar, so it must not vanish from the sheet.
  for (const Finding& finding : report.unread) {
    out.print(",{},incomplete,,,,false,,,,,1,0,0", csv_cell(finding.where().path()));
    out.end_line();
  }
}

}  // namespace aaslint
