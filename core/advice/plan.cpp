#include "core/advice/plan.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <tuple>

#include "core/advice/outcome.hpp"
#include "core/advice/sacrifices.hpp"
#include "core/advice/savings.hpp"
#include "core/text/glob.hpp"
#include "core/text/wording.hpp"

namespace aaslint {
namespace {

/// Puts the steps in their order, and finds how far down one has to go.
class Ranking {
 public:
  Ranking(const Candidates& candidates, Plan& plan)
      : candidates_(candidates), plan_(plan), outcome_(candidates.analysis()), fits_(outcome_.fits()) {}

  void rank(std::vector<Step> savings) {
    std::ranges::stable_sort(savings, {}, [](const Step& step) {
      return std::tuple(!step.safe, !step.safe_but_for_doubt, saves_little(step), step.action,
                        std::string_view(step.reason), step.reach);
    });
    plan_.fits = Fit::already;
    const auto unproven = std::ranges::find(savings, false, &Step::safe);
    const bool can_be_safe = candidates_.evidence().doubt.empty();
    add({savings.begin(), unproven}, Fit::safely);
    if (can_be_safe) add_reorder(Fit::safely);
    plan_.after = outcome_.budget();
    add({unproven, savings.end()}, Fit::without_loss);
    add_reorder(Fit::without_loss);
    // Giving up a Bool buys one bit, which is worth a mention only when nothing else is left.
    for (Step& step : as_features(plan_.sacrifices)) {
      if (!fits_ || !saves_little(step)) add({&step, 1}, Fit::with_loss);
    }
  }

 private:
  void add(std::span<Step> steps, Fit need) {
    for (Step& step : steps) {
      outcome_.take(step);
      plan_.steps.push_back(std::move(step));
      if (fits_) continue;
      fits_ = outcome_.fits();
      plan_.fits = need;
      plan_.steps_to_fit = plan_.steps.size();
    }
  }

  void add_reorder(Fit need) {
    const Registered* wide = fits_ ? nullptr : outcome_.one_to_move_last();
    if (wide == nullptr) return;
    Step step =
        proven(candidates_.step({wide}, Action::reorder),
               "The game lets the last parameter run over the limit, so with a 32-bit one last, everything syncs.",
               candidates_);
    const bool others_ask_more = candidates_.evidence().most_requested > plan_.before.requested;
    if (need == Fit::safely && others_ask_more) return;
    if (step.safe && need != Fit::safely) {
      step.safe = false;
      step.reason = others_ask_more ? "Another avatar on this controller asks for more bits, and may have it demoted."
                                    : "It makes everything sync only together with the steps above.";
    }
    add({&step, 1}, need);
  }

  const Candidates& candidates_;
  Plan& plan_;
  Outcome outcome_;
  bool fits_;
};

bool same_advice(const Step& one, const Step& other) {
  const auto advice = [](const Step& step) {
    return std::tie(step.action, step.safe, step.loss, step.reach, step.reason);
  };
  const auto has_unusual_name = [](const Step& step) {
    const auto* rename = std::get_if<change::Rename>(step.changes.data());
    return rename != nullptr && rename->to.size() != rename->from.size() + 1;
  };
  return advice(one) == advice(other) && !has_unusual_name(one) && !has_unusual_name(other);
}

void group_steps(Plan& plan, const Analysis& analysis) {
  const std::span<const Step> steps = plan.steps;
  int requested = plan.before.requested;
  for (std::size_t first = 0, end = 0; first < steps.size(); first = end) {
    do ++end;
    while (end < steps.size() && end != plan.steps_to_fit && same_advice(steps[first], steps[end]));
    const std::span<const Step> run = steps.subspan(first, end - first);
    int saves = 0;
    for (const Step& step : run) saves += step.saves;
    requested -= saves;
    plan.groups.push_back({first, run.size(), title_of(run), saves, requested, loss_of(run),
                           help_for(run.front(), analysis), !run.front().safe && first >= plan.steps_to_fit});
  }
}

std::string features_given_up(const Plan& plan) {
  constexpr std::size_t most = 3;
  std::vector<std::string_view> features;
  for (const Step& step : std::span(plan.steps).first(plan.steps_to_fit)) {
    if (step.loss != Loss::none) features.emplace_back(step.feature);
  }
  if (features.size() > most) return fmt::format("{} features, such as {}", features.size(), features.front());
  return fmt::format("{}", fmt::join(features, ", "));
}

std::string excess_of(const Budget& budget, std::optional<int> max_bits) {
  if (max_bits && budget.requested > *max_bits && (*max_bits < bit_limit || budget.demoted == 0))
    return fmt::format("{} over its allowance of {}", counted(budget.requested - *max_bits, "bit"), *max_bits);
  if (budget.demoted == 0) return "over if Swimming and AFK cost bits";
  return counted(budget.requested - bit_limit, "bit") + " over";
}

std::string outlook_of(const Plan& plan, const Analysis& analysis) {
  const int freed = plan.before.requested - plan.after.requested;
  const std::string over = excess_of(plan.before, analysis.max_bits);
  switch (plan.fits) {
    case Fit::already:
      return freed > 0 ? "it fits, and safe steps would free " + counted(freed, "more bit") : "it fits already";
    case Fit::safely: return over + ", and safe steps alone make it fit";
    case Fit::without_loss: return over + ", and it can fit with no known loss, but not provably";
    case Fit::with_loss:
      return fmt::format("{}, and it cannot fit without giving up {}", over, features_given_up(plan));
    case Fit::unknown: break;
  }
  if (!analysis.avatar.animator->read) return "no plan, because its controller could not be read";
  return "whether it fits is unknown, because " + because_of(*analysis.blind.against(Claim::complete));
}

std::string reach_once_saved(const Analysis& analysis, std::span<const Step> savings) {
  Outcome outcome(analysis);
  for (const Step& step : savings) {
    if (step.safe_but_for_doubt) outcome.take(step);
  }
  const bool fits = outcome.fits() || outcome.one_to_move_last() != nullptr;
  return fmt::format(
      "Once it is built and saved as a prefab, with nothing absent, `aaslint fix --all` should bring it to {}, {}.",
      counted(outcome.requested(), "bit"), fits ? "which would fit" : "which is still too many");
}

bool is_named(const Step& step, const std::vector<std::string>& patterns) {
  return std::ranges::any_of(patterns, [&](const std::string& pattern) {
    return std::ranges::any_of(step.parameters, [&](const Registered* item) {
      return name_matches(pattern, item->name()) ||
             (item->control != nullptr && name_matches(pattern, item->control->machine_name));
    });
  });
}

}  // namespace

std::string_view name_of(Fit fit) {
  static constexpr std::array<std::string_view, 5> names{"already", "safely", "without-loss", "with-loss", "unknown"};
  return names.at(static_cast<std::size_t>(fit));
}

Plan make_plan(const Analysis& analysis, Families& families) {
  const Candidates candidates(analysis, families.evidence_for(analysis));
  Plan plan{.before = analysis.registry.budget(), .doubt = candidates.evidence().doubt};
  std::vector<Step> savings = find_savings(candidates);
  if (analysis.avatar.prediction && !Outcome(analysis).fits()) plan.once_saved = reach_once_saved(analysis, savings);
  plan.sacrifices = find_sacrifices(candidates, savings);
  Ranking(candidates, plan).rank(std::move(savings));
  if (!analysis.blind.allow(Claim::complete)) plan.fits = Fit::unknown;
  group_steps(plan, analysis);
  plan.outlook = outlook_of(plan, analysis);
  return plan;
}

std::vector<const Step*> choose_steps(const Analysis& analysis, const Plan& plan, const Choice& choice) {
  std::vector<const Step*> chosen;
  std::vector<bool> taken(analysis.registry.all().size());
  Outcome outcome(analysis);
  const auto take = [&](const Step& step) {
    if (taken[analysis.registry.index_of(*step.parameters.front())]) return;
    for (const Registered* item : step.parameters) taken[analysis.registry.index_of(*item)] = true;
    outcome.take(step);
    chosen.push_back(&step);
  };
  for (const Step& step : plan.sacrifices) {
    if (is_named(step, choice.give_up)) take(step);
  }
  const auto is_accepted = [&](const Step& step) {
    return !step.safe && step.loss == Loss::none && is_named(step, choice.accept);
  };
  for (const Step& step : plan.steps) {
    if (step.action != Action::reorder && is_accepted(step)) take(step);
  }
  for (const Step& step : plan.steps) {
    if (step.action == Action::reorder) {
      // Where it does not make everything fit, a move only changes what is demoted.
      if ((step.safe || is_accepted(step)) && outcome.one_to_move_last() == step.parameters.front()) take(step);
    } else if (step.safe && (choice.all || !outcome.fits())) {
      take(step);
    }
  }
  return chosen;
}

}  // namespace aaslint
