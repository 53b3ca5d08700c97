#include "core/model/use.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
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
    default: return type == ParameterType::integer;
  }
}

bool Condition::holds(double value) const {
  switch (comparison) {
    case Comparison::is_true: return value != 0;
    case Comparison::is_false: return value == 0;
    case Comparison::greater: return value > threshold;
    case Comparison::less: return value < threshold;
    case Comparison::equals: return value == threshold;
    default: return value != threshold;
  }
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
    default: return "NotEqual " + format_value(threshold);
  }
}

std::string_view name_of(Actor actor) {
  static constexpr std::array<std::string_view, 14> names{"condition",
                                                          "blend tree",
                                                          "Speed multiplier",
                                                          "Motion Time",
                                                          "Mirror",
                                                          "Cycle Offset",
                                                          "Animator Driver",
                                                          "CVR Animator Driver",
                                                          "parameter stream",
                                                          "trigger",
                                                          "animation clip",
                                                          "menu control",
                                                          "game",
                                                          "outside program"};
  return names.at(static_cast<std::size_t>(actor));
}

std::string Place::text() const {
  if (!owner.empty()) return fmt::format("\"{}\"", owner);
  if (!destination.empty() && !state.empty())
    return fmt::format(R"(layer "{}", from "{}" to "{}")", layer, state, destination);
  if (state.empty()) return fmt::format("layer \"{}\"", layer);
  return fmt::format(R"(layer "{}", state "{}")", layer, state);
}

std::string Use::text() const {
  if (!place) return std::string(name_of(actor));
  std::string_view link = place->owner.empty() ? " in " : " on ";
  if (actor == Actor::menu) link = " ";
  return fmt::format("{}{}{}", name_of(actor), link, place->text());
}

}  // namespace aaslint
