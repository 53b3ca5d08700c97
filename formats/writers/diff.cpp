#include "formats/writers/diff.hpp"

#include <algorithm>

#include <utility>
#include "core/text/wording.hpp"
#include "formats/writers/json_parts.hpp"
#include "formats/writers/markdown.hpp"
#include "formats/writers/text_parts.hpp"

namespace aaslint {
namespace {

std::string cost_of(const Difference& change) {
  const Snapshot& before = *change.before;
  const Snapshot& after = *change.after;
  std::string text = change.bits() == 0
                         ? fmt::format("still {} bits", after.used)
                         : fmt::format("{:+} bits, from {} to {}", change.bits(), before.used, after.used);
  if (after.requested - before.requested != change.bits())
    text += fmt::format("; it asks for {}, and asked for {}", after.requested, before.requested);
  if (!after.identity.source.empty() && !before.identity.source.empty() && before.identity.name != after.identity.name)
    text += fmt::format("; its name was \"{}\"", before.identity.name);
  if (before.identity.source.empty()) text += "; it is new";
  if (after.identity.source.empty()) text += "; it is gone";
  return before.exact && after.exact ? text : text + " (not exact)";
}

std::vector<std::string> told(const std::vector<Difference::Altered>& altered) {
  std::vector<std::string> texts;
  texts.reserve(altered.size());
  for (const auto& item : altered) texts.push_back(fmt::format("{} ({} to {})", item.name, item.before, item.after));
  return texts;
}

/// A line for each, since there is nothing left to do about them.
std::vector<std::string> told(const Findings& fixed) {
  std::vector<std::string> texts;
  for (const Finding* finding : leaders(fixed)) {
    const Occurrence& first = finding->occurrences.front();
    const std::string& name = first.parameter.empty() ? first.subject : first.parameter;
    const std::string more = finding->is_group() ? fmt::format(" and {} more", finding->occurrences.size() - 1) : "";
    texts.push_back(name.empty() ? std::string(finding->rule->name)
                                 : fmt::format("{} ({}{})", finding->rule->name, name, more));
  }
  return texts;
}

std::string new_findings_title(const Findings& findings) {
  Tally tally;
  tally.add(findings);
  return "New: " + tally.text();
}

/// Calls `write(title, names)` for each list that is not empty, the harmful first.
template <class Write>
void each_list(const Difference& change, Write write) {
  const auto list = [&](std::string_view title, const auto& names) {
    if (!names.empty()) write(title, std::vector<std::string_view>(names.begin(), names.end()));
  };
  list("Newly demoted:", change.newly_demoted);
  list("Newly missing:", change.newly_missing);
  list("Removed controls:", change.removed_controls);
  list("Changed controls:", told(change.altered_controls));
  list("Added controls:", change.added_controls);
  list("Added:", change.added);
  list("Removed:", change.removed);
  list("Changed:", told(change.altered));
  list("No longer demoted:", change.newly_synced);
  list("No longer missing:", change.no_longer_missing);
  list("Fixed findings:", told(change.fixed_findings));
}

/// Of several avatars, only those that changed are shown.
bool is_worth_showing(const Difference& change, std::size_t avatars) {
  bool changed =
      avatars == 1 || change.before->identity.name != change.after->identity.name || !change.new_findings.empty();
  each_list(change, [&](std::string_view /*title*/, std::span<const std::string_view> /*names*/) { changed = true; });
  return changed;
}

std::string unchanged_remark(std::span<const Difference> changes) {
  const auto count = std::ranges::count_if(
      changes, [&](const Difference& change) { return !is_worth_showing(change, changes.size()); });
  return count == 0 ? "" : counted(count, "avatar") + " did not change.";
}

void write_altered(JsonWriter& json, std::string_view key, const std::vector<Difference::Altered>& altered) {
  json.list(key, altered, [&](const Difference::Altered& item) {
    json.row([&] { json.field("name", item.name).field("before", item.before).field("after", item.after); });
  });
}

}  // namespace

void write_diff_text(std::span<const Difference> changes, Output& out) {
  Page page(out);
  if (const std::string remark = unchanged_remark(changes); !remark.empty()) page.paragraph(remark);
  for (const Difference& change : changes) {
    if (!is_worth_showing(change, changes.size())) continue;
    page.gap();
    page.paragraph({std::string(change.name) + ": ", Style::strong},
                   {cost_of(change), change.fails() ? Style::bad : Style::plain}, 2);
    each_list(change, [&](std::string_view title, std::span<const std::string_view> names) {
      page.names(title, names, 2, 200);
    });
    if (!change.new_findings.empty()) page.paragraph(new_findings_title(change.new_findings), 2);
    for (const Finding* finding : leaders(change.new_findings)) write_finding(page, *finding);
  }
}

void write_diff_markdown(std::span<const Difference> changes, Output& out) {
  out << "## aaslint diff";
  out.end_line();
  if (const std::string remark = unchanged_remark(changes); !remark.empty()) out.print("\n{}\n", remark);
  for (const Difference& change : changes) {
    if (!is_worth_showing(change, changes.size())) continue;
    out.print("\n### {}: {}\n", markdown_text(change.name), markdown_text(cost_of(change)));
    const char* gap = "\n";
    each_list(change, [&](std::string_view title, std::span<const std::string_view> names) {
      out.print("{}- **{}** {}", std::exchange(gap, ""), title, markdown_names(names, 50));
      out.end_line();
    });
    if (!change.new_findings.empty()) out.print("\n#### {}\n\n", new_findings_title(change.new_findings));
    for (const Finding* finding : leaders(change.new_findings)) write_markdown_finding(*finding, out);
  }
}

void write_diff_json(std::span<const Difference> changes, Output& out) {
  JsonWriter json(out);
  std::size_t number = 1;
  json.document([&] {
    json.list("avatars", changes, [&](const Difference& change) {
      json.object([&] {
        json.field("name", change.name).field("bits", change.bits());
        for (const auto& [key, side] : {std::pair{"before", change.before}, {"after", change.after}}) {
          const Snapshot& figures = *side;
          json.key(key).row([&] {
            json.field("used", figures.used).field("requested", figures.requested).field("exact", figures.exact);
          });
        }
        json.list("added", change.added).list("removed", change.removed);
        write_altered(json, "changed", change.altered);
        json.list("newlyDemoted", change.newly_demoted).list("newlyMissing", change.newly_missing);
        json.list("noLongerDemoted", change.newly_synced).list("noLongerMissing", change.no_longer_missing);
        json.list("addedControls", change.added_controls).list("removedControls", change.removed_controls);
        write_altered(json, "changedControls", change.altered_controls);
        write_diagnostics(json, change.new_findings, number, "newFindings");
        number += change.new_findings.size();
        write_diagnostics(json, change.fixed_findings, number, "fixedFindings");
        number += change.fixed_findings.size();
      });
    });
  });
}

}  // namespace aaslint
