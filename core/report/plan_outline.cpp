#include "core/report/plan_outline.hpp"

namespace aaslint {

std::size_t groups_worth_showing(const Plan& plan) {
  constexpr std::size_t most_optional = 3;
  std::size_t count = 0;
  std::size_t optional = 0;
  for (const StepGroup& group : plan.groups) {
    const bool needless_loss = plan.steps[group.first].loss != Loss::none && plan.fits != Fit::with_loss;
    if (group.optional && (++optional > most_optional || needless_loss)) break;
    ++count;
  }
  return count;
}

std::vector<std::string_view> names_in(const Plan& plan, const StepGroup& group) {
  std::vector<std::string_view> names;
  for (const Step& step : plan.steps_of(group)) {
    for (const Registered* item : step.parameters) names.emplace_back(item->name());
  }
  return names;
}

std::string_view outcome_after(const Plan& plan, const StepGroup& group) {
  if (group.first + group.count != plan.steps_to_fit || plan.fits == Fit::unknown) return "";
  return plan.fits == Fit::with_loss ? "With the steps down to here, and their losses, the avatar fits."
                                     : "With the steps down to here, the avatar fits.";
}

}  // namespace aaslint
