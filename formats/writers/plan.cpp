#include "formats/writers/plan.hpp"

#include <algorithm>

#include "core/report/plan_outline.hpp"
#include "core/text/wording.hpp"
#include "formats/writers/json_parts.hpp"
#include "formats/writers/text_parts.hpp"

namespace aaslint {
namespace {

std::string_view heading_of(const Step& step) {
  if (step.safe) return "Safe: the avatar provably behaves as before";
  return step.loss == Loss::none ? "Unproven: nothing is known to be lost"
                                 : "With a loss: choose what you can do without";
}

void write_group(Page& page, const Plan& plan, const StepGroup& group, std::size_t number) {
  constexpr std::size_t indent = 6;
  const std::span<const Step> steps = plan.steps_of(group);
  const Step& first = steps.front();
  std::string title = group.title;
  if (group.saves > 0)
    title += fmt::format(": saves {}, leaving {}", counted(group.saves, "bit"), group.requested_after);
  page.gap();
  page.paragraph({fmt::format("{:>4}. ", number), first.safe ? Style::good : Style::warn}, {title, Style::strong},
                 indent);
  std::vector<std::string> listed;
  for (const Step& step : steps) {
    for (const Registered* item : step.parameters) listed.push_back(name_with_origin(*item));
  }
  const std::vector<std::string_view> names(listed.begin(), listed.end());
  // A step that has to be taken is never cut short.
  if (steps.size() > 1 || names.size() > 3) page.names("", names, indent + 2, group.optional ? 40 : names.size());
  if (!group.loses.empty()) page.paragraph({"      lose: ", Style::bad}, {group.loses}, indent + 6);
  page.paragraph({first.safe ? "      why:  " : "      but:  ", Style::faint}, {first.reason}, indent + 6);
  const bool told = number > 1 && plan.groups[number - 2].help == group.help;
  page.paragraph({"      how:  ", Style::faint}, {told ? "As above." : std::string_view(group.help)}, indent + 6);
}

void write_steps(Page& page, const Plan& plan) {
  const std::size_t shown = page.look().every_parameter ? plan.groups.size() : groups_worth_showing(plan);
  std::size_t number = 0;
  std::string_view heading;
  for (const StepGroup& group : plan.groups) {
    const Step& first = plan.steps[group.first];
    if (number == shown) {
      page.gap();
      return page.paragraph(fmt::format("--all lists {}.", counted(plan.steps.size() - group.first, "more step")));
    }
    if (std::exchange(heading, heading_of(first)) != heading_of(first)) {
      page.gap();
      page.paragraph({}, {heading, Style::strong}, 0);
    }
    write_group(page, plan, group, ++number);
    if (const std::string_view outcome = outcome_after(plan, group); !outcome.empty()) {
      page.gap();
      page.line({{fmt::format("  ---- {} ----", outcome), Style::good}});
    }
  }
}

}  // namespace

void write_plan_text(const Report& report, std::span<const Plan> plans, Output& out) {
  Page page(out);
  for (std::size_t i = 0; i < plans.size(); ++i) {
    const Analysis& analysis = *report.avatars[i].analysis;
    const Plan& plan = plans[i];
    const bool good = plan.fits == Fit::already || plan.fits == Fit::safely;
    write_title(page, analysis.avatar, {plan.outlook, good ? Style::good : Style::bad});
    if (!analysis.avatar.animator->read) continue;
    page.gap();
    write_budget_bar(page, "Now", plan.before, analysis.blind);
    if (!plan.steps.empty() && plan.steps.front().safe)
      write_budget_bar(page, "Safe steps", plan.after, analysis.blind);
    if (!plan.doubt.empty() && !plan.steps.empty())
      page.paragraph(fmt::format("No step can be proven safe, because {}.", plan.doubt), 2);
    if (!plan.once_saved.empty()) page.paragraph(plan.once_saved, 2);
    write_steps(page, plan);
  }
  if (std::ranges::all_of(plans, [](const Plan& plan) { return plan.steps.empty(); })) return;
  page.gap();
  page.paragraph("After a change, save in Unity (File > Save Project), and run aaslint again.");
}

void write_plan_json(const Report& report, std::span<const Plan> plans, Output& out) {
  JsonWriter json(out);
  json.document([&] {
    json.list("avatars", report.avatars, [&](const AvatarReport& avatar) {
      const Plan& plan = plans[static_cast<std::size_t>(&avatar - report.avatars.data())];
      json.object([&] {
        write_identity(json, avatar.avatar());
        write_plan_fields(json, plan, avatar.analysis->exact());
      });
    });
    write_diagnostics(json, report.reading_failures());
  });
}

}  // namespace aaslint
