#include <algorithm>

#include "core/analysis/add_on_cost.hpp"
#include "core/analysis/prefix_cost.hpp"
#include "core/report/figures.hpp"
#include "core/text/wording.hpp"
#include "formats/writers/check/writers.hpp"
#include "formats/writers/text_parts.hpp"

namespace aaslint {
namespace {

Style verdict_style(Verdict verdict) { return verdict == Verdict::ok ? Style::good : Style::bad; }

Row header_row(std::initializer_list<std::string_view> titles, std::size_t first_number, std::size_t last_number) {
  Row row;
  for (const std::string_view title : titles)
    row.push_back({std::string(title), Style::faint, row.size() >= first_number && row.size() <= last_number});
  return row;
}

void write_parameter_tables(Page& page, const Registry& registry) {
  std::vector<Row> rows{header_row({"bits", "total", "status", "type", "saved", "parameter"}, 0, 1)};
  for (const Registered& item : registry.all()) {
    rows.push_back({number_cell(item.bits),
                    number_cell(item.bits_so_far),
                    {std::string(name_of(item.status)), item.status == Status::demoted ? Style::bad : Style::plain},
                    {std::string(name_of(item.type()))},
                    {item.saveable() ? "yes" : "-"},
                    {item.name()}});
  }
  page.gap();
  page.table(rows, 2);

  const std::vector<PrefixCost> costs = cost_by_prefix(registry);
  if (std::ranges::all_of(costs, [](const PrefixCost& cost) { return cost.prefix.empty(); })) return;
  rows = {header_row({"asks for", "gets", "parameters", "prefix"}, 0, 2)};
  for (const PrefixCost& cost : costs) {
    rows.push_back({number_cell(cost.requested),
                    number_cell(cost.used),
                    number_cell(cost.parameters),
                    {cost.prefix.empty() ? "(no prefix)" : std::string(cost.prefix)}});
  }
  page.gap();
  page.table(rows, 2);
}

constexpr std::size_t figures_column = 15;

void write_add_on_costs(Page& page, const Registry& registry) {
  const std::vector<AddOnCost> costs = cost_by_add_on(registry);
  const std::size_t shown = page.look().every_parameter ? costs.size() : std::min<std::size_t>(costs.size(), 8);
  if (shown == 0) return;
  std::vector<Row> rows{header_row({"By add-on  ", "bits here", "in VRChat", ""}, 1, 2)};
  for (const AddOnCost& cost : std::span(costs).first(shown))
    rows.push_back({{}, number_cell(cost.bits), number_cell(cost.vrchat_bits), {std::string(cost.name)}});
  if (shown < costs.size())
    rows.push_back(
        {{}, {}, {}, {fmt::format("and {} more; --parameters lists them all", costs.size() - shown), Style::faint}});
  page.table(rows, 2);
}

void write_figures(Page& page, const AvatarReport& report) {
  const Registry& registry = report.registry();
  page.gap();
  write_budget_bar(page, "Sync budget", registry.budget(), report.analysis->blind);
  for (const Remark& remark : remarks_on_budget(*report.analysis))
    page.paragraph({fmt::format("  {:<{}}", remark.title, figures_column - 2)}, {remark.text}, figures_column);
  if (report.avatar().prediction && report.avatar().kind != AvatarKind::add_on) write_add_on_costs(page, registry);
  if (report.avatar().bare && report.avatar().menu.empty()) return;
  const std::vector<std::string_view> saveable = registry.saveable();
  page.names(saveable.empty() ? "Profiles     save nothing" : fmt::format("Profiles     save {}:", saveable.size()),
             saveable, 2, 12, "", figures_column);
}

void write_avatar_text(Page& page, const AvatarReport& report) {
  write_title(page, report.avatar(), {report.headline(), verdict_style(report.verdict())});
  if (report.avatar().animator->read) {
    write_figures(page, report);
    if (page.look().every_parameter) write_parameter_tables(page, report.registry());
  }
  for (const Finding* finding : leaders(report.findings)) write_finding(page, *finding);
}

Cell path_cell(const Location& where) {
  return {.text = std::string(where.path()), .style = Style::faint, .whole = true};
}

void write_summary_table(Page& page, const Report& report) {
  std::vector<Row> rows{header_row({"verdict", "bits", "demoted", "missing", "avatar"}, 1, 3)};
  for (const AvatarReport& avatar : report.avatars) {
    const Registry& registry = avatar.registry();
    const auto figure = [&](auto number) {
      return avatar.avatar().animator->read ? number_cell(static_cast<long long>(number))
                                            : Cell{"?", Style::plain, true};
    };
    rows.push_back({{std::string(name_of(avatar.verdict())), verdict_style(avatar.verdict())},
                    figure(registry.budget().used),
                    figure(registry.budget().demoted),
                    figure(registry.missing().size()),
                    {avatar.avatar().name},
                    path_cell(avatar.avatar().where)});
  }
  for (const Finding& finding : report.unread)
    rows.push_back({{"not read", Style::bad}, {}, {}, {}, {}, path_cell(finding.where())});
  for (const Finding& finding : report.notes)
    rows.push_back({{"empty", Style::note}, {}, {}, {}, {}, path_cell(finding.where())});
  page.gap();
  page.table(rows, 0);
}

}  // namespace

void write_text(const Report& report, Output& out) {
  Page page(out);
  const Findings outer = report.outer();
  const bool batch = report.avatars.size() + outer.size() > 1;
  for (const AvatarReport& avatar : report.avatars) {
    if (!batch || !avatar.findings.empty() || avatar.avatar().requested_before_add_ons || page.look().every_parameter)
      write_avatar_text(page, avatar);
  }
  for (const Finding& finding : outer) write_finding(page, finding);
  if (batch) write_summary_table(page, report);
  page.gap();
  page.paragraph(report.summary());
}

}  // namespace aaslint
