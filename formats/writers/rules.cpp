#include "formats/writers/rules.hpp"

#include "core/rules/help.hpp"
#include "formats/data/json_writer.hpp"
#include "formats/writers/page.hpp"

namespace aaslint {
namespace {

void write_example(Page& page, std::string_view title, std::string_view lines) {
  if (lines.empty()) return;
  page.gap();
  page.line({{title, Style::strong}});
  for (; !lines.empty(); lines.remove_prefix(lines.find('\n') + 1))
    page.line({{"    "}, {lines.substr(0, lines.find('\n'))}});
}

}  // namespace

void write_rules_text(std::span<const Rule* const> rules, Output& out) {
  Page page(out);
  if (rules.size() > 1) {
    std::vector<Row> rows;
    for (const Rule* rule : rules) {
      rows.push_back({{std::string(rule->name), Style::strong},
                      {std::string(name_of(rule->level)), style_of(rule->level)},
                      {std::string(rule->summary)}});
    }
    page.table(rows, 0);
    page.gap();
    return page.paragraph("`aaslint rules RULE` says why it matters, and how to fix it.");
  }
  const Rule& rule = *rules.front();
  page.paragraph({fmt::format("{}[{}]: ", name_of(rule.level), rule.name), style_of(rule.level)},
                 {rule.summary, Style::strong}, 2);
  page.gap();
  page.paragraph(rule.why);
  page.gap();
  page.paragraph({"help: ", Style::note}, {general_help(rule)}, 6);
  write_example(page, "A description with this fault:", rule.fires);
  write_example(page, "And without it:", rule.passes);
}

void write_rules_json(std::span<const Rule* const> rules, Output& out) {
  JsonWriter json(out);
  json.document([&] {
    json.list("rules", rules, [&](const Rule* rule) {
      json.object([&] {
        json.field("name", rule->name)
            .field("severity", name_of(rule->level))
            .field("summary", rule->summary)
            .field("why", rule->why);
        json.field("help", general_help(*rule)).field_if_any("fires", rule->fires).field_if_any("passes", rule->passes);
      });
    });
  });
}

void write_rules_markdown(std::span<const Rule* const> rules, Output& out) {
  out << "# Rules\n\n<!-- Written by `aaslint rules --format markdown`. The text is in core/rules. -->\n\n";
  out << "| Rule | Level | Finds |\n| --- | --- | --- |\n";
  for (const Rule* rule : rules)
    out.print("| [{0}](#{0}) | {1} | {2} |\n", rule->name, name_of(rule->level), rule->summary);
  for (const Rule* rule : rules) {
    out.print("\n## {}\n\n{} {}\n\n**Fix:** {}\n", rule->name, rule->summary, rule->why, general_help(*rule));
    if (!rule->fires.empty())
      out.print("\n```yaml\n# With the fault\n{}```\n\n```yaml\n# Without it\n{}```\n", rule->fires, rule->passes);
  }
}

}  // namespace aaslint
