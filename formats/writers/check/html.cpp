#include "core/report/finding_rows.hpp"
#include "formats/writers/check/writers.hpp"
#include "formats/writers/json_parts.hpp"
#include "html_page.hpp"
#include "version.hpp"

namespace aaslint {
namespace {

void write_grouped(JsonWriter& json, const Finding& finding) {
  json.object([&] {
    json.field("rule", finding.rule->name)
        .field("severity", name_of(finding.level))
        .field("message", finding.message());
    json.field("help", finding.help).field("where", finding.where().text());
    const FindingRows list = finding.is_group() ? rows_of(finding) : FindingRows();
    json.list("rows", list.rows, [&](const FindingRow& row) {
      json.row([&] {
        json.field_if_any("subject", row.subject)
            .field_if_any("parameters", row.names())
            .field_if_any("detail", row.detail);
      });
    });
    json.list("bare", list.bare);
  });
}

void write_page_avatar(JsonWriter& json, const AvatarReport& avatar, Families& families) {
  constexpr std::size_t most_steps = 150;
  write_avatar_facts(json, avatar);
  json.field("read", avatar.avatar().animator->read).field("tally", avatar.tally().text());
  json.list("findings", avatar.findings, [&](const Finding& finding) {
    if (&leader_of(finding, avatar.findings) == &finding) write_grouped(json, finding);
  });
  json.key("plan").object(
      [&] { write_plan_fields(json, make_plan(*avatar.analysis, families), avatar.analysis->exact(), most_steps); });
}

}  // namespace

/// The page's script builds it from this data, and only ever sets text, so no name can become markup.
void write_html(const Report& report, Output& out) {
  out << html_page::before_data;
  JsonWriter json(out, Escaping::script);
  Families families;
  json.document([&] {
    json.field("version", version).field("summary", report.summary());
    json.list("avatars", report.avatars,
              [&](const AvatarReport& avatar) { json.object([&] { write_page_avatar(json, avatar, families); }); });
    json.list("unread", report.unread, [&](const Finding& finding) { write_grouped(json, finding); });
  });
  out << html_page::after_data;
}

}  // namespace aaslint
