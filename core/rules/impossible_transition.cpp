#include <fmt/format.h>
#include <tsl/robin_set.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <vector>

#include "core/analysis/moves.hpp"
#include "core/rules/rule.hpp"

namespace aaslint::rules::impossible_transition {
namespace {

constexpr std::string_view cure =
    "In {controller}, select the transition, and correct or remove one of the conditions. All of them must hold at "
    "once: for either of two values, make a transition for each.";

using Tests = std::span<const graph::Test* const>;

bool some_value_meets(Tests tests, ParameterType type) {
  constexpr double endless = std::numeric_limits<double>::infinity();
  const bool whole = type != ParameterType::floating;
  const bool on_off = whole && type != ParameterType::integer;
  // For whole numbers both bounds are included, and for a Float neither is.
  double low = on_off ? 0 : -endless;
  double high = on_off ? 1 : endless;
  tsl::robin_set<double> excluded;
  for (const graph::Test* test : tests) {
    const auto [comparison, threshold] = test->condition;
    if (!test->condition.fits(type)) continue;
    switch (comparison) {
      case Comparison::is_true: low = 1; break;
      case Comparison::is_false: high = 0; break;
      case Comparison::greater: low = std::max(low, whole ? std::floor(threshold) + 1 : threshold); break;
      case Comparison::less: high = std::min(high, whole ? std::ceil(threshold) - 1 : threshold); break;
      case Comparison::equals:
        low = std::max(low, std::floor(threshold));
        high = std::min(high, std::ceil(threshold));
        break;
      case Comparison::not_equal: excluded.insert(threshold); break;
    }
  }
  if (!whole) return low < high;
  const auto gaps = std::ranges::count_if(
      excluded, [&](double value) { return low <= value && value <= high && value == std::trunc(value); });
  return high - low + 1 > static_cast<double>(gaps);
}

void add(const Move& move, Tests tests, Finding& finding) {
  const std::string& name = move.graph.text(tests.front()->parameter);
  std::vector<std::string> demands;
  for (const graph::Test* test : tests) demands.push_back(test->condition.text());
  const std::string place = move.place().text();
  finding.add({.parameter = name,
               .message = fmt::format("The transition in {} never fires: {} cannot be {} at once.", place, name,
                                      fmt::join(demands, " and ")),
               .detail = fmt::format("{}: {}", place, fmt::join(demands, " and ")),
               .where = move.graph.where(tests.front()->parameter.where)});
}

void check(const Analysis& analysis, Drafts& drafts) {
  Finding& finding = drafts.start("These transitions never fire: no value meets all their conditions.", cure);
  std::vector<const graph::Test*> sorted;
  const auto check_move = [&](const Move& move) {
    if (move.transition.tests.size() < 2) return;
    sorted.clear();
    for (const graph::Test& test : move.transition.tests) sorted.push_back(&test);
    const auto name_of_test = [&](const graph::Test* test) -> const std::string& {
      return move.graph.text(test->parameter);
    };
    std::ranges::stable_sort(sorted, {}, name_of_test);
    for (Tests rest = sorted; !rest.empty();) {
      const std::string& name = name_of_test(rest.front());
      const Tests same{rest.begin(), std::ranges::upper_bound(rest, name, {}, name_of_test)};
      rest = rest.subspan(same.size());
      const Registered* item = same.size() > 1 ? analysis.registry.find(name) : nullptr;
      if (item != nullptr && !some_value_meets(same, item->type())) return add(move, same, finding);
    }
  };
  for (const graph::Graph& graph : analysis.avatar.animator->graphs) for_each_move(graph, check_move);
}

}  // namespace

const Rule rule{
    .name = "impossible-transition",
    .level = Level::warning,
    .summary = "No value meets all of a transition's conditions.",
    .why =
        "A transition fires only when all its conditions hold at once. Equals 1 with Equals 2 never does, nor does "
        "Greater 0 with Less 1 on an Int, as Greater and Less leave out the number itself. To switch a transition off "
        "on purpose, tick its Mute box.",
    .cure = cure,
    .check = check,
};

}  // namespace aaslint::rules::impossible_transition
