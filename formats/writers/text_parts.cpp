#include "formats/writers/text_parts.hpp"

#include <algorithm>

#include "core/report/figures.hpp"
#include "core/report/finding_rows.hpp"
#include "core/text/unicode.hpp"
#include "core/text/wording.hpp"

namespace aaslint {
namespace {

constexpr std::size_t list_indent = 4;

void write_occurrences(Page& page, const Finding& finding) {
  const bool is_error = finding.level == Level::error;
  const std::size_t most_rows = is_error ? 200 : 8;
  const std::size_t most_names = is_error ? 200 : 16;
  const FindingRows list =
      page.look().every_parameter || finding.all_or_none ? rows_of(finding) : rows_of(finding, most_rows);
  const bool shows_bits = finding.occurrences.front().bits > 0;
  std::vector<Row> rows;
  for (const FindingRow& row : list.rows) {
    const bool said_already =
        !shows_bits && &row != list.rows.data() && (&row - 1)->detail == row.detail && row.detail.size() > 30;
    rows.push_back({{std::string(row.subject), Style::strong}, {row.names()}});
    if (!row.detail.empty()) rows.back().push_back({said_already ? "likewise" : row.detail, Style::plain, shows_bits});
  }
  page.table(rows, list_indent);
  if (list.left_out > 0) {
    page.paragraph({"    "}, {fmt::format("and {} more; --parameters lists them all", list.left_out), Style::faint},
                   list_indent);
  }
  if (list.bare.empty()) return;
  page.names(!rows.empty() && shows_bits ? "Not in the menu:" : "", list.bare, list_indent,
             finding.all_or_none ? list.bare.size() : most_names,
             shows_bits ? fmt::format("({})", counted(list.bare_bits, "bit")) : "");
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

void write_budget_bar(Page& page, std::string_view label, const Budget& budget, const BlindSpots& blind) {
  constexpr int cells = 20;
  const int filled = std::min(cells, (budget.used * cells + bit_limit - 1) / bit_limit);
  const int over = budget.demoted > 0 ? budget.requested - bit_limit : 0;
  const int over_cells = std::min(4, (over * cells + bit_limit - 1) / bit_limit);
  const bool complete = blind.allow(Claim::complete);
  const Style within = complete ? Style::good : Style::plain;
  const auto repeated = [](int count, char mark) { return std::string(static_cast<std::size_t>(count), mark); };
  page.line({{fmt::format("  {:<13}[", label)},
             {repeated(filled, '#'), over > 0 ? Style::bad : within},
             {repeated(cells - filled, complete ? '.' : '?'), Style::faint},
             {"]"},
             {repeated(over_cells, '+'), Style::bad},
             {"  " + budget_phrase(budget, blind)}});
}

void write_finding(Page& page, const Finding& finding) {
  page.gap();
  page.paragraph({fmt::format("{}[{}]: ", name_of(finding.level), finding.rule->name), style_of(finding.level)},
                 {finding.message(), Style::strong}, 2);
  if (finding.where().file) page.line({{"  --> ", Style::faint}, {finding.where().text()}});
  if (finding.is_group()) write_occurrences(page, finding);
  page.paragraph({"  help: ", Style::note}, {finding.help}, 8);
}

}  // namespace aaslint
