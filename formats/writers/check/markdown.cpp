#include "formats/writers/markdown.hpp"

#include "core/report/figures.hpp"
#include "formats/writers/check/writers.hpp"

namespace aaslint {
namespace {

void write_avatar_row(const AvatarReport& avatar, Output& out) {
  const Registry& registry = avatar.registry();
  out.print("| {} | {} | {} | ", markdown_text(avatar.avatar().name), markdown_text(avatar.avatar().where.path()),
            name_of(avatar.verdict()));
  if (avatar.avatar().animator->read) {
    out.print("{}{} of {} | {} | {} | {} |", avatar.analysis->exact() ? "" : "about ", registry.budget().used,
              bit_limit, registry.budget().demoted, registry.missing().size(), registry.saveable().size());
  } else {
    out << "? | ? | ? | ? |";
  }
  out.end_line();
}

void write_avatar_section(const AvatarReport& avatar, Output& out) {
  const Avatar& loaded = avatar.avatar();
  if (avatar.findings.empty() && !loaded.prediction && !loaded.requested_before_add_ons) return;
  out.print("\n### {}: {}\n\n", markdown_text(loaded.name), markdown_text(avatar.headline()));
  if (loaded.animator->read) {
    out.print("- Sync budget: {}\n", budget_phrase(avatar.registry().budget(), avatar.analysis->blind));
    for (const Remark& remark : remarks_on_budget(*avatar.analysis))
      out.print("{}{}\n", remark.title.empty() ? "  - " : fmt::format("- {}: ", remark.title),
                markdown_text(remark.text));
  }
  for (const Finding* finding : leaders(avatar.findings)) write_markdown_finding(*finding, out);
}

}  // namespace

void write_markdown(const Report& report, Output& out) {
  out.print("## aaslint\n\n{}\n", report.summary());
  if (!report.avatars.empty())
    out << "\n| Avatar | Source | Verdict | Bits | Demoted | Missing | Saved |\n| --- | --- | --- | ---: | ---: | ---: "
           "| ---: |\n";
  for (const AvatarReport& avatar : report.avatars) write_avatar_row(avatar, out);
  const Findings outer = report.outer();
  if (!outer.empty()) out << "\n### Not checked\n\n";
  for (const Finding& finding : outer) write_markdown_finding(finding, out);
  for (const AvatarReport& avatar : report.avatars) write_avatar_section(avatar, out);
}

}  // namespace aaslint
