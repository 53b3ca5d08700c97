#include "formats/writers/markdown.hpp"

#include <algorithm>

#include "core/report/finding_rows.hpp"
#include "core/text/unicode.hpp"
#include "core/text/wording.hpp"

namespace aaslint {
namespace {

std::string with_commands_as_code(std::string_view help) {
  std::string text;
  for (std::size_t open = 0; (open = help.find('`')) != std::string_view::npos;) {
    const std::size_t close = help.find('`', open + 1);
    // Backticks that touch would not pair up as they do here.
    if (close == std::string_view::npos || close == open + 1 || (open == 0 && !text.empty())) break;
    text += markdown_text(help.substr(0, open)) + printable(help.substr(open, close + 1 - open));
    help.remove_prefix(close + 1);
  }
  return text + markdown_text(help);
}

/// A name such as "1. Hat" or "- Hat" would start a list of its own, and leading spaces a block of code.
std::string as_item(std::string text) {
  if (text.starts_with(' ')) return text.replace(0, 1, "&nbsp;");
  const std::size_t mark = text.find_first_not_of("0123456789");
  if (mark != std::string::npos && mark == text.find_first_of("-+.)")) text.insert(mark, "\\");
  return text;
}

void write_markdown_rows(const Finding& finding, Output& out) {
  std::size_t most = finding.level == Level::error ? 50 : 10;
  if (finding.all_or_none) most = finding.occurrences.size();
  const FindingRows list = rows_of(finding);
  for (const FindingRow& row : std::span(list.rows).first(std::min(most, list.rows.size()))) {
    out.print("  - {}\n", as_item(markdown_text(row.text())));
  }
  if (list.rows.size() > most) out.print("  - and {} more\n", list.rows.size() - most);
  if (list.bare.empty()) return;
  const bool has_bits = list.bare_bits > 0;
  out.print("  - {}: {}{}\n", has_bits && !list.rows.empty() ? "Not in the menu" : "Concerns",
            markdown_names(list.bare, most), has_bits ? fmt::format(" ({})", counted(list.bare_bits, "bit")) : "");
}

}  // namespace

std::string markdown_text(std::string_view text) {
  const std::string shown = printable(text);
  std::string escaped;
  escaped.reserve(shown.size());
  for (std::size_t i = 0; i < shown.size(); ++i) {
    const char letter = shown[i];
    const bool joins_next = i + 1 < shown.size() && shown[i + 1] != ' ';
    bool special = false;
    switch (letter) {
      case '\\':
      case '`':
      case '*':
      case '_':
      case '[':
      case ']':
      case '<':
      case '>':
      case '|':
      case '#':
      case '~':
      case '&':
      case '$': special = true; break;
      case ':': special = joins_next; break;
      case '.': special = escaped.ends_with("www"); break;
      default: break;
    }
    if (special) escaped += '\\';
    escaped += letter;
    // Mentions and issue numbers are found after unescaping, so only an invisible joiner stops them.
    if (letter == '@' || (letter == '#' && joins_next && shown[i + 1] >= '0' && shown[i + 1] <= '9'))
      escaped += "&#8288;";
  }
  return escaped;
}

std::string markdown_names(std::span<const std::string_view> names, std::size_t most) {
  std::string list;
  for (const std::string_view name : names.first(std::min(most, names.size())))
    list += (list.empty() ? "" : ", ") + markdown_text(name);
  if (names.size() > most) list += " and " + std::to_string(names.size() - most) + " more";
  return list;
}

void write_markdown_finding(const Finding& finding, Output& out) {
  out.print("- **{}** `{}`: {}\n", name_of(finding.level), finding.rule->name, markdown_text(finding.message()));
  if (finding.is_group()) write_markdown_rows(finding, out);
  if (finding.where().file) out.print("  - Where: {}\n", markdown_text(finding.where().text()));
  out.print("  - Help: {}", with_commands_as_code(finding.help));
  out.end_line();
}

}  // namespace aaslint
