#pragma once

#include <cstdint>

#include "core/build/controller.hpp"

namespace aaslint::build {

/// What a tool does with Equals and NotEqual on a parameter that has become a Float.
enum class FloatEquality : std::uint8_t { as_range, deleted };

/// Makes each condition fit the type that its parameter has now.
void refit_conditions(Controller& controller, FloatEquality equality);

/// Turns conditions on VRChat's gesture numbers into ones on ChilloutVR's gesture Floats.
void renumber_gestures(Controller& controller);

}  // namespace aaslint::build
