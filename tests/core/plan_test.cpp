#include "core/advice/plan.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <random>

namespace aaslint {
namespace {

/// An avatar drawn at random, with the values that each writer really gives kept beside it, apart from the model.
class RandomAvatar {
 public:
  explicit RandomAvatar(unsigned seed) : chance_(seed) {
    Animator animator{.graphs = {{}}};
    const std::size_t count = 100 + chance_() % 60;
    for (std::size_t i = 0; i < count; ++i) {
      using enum ParameterType;
      const ParameterType type = pick({floating, floating, floating, integer, boolean});
      const Parameter& parameter = animator.parameters.emplace_back(
          Parameter{"P" + std::to_string(i), type, convert(pick({0., 0., 0., 1., 2., .5}), type)});
      add_writers(parameter);
      for (int reads = pick({0, 1, 1, 2, 3}); reads > 0; --reads) add_reader(parameter);
    }
    avatar.animator = std::make_shared<const Animator>(std::move(animator));
  }

  Avatar avatar;
  std::map<std::string, std::vector<double>> given;

 private:
  template <class Choice>
  Choice pick(std::initializer_list<Choice> choices) {
    return *(choices.begin() + chance_() % choices.size());
  }

  void add_writers(const Parameter& parameter) {
    std::vector<double>& values = given[parameter.name];
    const int control = pick({0, 0, 0, 1, 2, 3, 4, 4});
    if (control == 0) avatar.menu.push_back({"", parameter.name, MenuType::toggle});
    if (control == 1 || control == 2)
      avatar.menu.push_back({"", parameter.name, MenuType::dropdown, std::vector<std::string>(control + 1)});
    if (control == 3) avatar.menu.push_back({"", parameter.name, MenuType::slider});
    if (control < 4) values = {0, 1, control == 2 ? 2 : control == 3 ? 0.4 : 1};
    if (chance_() % 3 == 0) {
      const double value = pick({0., 1., 1., .3, 7.});
      avatar.component_uses.push_back({.parameter = parameter.name,
                                       .actor = Actor::animator_driver,
                                       .writes = true,
                                       .wearer_only = chance_() % 2 == 0,
                                       .values = Values::exactly(value)});
      values.push_back(value);
    }
    // With no writer in the project, OSC may send anything.
    if (values.empty()) values = {0, 1, 0.4, 5, -1};
  }

  void add_reader(const Parameter& parameter) {
    using enum Comparison;
    const Actor actor =
        pick({Actor::condition, Actor::condition, Actor::condition, Actor::blend_tree, Actor::animator_driver});
    Comparison comparison = pick({greater, less});
    if (parameter.type == ParameterType::integer) comparison = pick({greater, less, equals, not_equal});
    if (parameter.type == ParameterType::boolean) comparison = pick({is_true, is_false});
    avatar.component_uses.push_back({.parameter = parameter.name,
                                     .actor = actor,
                                     .wearer_only = actor == Actor::animator_driver && chance_() % 2 == 0,
                                     .condition = {comparison, pick({0., .5, .5, 1., 2., -1., .3})}});
  }

  std::mt19937 chance_;
};

/// Whether a reader gets the same answer before and after the step, for one written value.
bool same_answer(const Step& step, const Use& read, double written) {
  const double before = convert(written, step.parameters[0]->type());
  const double as_bool = convert(written, ParameterType::boolean);
  switch (step.action) {
    case Action::remove: return false;
    case Action::make_local: return read.wearer_only;
    case Action::reorder: return true;
    case Action::retype_bool:
    case Action::sync_as_bool: break;
  }
  if (read.actor == Actor::blend_tree) return step.action == Action::sync_as_bool && before == as_bool;
  if (read.actor != Actor::condition) return before == as_bool;
  // The plan says to put "true" where the condition held for 1, and "false" where it did not.
  const Condition replacement{read.condition.holds(1) ? Comparison::is_true : Comparison::is_false};
  return read.condition.holds(before) == replacement.holds(as_bool);
}

std::vector<Parameter> after_safe_steps(std::vector<Parameter> parameters, const Plan& plan) {
  for (const Step& step : plan.steps) {
    if (!step.safe) continue;
    const auto target = std::ranges::find(parameters, step.parameter(), &Parameter::name);
    if (step.action == Action::retype_bool || step.action == Action::sync_as_bool)
      target->type = ParameterType::boolean;
    if (step.action == Action::make_local) target->name.insert(0, "#");
    if (step.action == Action::reorder) std::rotate(target, target + 1, parameters.end());
    if (step.action == Action::remove) parameters.erase(target);
  }
  return parameters;
}

void expect_same_behaviour(const RandomAvatar& drawn, const Step& step) {
  std::vector<double> values = drawn.given.at(step.parameter());
  values.push_back(step.parameters[0]->parameter->default_value);
  for (const Use& use : drawn.avatar.component_uses) {
    if (use.writes || use.parameter != step.parameter()) continue;
    for (const double value : values) EXPECT_TRUE(same_answer(step, use, value)) << title_of(step) << " at " << value;
  }
}

TEST(PlanProperty, SafeStepsChangeNoAnswerAndLoseNoControl) {
  std::map<Action, int> seen;
  for (unsigned seed = 0; seed < 300; ++seed) {
    SCOPED_TRACE(seed);
    const RandomAvatar drawn(seed);
    const Analysis analysis(drawn.avatar);
    Families families;
    const Plan plan = make_plan(analysis, families);
    for (const Step& step : plan.steps) {
      if (!step.safe) continue;
      ++seen[step.action];
      expect_same_behaviour(drawn, step);
    }
    const auto parameters = after_safe_steps(drawn.avatar.animator->parameters, plan);
    const Registry after(parameters, drawn.avatar.menu);
    EXPECT_EQ(std::pair(after.budget().used, after.budget().requested),
              std::pair(plan.after.used, plan.after.requested));
    EXPECT_EQ(after.saveable().size(), analysis.registry.saveable().size());
    for (const std::string_view name : after.demoted())
      EXPECT_EQ(analysis.registry.find(name)->status, Status::demoted);
  }
  EXPECT_EQ(seen.size(), 5U) << "the avatars should exercise every action";
}

}  // namespace
}  // namespace aaslint
