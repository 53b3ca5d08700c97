#include "formats/writers/diff.hpp"

#include <algorithm>

#include "core/text/wording.hpp"
#include "formats/data/json_writer.hpp"
#include "formats/writers/markdown.hpp"
#include "formats/writers/page.hpp"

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
  return before.exact && after.exact ? text : text + " (not exact)";
}

/// Calls `write(title, names)` for each list that is not empty, the harmful first.
template <class Write>
void each_list(const Difference& change, Write write) {
  std::vector<std::string> altered;
  for (const Difference::Altered& item : change.altered)
    altered.push_back(fmt::format("{} ({} to {})", item.name, item.before, item.after));
  const std::vector<std::string_view> altered_views(altered.begin(), altered.end());
  for (const auto& [title, names] : {std::pair{"Newly demoted:", &change.newly_demoted},
                                     {"Newly missing:", &change.newly_missing},
                                     {"Added:", &change.added},
                                     {"Removed:", &change.removed},
                                     {"Changed:", &altered_views},
                                     {"No longer demoted:", &change.newly_synced},
                                     {"No longer missing:", &change.no_longer_missing}}) {
    if (!names->empty()) write(title, *names);
  }
}

/// Of several avatars, only those that changed are shown.
bool is_worth_showing(const Difference& change, std::size_t avatars) {
  bool changed = avatars == 1 || change.before->name != change.after->name;
  each_list(change, [&](std::string_view /*title*/, std::span<const std::string_view> /*names*/) { changed = true; });
  return changed;
}

std::string unchanged_remark(std::span<const Difference> changes) {
  const auto count = std::ranges::count_if(
      changes, [&](const Difference& change) { return !is_worth_showing(change, changes.size()); });
  return count == 0 ? "" : counted(count, "avatar") + " did not change.";
}

}  // namespace

void write_diff_text(std::span<const Difference> changes, Output& out) {
  Page page(out);
  if (const std::string remark = unchanged_remark(changes); !remark.empty()) page.paragraph(remark);
  for (const Difference& change : changes) {
    if (!is_worth_showing(change, changes.size())) continue;
    page.paragraph({std::string(change.name) + ": ", Style::strong},
                   {cost_of(change), change.breaks_something() ? Style::bad : Style::plain}, 2);
    each_list(change, [&](std::string_view title, std::span<const std::string_view> names) {
      page.names(title, names, 2, 200);
    });
  }
}

void write_diff_markdown(std::span<const Difference> changes, Output& out) {
  out << "## aaslint diff";
  out.end_line();
  if (const std::string remark = unchanged_remark(changes); !remark.empty()) out.print("\n{}\n", remark);
  for (const Difference& change : changes) {
    if (!is_worth_showing(change, changes.size())) continue;
    out.print("\n### {}: {}\n", markdown_text(change.name), cost_of(change));
    const char* gap = "\n";
    each_list(change, [&](std::string_view title, std::span<const std::string_view> names) {
      out.print("{}- **{}** {}", std::exchange(gap, ""), title, markdown_names(names, 50));
      out.end_line();
    });
  }
}

void write_diff_json(std::span<const Difference> changes, Output& out) {
  JsonWriter json(out);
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
        json.list("changed", change.altered, [&](const Difference::Altered& item) {
          json.row([&] { json.field("name", item.name).field("before", item.before).field("after", item.after); });
        });
        json.list("newlyDemoted", change.newly_demoted).list("newlyMissing", change.newly_missing);
        json.list("noLongerDemoted", change.newly_synced).list("noLongerMissing", change.no_longer_missing);
      });
    });
  });
}

}  // namespace aaslint
