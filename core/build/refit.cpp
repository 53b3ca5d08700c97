#include "core/build/refit.hpp"

#include <algorithm>
#include <array>
#include <optional>

namespace aaslint::build {
namespace {

/// What takes the place of one condition: all of `both`, or else `alternative` on a second transition.
struct Refit {
  std::vector<Condition> both;
  std::optional<Condition> alternative;
};

Refit equality_as_range(const Condition& condition) {
  constexpr double margin = 0.1;
  const double low = condition.threshold - margin;
  const double high = condition.threshold + margin;
  if (condition.comparison == Comparison::equals) return {{{Comparison::greater, low}, {Comparison::less, high}}};
  return {{{Comparison::greater, high}}, Condition{Comparison::less, low}};
}

bool tests_equality(const Condition& condition) {
  return condition.comparison == Comparison::equals || condition.comparison == Comparison::not_equal;
}

Refit refitted(const Condition& condition, ParameterType type, FloatEquality equality) {
  const bool on = condition.holds(1);
  switch (type) {
    case ParameterType::floating:
      if (!tests_equality(condition)) return {{{on ? Comparison::greater : Comparison::less, 0.5}}};
      return equality == FloatEquality::as_range ? equality_as_range(condition) : Refit{};
    case ParameterType::integer: return {{{on ? Comparison::not_equal : Comparison::equals, 0}}};
    case ParameterType::boolean:
    case ParameterType::trigger: break;
  }
  if (on == condition.holds(0) || (!on && type == ParameterType::trigger)) return {};
  return {{{on ? Comparison::is_true : Comparison::is_false}}};
}

void add_twins(graph::Graph& graph, const tsl::robin_map<graph::Index, graph::Index>& twins) {
  const auto extend = [&](std::vector<graph::Index>& list) {
    for (std::size_t i = 0, size = list.size(); i < size; ++i) {
      if (const auto twin = twins.find(list[i]); twin != twins.end()) list.push_back(twin->second);
    }
  };
  for (graph::State& state : graph.states) extend(state.transitions);
  for (graph::Machine& machine : graph.machines) {
    for (auto* list : {&machine.any_state_transitions, &machine.entry_transitions, &machine.exit_transitions})
      extend(*list);
  }
}

/// `replace` gives nothing for a test that stays as it is.
template <class Replace>
void replace_tests(graph::Graph& graph, Replace replace) {
  tsl::robin_map<graph::Index, graph::Index> twins;
  for (graph::Index i = 0, size = static_cast<graph::Index>(graph.transitions.size()); i < size; ++i) {
    if (std::ranges::none_of(graph.transitions[i].tests, [&](const auto& test) { return replace(test).has_value(); }))
      continue;
    std::vector<graph::Test> tests;
    std::optional<std::pair<std::size_t, Condition>> fork;
    for (const graph::Test& test : graph.transitions[i].tests) {
      const Refit refit = replace(test).value_or(Refit{{test.condition}});
      // Each further fork would double the transitions, and leaving its test out only lets more through.
      if (refit.alternative && fork) continue;
      if (refit.alternative) fork.emplace(tests.size(), *refit.alternative);
      for (const Condition& condition : refit.both) tests.push_back({test.parameter, condition});
    }
    graph.transitions[i].tests = std::move(tests);
    if (!fork) continue;
    graph::Transition twin = graph.transitions[i];
    twin.tests[fork->first].condition = fork->second;
    twins.emplace(i, static_cast<graph::Index>(graph.transitions.size()));
    graph.transitions.push_back(std::move(twin));
  }
  if (!twins.empty()) add_twins(graph, twins);
}

}  // namespace

void refit_conditions(Controller& controller, FloatEquality equality) {
  for (graph::Graph& graph : controller.graphs) {
    replace_tests(graph, [&](const graph::Test& test) -> std::optional<Refit> {
      const Declared* declared = controller.parameters.find(graph.text(test.parameter));
      if (declared == nullptr || test.condition.fits(declared->type)) return std::nullopt;
      return refitted(test.condition, declared->type, equality);
    });
  }
}

void renumber_gestures(Controller& controller) {
  static constexpr std::array<double, 8> numbers{0, 1, -1, 4, 5, 6, 3, 2};
  for (graph::Graph& graph : controller.graphs) {
    replace_tests(graph, [&](const graph::Test& test) -> std::optional<Refit> {
      const std::string& name = graph.text(test.parameter);
      if (name != "GestureLeft" && name != "GestureRight") return std::nullopt;
      // The gestures above or below a number are no one range here.
      const double number = test.condition.threshold;
      if (!tests_equality(test.condition) || !(number >= 0 && number < numbers.size())) return Refit{};
      return equality_as_range({test.condition.comparison, numbers.at(static_cast<std::size_t>(number))});
    });
  }
}

}  // namespace aaslint::build
