#include "core/model/condition.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace aaslint {

Values Values::between(double one, double other) { return {std::min(one, other), std::max(one, other), false}; }

bool Values::only_zero_or_one() const {
  if (low == high) return low == 0 || low == 1;
  return whole && low >= 0 && high <= 1;
}

std::string Values::text() const {
  if (low == high) return format_value(low);
  if (only_zero_or_one()) return "0 or 1";
  if (!std::isfinite(low) || !std::isfinite(high)) return "any value";
  return fmt::format("{} from {} to {}", whole ? "whole numbers" : "anything", format_value(low), format_value(high));
}

bool Condition::fits(ParameterType type) const {
  switch (comparison) {
    case Comparison::is_true: return type == ParameterType::boolean || type == ParameterType::trigger;
    case Comparison::is_false: return type == ParameterType::boolean;
    case Comparison::greater:
    case Comparison::less: return type == ParameterType::floating || type == ParameterType::integer;
    case Comparison::equals:
    case Comparison::not_equal: break;
  }
  return type == ParameterType::integer;
}

bool Condition::holds(double value) const {
  switch (comparison) {
    case Comparison::is_true: return value != 0;
    case Comparison::is_false: return value == 0;
    case Comparison::greater: return value > threshold;
    case Comparison::less: return value < threshold;
    case Comparison::equals: return value == threshold;
    case Comparison::not_equal: break;
  }
  return value != threshold;
}

bool Condition::can_hold(const Values& values, ParameterType type) const {
  const double low = convert(values.low, type);
  const double high = convert(values.high, type);
  if (holds(low) || holds(high)) return true;
  // Only Equals can hold inside a range and at neither end.
  const bool stepped = values.whole || type != ParameterType::floating;
  return comparison == Comparison::equals && low < threshold && threshold < high &&
         (!stepped || threshold == std::trunc(threshold));
}

std::string Condition::text() const {
  switch (comparison) {
    case Comparison::is_true: return "true";
    case Comparison::is_false: return "false";
    case Comparison::greater: return "Greater " + format_value(threshold);
    case Comparison::less: return "Less " + format_value(threshold);
    case Comparison::equals: return "Equals " + format_value(threshold);
    case Comparison::not_equal: break;
  }
  return "NotEqual " + format_value(threshold);
}

}  // namespace aaslint
