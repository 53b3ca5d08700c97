#include "formats/writers/plan.hpp"

#include "core/text/wording.hpp"
#include "formats/writers/json_parts.hpp"
#include "formats/writers/text_parts.hpp"

namespace aaslint {
namespace {

bool same_advice(const Step& one, const Step& other) {
  return one.action == other.action && one.safe == other.safe && one.saves == other.saves &&
         one.reason == other.reason && one.clicks == other.clicks;
}

std::string_view plural_title(Action action) {
  switch (action) {
    case Action::remove: return "Delete each of these";
    case Action::retype_bool: return "Make each of these a Bool";
    case Action::make_local: return "Put # in front of each of these";
    default: return "Move up those of these that matter most";
  }
}

/// Steps with the same advice make one block.
void write_block(Page& page, std::span<const Step> steps, std::size_t number) {
  constexpr std::size_t indent = 6;
  const Step& first = steps.front();
  const int saves = first.saves * static_cast<int>(steps.size());
  std::string title = steps.size() == 1 ? first.title() : std::string(plural_title(first.action));
  if (saves > 0)
    title += fmt::format(": saves {}{}", counted(first.saves, "bit"),
                         steps.size() > 1 ? fmt::format(" each, {} in all", saves) : "");
  page.gap();
  page.paragraph({fmt::format("{:>4}. ", number), first.safe ? Style::good : Style::warn}, {title, Style::strong},
                 indent);
  if (steps.size() > 1) {
    std::vector<std::string_view> names;
    for (const Step& step : steps) names.emplace_back(step.parameter->name());
    page.names("", names, indent + 2, first.safe ? 500 : 40);
  }
  page.paragraph({first.safe ? "      why:  " : "      but:  ", Style::faint}, {first.reason}, indent + 6);
  page.paragraph({"      how:  ", Style::faint}, {first.clicks}, indent + 6);
}

void write_steps(Page& page, const Plan& plan) {
  constexpr std::size_t spare_blocks = 5;
  constexpr std::size_t most_blocks = 200;
  const std::span<const Step> steps = plan.steps;
  std::size_t number = 0;
  std::size_t spare = 0;
  for (std::size_t first = 0, end = 0; first < steps.size(); first = end) {
    // What is neither safe nor needed is only sampled.
    const bool optional =
        !steps[first].safe && (plan.fits(plan.before) || (plan.steps_to_fit > 0 && first >= plan.steps_to_fit));
    if (!page.look().every_parameter && ((optional && ++spare > spare_blocks) || number == most_blocks)) {
      page.gap();
      return page.paragraph(fmt::format("--all lists steps for {}.", counted(steps.size() - first, "more parameter")));
    }
    if (first == 0 || steps[first].safe != steps[first - 1].safe) {
      page.gap();
      page.paragraph({},
                     {steps[first].safe ? "Safe: the avatar provably behaves as before"
                                        : "Your call: each of these may change something",
                      Style::strong},
                     0);
    }
    do ++end;
    while (end < steps.size() && end != plan.steps_to_fit && same_advice(steps[first], steps[end]));
    write_block(page, steps.subspan(first, end - first), ++number);
    if (end == plan.steps_to_fit) {
      page.gap();
      page.line({{"  ---- With the steps down to here, the avatar fits. ----", Style::good}});
    }
  }
}

}  // namespace

void write_plan_text(const Report& report, std::span<const Plan> plans, Output& out) {
  Page page(out);
  for (std::size_t i = 0; i < plans.size(); ++i) {
    const Analysis& analysis = *report.avatars[i].analysis;
    const Plan& plan = plans[i];
    write_title(page, analysis.avatar,
                {plan.outlook(), plan.fits(plan.after) && analysis.avatar.fully_read() ? Style::good : Style::bad});
    if (!analysis.avatar.animator->read) continue;
    page.gap();
    write_budget_bar(page, "Now", plan.before, analysis.exact());
    if (!plan.steps.empty() && plan.steps.front().safe)
      write_budget_bar(page, "Safe steps", plan.after, analysis.exact());
    if (!plan.doubt.empty() && !plan.steps.empty())
      page.paragraph(fmt::format("No step can be proven safe, because {}.", plan.doubt), 2);
    write_steps(page, plan);
  }
  if (plans.empty()) return;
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
        write_plan_fields(json, plan, avatar.analysis->exact(), plan.steps.size());
      });
    });
    write_diagnostics(json, report.reading_failures());
  });
}

}  // namespace aaslint
