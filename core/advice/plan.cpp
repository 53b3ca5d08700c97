#include "core/advice/plan.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <tuple>

#include "core/advice/savings.hpp"
#include "core/text/wording.hpp"

namespace aaslint {
namespace {

std::string doubt_about(const BlindSpots& blind) {
  const BlindSpot* spot = blind.against(Claim::safe);
  return spot != nullptr ? because_of(*spot) : "";
}

/// The parameters that would ask for bits after the steps, in order, with their types then.
std::vector<std::pair<const Registered*, ParameterType>> remaining(const Registry& registry,
                                                                   std::span<const Step> steps) {
  std::vector<ParameterType> types;
  for (const Registered& item : registry.all()) types.push_back(item.type());
  const Registered* moved_last = nullptr;
  for (const Step& step : steps) {
    if (step.action == Action::reorder) {
      if (step.safe) moved_last = step.parameter;
    } else {
      // A trigger stands in for anything that costs nothing.
      types[registry.index_of(*step.parameter)] =
          step.action == Action::retype_bool ? ParameterType::boolean : ParameterType::trigger;
    }
  }
  std::vector<std::pair<const Registered*, ParameterType>> left;
  for (const Registered& item : registry.all()) {
    const ParameterType type = types[registry.index_of(item)];
    if (item.wants_sync() && type != ParameterType::trigger) left.emplace_back(&item, type);
  }
  std::stable_partition(left.begin(), left.end(), [&](const auto& entry) { return entry.first != moved_last; });
  return left;
}

Budget budget_after(const Registry& registry, std::span<const Step> steps) {
  Budget budget;
  for (const auto& entry : remaining(registry, steps)) budget.admit(entry.second);
  return budget;
}

/// The last parameter may run over the limit, so ending the list with a 32-bit one makes room for 31 more bits.
std::optional<Step> overshoot_step(const Registry& registry, std::span<const Step> safe_steps) {
  const Budget budget = budget_after(registry, safe_steps);
  if (budget.demoted == 0 || budget.requested - 32 >= bit_limit) return std::nullopt;
  const auto left = remaining(registry, safe_steps);
  const auto wide = std::find_if(left.rbegin(), left.rend(), [](const auto& entry) {
    return sync_cost(entry.second) == 32 && !entry.first->declared_again;
  });
  if (wide == left.rend()) return std::nullopt;
  return Step{wide->first,
              Action::reorder,
              0,
              true,
              "The game lets the last parameter run over the limit, so with a 32-bit one last, everything syncs.",
              "In the Animator window's Parameters tab, drag it to the very end of the list."};
}

/// When not everything can fit, the order still chooses what is lost.
void add_rescues(const Registry& registry, std::span<const Step> safe_steps, std::vector<Step>& rescues) {
  Budget budget;
  bool displaceable = false;
  for (const auto& [item, type] : remaining(registry, safe_steps)) {
    if (budget.admit(type)) {
      displaceable = displaceable || item->control == nullptr;
    } else if (item->control != nullptr && displaceable) {
      rescues.push_back({item, Action::reorder, 0, false,
                         "Its menu control would sync, but other parameters would be demoted in its place.",
                         "In the Animator window's Parameters tab, drag it above the parameters that matter less."});
    }
  }
}

std::size_t fewest_steps_to_fit(const Registry& registry, const Plan& plan) {
  const std::span<const Step> steps = plan.steps;
  if (plan.fits(plan.before) || !plan.fits(budget_after(registry, steps))) return 0;
  std::size_t too_few = 0;
  std::size_t enough = steps.size();
  while (enough - too_few > 1) {
    const std::size_t middle = (too_few + enough) / 2;
    (plan.fits(budget_after(registry, steps.first(middle))) ? enough : too_few) = middle;
  }
  return enough;
}

}  // namespace

std::string_view name_of(Action action) {
  static constexpr std::array<std::string_view, 4> names{"remove", "retype-bool", "make-local", "reorder"};
  return names.at(static_cast<std::size_t>(action));
}

std::string Step::title() const {
  const std::string& name = parameter->name();
  switch (action) {
    case Action::remove: return "Delete " + name;
    case Action::retype_bool: return fmt::format("Make {} a Bool", name);
    case Action::make_local: return fmt::format("Rename {0} to #{0}", name);
    default: return fmt::format("Move {} {}", name, safe ? "to the end" : "up");
  }
}

std::string Plan::outlook() const {
  if (!known) return "no plan, because its controller could not be read";
  const int freed = before.requested - after.requested;
  if (fits(before))
    return freed > 0 ? "it fits, and safe steps would free " + counted(freed, "more bit") : "it fits already";
  const bool by_allowance = max_bits && (*max_bits < bit_limit || before.demoted == 0);
  const std::string over = by_allowance ? fmt::format("{} over its allowance of {}, and ",
                                                      counted(before.requested - *max_bits, "bit"), *max_bits)
                                        : counted(before.requested - bit_limit, "bit") + " over, and ";
  if (fits(after)) return over + "safe steps alone make it fit";
  if (steps_to_fit == 0) return over + "these steps are not enough; something has to go";
  return over +
         (freed > 0 ? fmt::format("safe steps free {}; the rest is your call", freed) : "each step is your call");
}

Plan make_plan(const Analysis& analysis) {
  const Registry& registry = analysis.registry;
  Plan plan{.before = registry.budget(),
            .doubt = doubt_about(analysis.blind),
            .known = analysis.avatar.animator->read,
            .max_bits = analysis.max_bits};
  std::vector<Saving> savings;
  for (const Registered& item : registry.all()) {
    if (!item.wants_sync()) continue;
    if (auto saving = best_saving(item, analysis, plan.doubt)) savings.push_back(std::move(*saving));
  }
  std::vector<Saving*> ranked;
  ranked.reserve(savings.size());
  for (Saving& saving : savings) ranked.push_back(&saving);
  std::ranges::stable_sort(ranked, {}, [](const Saving* saving) {
    return std::tuple(!saving->step.safe, saving->step.saves == 1, saving->risk, -saving->step.saves);
  });
  plan.steps.reserve(savings.size() + 1);
  for (Saving* saving : ranked) plan.steps.push_back(std::move(saving->step));

  auto safe_count = std::ranges::count(plan.steps, true, &Step::safe);
  const auto safe_steps = [&] { return std::span(plan.steps).first(static_cast<std::size_t>(safe_count)); };
  std::vector<Step> rescues;
  if (auto step = overshoot_step(registry, safe_steps()); step && plan.doubt.empty()) {
    plan.steps.insert(plan.steps.begin() + safe_count++, std::move(*step));
  } else {
    add_rescues(registry, safe_steps(), rescues);
  }
  plan.after = budget_after(registry, safe_steps());

  plan.steps_to_fit = fewest_steps_to_fit(registry, plan);
  std::ranges::move(rescues, std::back_inserter(plan.steps));
  return plan;
}

}  // namespace aaslint
