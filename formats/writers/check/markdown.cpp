#include "formats/writers/markdown.hpp"

#include <algorithm>

#include "core/text/unicode.hpp"
#include "formats/writers/check/writers.hpp"

namespace aaslint {
namespace {

std::string with_commands_as_code(std::string_view help) {
  const std::size_t open = help.find('`');
  if (std::ranges::count(help, '`') != 2) return markdown_text(help);
  const std::size_t after = help.rfind('`') + 1;
  return markdown_text(help.substr(0, open)) + printable(help.substr(open, after - open)) +
         markdown_text(help.substr(after));
}

void write_finding_item(const Finding& finding, Output& out) {
  out.print("- **{}** `{}`: {}\n", name_of(finding.level), finding.rule->name, markdown_text(finding.message()));
  if (finding.is_group()) {
    std::vector<std::string_view> names;
    for (const Occurrence& item : finding.occurrences) {
      const std::string_view name = !item.parameter.empty() ? item.parameter
                                    : !item.subject.empty() ? item.subject
                                                            : item.detail;
      if (names.empty() || names.back() != name) names.push_back(name);
    }
    out.print("  - Concerns: {}\n", markdown_names(names, finding.level == Level::error ? 50 : 10));
  }
  if (finding.where().file) out.print("  - Where: {}\n", markdown_text(finding.where().text()));
  out.print("  - Help: {}", with_commands_as_code(finding.help));
  out.end_line();
}

}  // namespace

void write_markdown(const Report& report, Output& out) {
  out.print("## aaslint\n\n{}\n", report.summary());
  if (!report.avatars.empty())
    out << "\n| Avatar | Source | Verdict | Bits | Demoted | Missing | Saved |\n| --- | --- | --- | ---: | ---: | ---: "
           "| ---: |\n";
  for (const AvatarReport& avatar : report.avatars) {
    const Registry& registry = avatar.registry();
    out.print("| {} | {} | {} | ", markdown_text(avatar.avatar().name), markdown_text(avatar.avatar().where.path()),
              name_of(avatar.verdict()));
    if (avatar.avatar().animator->read) {
      out.print("{} of {} | {} | {} | {} |", registry.budget().used, bit_limit, registry.budget().demoted,
                registry.missing().size(), registry.saveable().size());
    } else {
      out << "? | ? | ? | ? |";
    }
    out.end_line();
  }
  if (!report.unread.empty()) out << "\n### Not read\n\n";
  for (const Finding& finding : report.unread) write_finding_item(finding, out);
  for (const AvatarReport& avatar : report.avatars) {
    if (avatar.findings.empty()) continue;
    out.print("\n### {}: {}\n\n", markdown_text(avatar.avatar().name), avatar.headline());
    for (const Finding& finding : avatar.findings) {
      if (!avatar.repeats_another(finding)) write_finding_item(finding, out);
    }
  }
}

}  // namespace aaslint
