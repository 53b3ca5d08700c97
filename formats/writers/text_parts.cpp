#include "formats/writers/text_parts.hpp"

#include <algorithm>

#include "core/text/unicode.hpp"
#include "core/text/wording.hpp"

namespace aaslint {
namespace {

constexpr std::size_t list_indent = 4;

bool same_row(const Occurrence& one, const Occurrence& other) {
  return !one.subject.empty() && one.subject == other.subject && one.detail == other.detail;
}

/// Controls and whatever has a detail get a row each. Bare parameters follow as running text.
void write_occurrences(Page& page, const Finding& finding) {
  const bool is_error = finding.level == Level::error;
  const std::size_t most_rows = page.look().every_parameter ? finding.occurrences.size() : is_error ? 200 : 8;
  std::vector<Row> rows;
  std::vector<std::string_view> bare;
  std::size_t left_out = 0;
  int row_bits = 0;
  int bare_bits = 0;
  const Occurrence* previous = nullptr;
  for (const Occurrence& item : finding.occurrences) {
    if (item.subject.empty() && item.detail.empty()) {
      bare.emplace_back(item.parameter);
      bare_bits += item.bits;
      continue;
    }
    const bool continues = previous != nullptr && same_row(*previous, item);
    previous = &item;
    if (left_out > 0 || (!continues && rows.size() == most_rows)) {
      left_out += continues ? 0 : 1;
      continue;
    }
    if (!continues) rows.push_back({{item.subject, Style::strong}, {}, {item.detail}});
    std::string& names = rows.back()[1].text;
    if (!names.ends_with(item.parameter)) names += (names.empty() ? "" : ", ") + item.parameter;
    row_bits = (continues ? row_bits : 0) + item.bits;
    if (row_bits > 0) rows.back()[2] = {counted(row_bits, "bit"), Style::plain, true};
  }
  for (Row& row : rows) {
    if (row[2].text.empty()) row.pop_back();
  }
  page.table(rows, list_indent);
  if (left_out > 0)
    page.paragraph({"    "}, {fmt::format("and {} more; --parameters lists them all", left_out), Style::faint},
                   list_indent);
  if (bare.empty()) return;
  page.names(!rows.empty() && bare_bits > 0 ? "Not in the menu:" : "", bare, list_indent, is_error ? 200 : 16,
             bare_bits > 0 ? fmt::format("({})", counted(bare_bits, "bit")) : "");
}

}  // namespace

void write_title(Page& page, const Avatar& avatar, Styled summary) {
  page.gap();
  const std::string title = fmt::format("{} ({}): ", avatar.name, avatar.where.path());
  if (display_width(title) + display_width(summary.text) <= page.look().width)
    return page.line({{title, Style::strong}, summary});
  page.paragraph({avatar.name + ": ", Style::strong}, summary, 2);
  page.line({{"  "}, {avatar.where.path(), Style::faint}});
}

void write_budget_bar(Page& page, std::string_view label, const Budget& budget, bool exact) {
  constexpr int cells = 20;
  const int filled = std::min(cells, (budget.used * cells + bit_limit - 1) / bit_limit);
  const int over = budget.demoted > 0 ? budget.requested - bit_limit : 0;
  const int over_cells = std::min(4, (over * cells + bit_limit - 1) / bit_limit);
  const std::string figures =
      fmt::format("  {}{} of {} bits, {}", exact ? "" : "about ", budget.used, bit_limit,
                  over > 0 ? fmt::format("{} over", over) : fmt::format("{} free", budget.free()));
  const auto repeated = [](int count, char mark) { return std::string(static_cast<std::size_t>(count), mark); };
  page.line({{fmt::format("  {:<13}[", label)},
             {repeated(filled, '#'), over > 0 ? Style::bad : Style::good},
             {repeated(cells - filled, '.'), Style::faint},
             {"]"},
             {repeated(over_cells, '+'), Style::bad},
             {figures}});
}

void write_finding(Page& page, const Finding& finding) {
  const Occurrence& first = finding.occurrences.front();
  const bool several = finding.occurrences.size() > 1;
  page.gap();
  page.paragraph({fmt::format("{}[{}]: ", name_of(finding.level), finding.rule->name), style_of(finding.level)},
                 {several ? finding.heading : first.message, Style::strong}, 2);
  if (first.where.file) page.line({{"  --> ", Style::faint}, {first.where.text()}});
  if (several) write_occurrences(page, finding);
  page.paragraph({"  help: ", Style::note}, {finding.help}, 8);
}

}  // namespace aaslint
