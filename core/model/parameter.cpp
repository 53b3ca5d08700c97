#include "core/model/parameter.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>

namespace aaslint {

std::string_view name_of(ParameterType type) {
  switch (type) {
    case ParameterType::floating: return "float";
    case ParameterType::integer: return "int";
    case ParameterType::boolean: return "bool";
    case ParameterType::trigger: break;
  }
  return "trigger";
}

std::string_view a_type(ParameterType type) {
  switch (type) {
    case ParameterType::floating: return "a Float";
    case ParameterType::integer: return "an Int";
    case ParameterType::boolean: return "a Bool";
    case ParameterType::trigger: break;
  }
  return "a Trigger";
}

double convert(double value, ParameterType type) {
  if (type == ParameterType::floating) return static_cast<float>(value);
  if (type != ParameterType::integer) return static_cast<float>(value) > 0.5F ? 1 : 0;
  if (std::isnan(value)) return 0;
  using Int = std::numeric_limits<std::int32_t>;
  // nearbyint takes halves to the even neighbour, as the game does.
  return static_cast<std::int32_t>(std::clamp<double>(std::nearbyint(value), Int::min(), Int::max()));
}

std::string format_value(double value) {
  if (std::abs(value) <= 1e10 && value == std::trunc(value)) return fmt::to_string(static_cast<std::int64_t>(value));
  return fmt::to_string(static_cast<float>(value));
}

}  // namespace aaslint
