#include "formats/writers/explain.hpp"

#include "formats/writers/json_parts.hpp"
#include "formats/writers/text_parts.hpp"

namespace aaslint {
namespace {

std::string_view client_of(const Use& use) { return use.wearer_only ? "wearer" : "everyone"; }

void write_uses_text(Page& page, std::string_view title, const std::vector<Use>& uses, std::string_view if_none) {
  page.gap();
  if (uses.empty()) return page.paragraph({title, Style::strong}, {if_none}, 2);
  page.line({{title.substr(0, title.size() - 1), Style::strong}});
  for (const Use& use : uses) {
    page.paragraph({"  - "}, {use_in_full(use)}, 4);
    if (use.where.file) page.line({{"    "}, {use.where.text(), Style::faint}});
  }
}

void write_uses_json(JsonWriter& json, std::string_view key, const std::vector<Use>& uses) {
  json.list(key, uses, [&](const Use& use) {
    json.row([&] {
      json.field("by", name_of(use.actor)).field("client", client_of(use)).field("count", use.count);
      if (use.place)
        json.field_if_any("layer", use.place->layer)
            .field_if_any("state", use.place->state)
            .field_if_any("destination", use.place->destination)
            .field_if_any("owner", use.place->owner);
      if (use.actor == Actor::condition) json.field("condition", use.condition.text());
      if (use.writes) json.field("values", use.values.text());
      write_location(json, use.where);
    });
  });
}

}  // namespace

void write_explain_text(std::span<const Explanation> explanations, Output& out) {
  Page page(out);
  for (const Explanation& explanation : explanations) {
    const Registered* item = explanation.declared;
    const Analysis& analysis = *explanation.analysis;
    const bool broken = item == nullptr || item->status == Status::demoted;
    write_title(page, analysis.avatar,
                {fmt::format("{} is {}{}", explanation.name, explanation.status(),
                             item != nullptr && item->status == Status::curve ? "-controlled" : ""),
                 broken || !analysis.blind.allow(Claim::complete) ? Style::bad : Style::good});
    page.gap();
    page.paragraph(fmt::format("{} {}", explanation.reason, explanation.profile), 2);
    if (!explanation.meaning.empty()) page.paragraph(explanation.meaning, 2);
    if (item != nullptr) {
      page.paragraph(explanation.declaration(), 2);
      if (item->parameter->where.file) page.line({{"  "}, {item->parameter->where.text(), Style::faint}});
    }
    write_uses_text(page, "Written by: ", explanation.writes, explanation.if_no_writes());
    write_uses_text(page, "Read by: ", explanation.reads, explanation.if_no_reads());
    for (const Finding& finding : explanation.findings) write_finding(page, finding);
  }
}

void write_explain_json(std::span<const Explanation> explanations, Output& out) {
  JsonWriter json(out);
  json.document([&] {
    json.list("avatars", explanations, [&](const Explanation& explanation) {
      json.object([&] {
        write_identity(json, explanation.analysis->avatar);
        json.field("parameter", explanation.name)
            .field("status", explanation.status())
            .field("reason", explanation.reason);
        json.field_if_any("meaning", explanation.meaning);
        if (const Registered* item = explanation.declared) {
          json.key("declared").row([&] {
            write_parameter(json, *item);
            write_location(json, item->parameter->where);
          });
        }
        write_uses_json(json, "writes", explanation.writes);
        write_uses_json(json, "reads", explanation.reads);
        write_diagnostics(json, explanation.findings);
      });
    });
  });
}

}  // namespace aaslint
