#pragma once

#include <optional>
#include <vector>

#include "core/model/condition.hpp"

namespace aaslint {

/// The conditions that take the place of one when its parameter changes type. All must hold, so none means "always".
/// Nothing is returned when no such list exists, as for NotEqual 2 on a Float.
std::optional<std::vector<Condition>> retyped(const Condition& condition, ParameterType from, ParameterType to);

}  // namespace aaslint
