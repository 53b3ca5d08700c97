#include "core/advice/retyped.hpp"

#include <cmath>

namespace aaslint {
namespace {

using Conditions = std::vector<Condition>;

Condition is_on(bool on, ParameterType type) {
  using enum Comparison;
  if (type == ParameterType::floating) return {on ? greater : less, 0.5};
  if (type == ParameterType::integer) return {on ? not_equal : equals, 0};
  return {on ? is_true : is_false, 0};
}

Conditions for_bool(const Condition& condition) {
  Conditions conditions;
  for (const bool value : {false, true}) {
    if (!condition.holds(value ? 1 : 0)) conditions.push_back(is_on(!value, ParameterType::boolean));
  }
  return conditions;
}

/// An Int holds the nearest whole number to what was written, so its thresholds lie halfway.
std::optional<Conditions> for_float(const Condition& condition) {
  using enum Comparison;
  const double at = condition.threshold;
  if (condition.comparison == greater) return Conditions{{greater, std::floor(at) + 0.5}};
  if (condition.comparison == less) return Conditions{{less, std::ceil(at) - 0.5}};
  if (condition.comparison == equals) return Conditions{{greater, std::ceil(at) - 0.5}, {less, std::floor(at) + 0.5}};
  // Controls send nothing below 0.
  return at == 0 ? std::optional(Conditions{{greater, 0.5}}) : std::nullopt;
}

}  // namespace

std::optional<Conditions> retyped(const Condition& condition, ParameterType from, ParameterType to) {
  if (from == to || !condition.fits(from)) return Conditions{condition};
  if (from == ParameterType::boolean || from == ParameterType::trigger)
    return Conditions{is_on(condition.holds(1), to)};
  if (to == ParameterType::floating) return for_float(condition);
  if (to != ParameterType::integer) return for_bool(condition);
  const bool upward = condition.comparison == Comparison::greater;
  return Conditions{{condition.comparison, upward ? std::floor(condition.threshold) : std::ceil(condition.threshold)}};
}

}  // namespace aaslint
