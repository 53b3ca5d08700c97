#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <vector>

#include "core/advice/change.hpp"
#include "core/rules/help.hpp"
#include "core/rules/rule.hpp"
#include "core/text/wording.hpp"

namespace aaslint::rules::usage_type {
namespace {

constexpr std::string_view cure =
    "In {controller}, select each transition, pick the parameter again in its condition, and set the comparison anew.";

bool misfits(const Use& read, ParameterType type) {
  if (read.actor == Actor::condition) return !read.condition.fits(type);
  return read.actor == Actor::blend_tree && type != ParameterType::floating;
}

bool is_only_ever_zero_or_one(const Analysis& analysis, const Registered& item) {
  if (item.type() == ParameterType::boolean || item.type() == ParameterType::trigger) return true;
  const Usage::Uses writes = analysis.usage.writes(item);
  // What nothing here writes may be written from outside, with any value.
  return !writes.empty() && analysis.blind.allow(Claim::all_writes, item.name()) &&
         Values::exactly(item.parameter->default_value).only_zero_or_one() &&
         std::ranges::all_of(writes, [](const Use* write) { return write->values.only_zero_or_one(); });
}

/// The condition that fits the type and passes the same values, if there is one.
std::optional<Condition> refitted(const Condition& condition, ParameterType type, bool on_off) {
  const bool tests_truth = condition.fits(ParameterType::boolean);
  if (type == ParameterType::integer ? !tests_truth : !on_off) return std::nullopt;
  const bool when_on = condition.holds(1);
  if (when_on == condition.holds(0)) return std::nullopt;
  switch (type) {
    case ParameterType::floating: return Condition{when_on ? Comparison::greater : Comparison::less, 0.5};
    case ParameterType::integer: return Condition{when_on ? Comparison::not_equal : Comparison::equals, 0};
    case ParameterType::boolean: return Condition{when_on ? Comparison::is_true : Comparison::is_false, 0};
    case ParameterType::trigger: break;
  }
  return when_on ? std::optional(Condition{Comparison::is_true, 0}) : std::nullopt;
}

std::shared_ptr<const Repair> refit_all(const Analysis& analysis, const Registered& item, Usage::Uses unfit) {
  const bool on_off = is_only_ever_zero_or_one(analysis, item);
  std::vector<Change> changes;
  for (const Use* read : unfit) {
    const auto fitting = refitted(read->condition, item.type(), on_off);
    if (!fitting) return nullptr;
    changes.emplace_back(change::SetCondition{read->where, item.name(), *fitting});
  }
  return sure_repair(
      fmt::format("Refit {} on {} to {}", counted(unfit.size(), "condition"), item.name(), a_type(item.type())),
      std::move(changes));
}

void check(const Analysis& analysis, Drafts& drafts) {
  Finding& conditions =
      drafts.start("These transitions may never fire: a condition does not fit its parameter's type.", cure);
  Finding& gestures =
      drafts.start("These transitions may never fire: Equals and NotEqual need an Int, and a gesture is a Float.",
                   "In {controller}, add an Int named GestureLeftIdx or GestureRightIdx, and pick it in each of these "
                   "conditions. If their numbers are still VRChat's, 2 to 7 become -1, 4, 5, 6, 3 and 2.");
  Finding& trees = drafts.start("These blend trees may never react: they need a Float.",
                                "In {controller}, replace the parameter with a Float. {retype}");
  for (const Registered& item : analysis.registry.all()) {
    std::vector<const Use*> unfit;
    std::ranges::copy_if(analysis.usage.reads(item), std::back_inserter(unfit),
                         [&](const Use* read) { return misfits(*read, item.type()); });
    if (unfit.empty()) continue;
    const auto tree = std::ranges::find(unfit, Actor::blend_tree, &Use::actor);
    const bool in_tree = tree != unfit.end();
    const Use& read = in_tree ? **tree : *unfit.front();
    const std::string demand = in_tree ? "needs a Float" : fmt::format("tests for {}", read.condition.text());
    const std::string all = unfit.size() > 1 ? fmt::format("{} do not fit, in {}", unfit.size(), places_of(unfit)) : "";
    const bool is_gesture = item.name() == "GestureLeft" || item.name() == "GestureRight";
    Finding& tests = is_gesture && read.condition.fits(ParameterType::integer) && item.type() == ParameterType::floating
                         ? gestures
                         : conditions;
    (in_tree ? trees : tests)
        .add({.parameter = item.name(),
              .message = fmt::format("The {} may never react: it {}, but {} is {}.", read.text(), demand, item.name(),
                                     clauses(a_type(item.type()), all)),
              .detail = clauses(fmt::format("is {}; the {} {}", a_type(item.type()), read.text(), demand), all),
              .where = read.where,
              .repair = in_tree ? nullptr : refit_all(analysis, item, unfit)});
  }
}

}  // namespace

const Rule rule{
    .name = "usage-type",
    .level = Level::warning,
    .summary = "A condition or a blend tree does not fit its parameter's type.",
    .why =
        "True and false need a Bool, Greater and Less a Float or an Int, Equals and NotEqual an Int, and a blend "
        "tree a Float. Mismatches come from changing a type, or from merging controllers.",
    .cure = cure,
    .check = check,
};

}  // namespace aaslint::rules::usage_type
