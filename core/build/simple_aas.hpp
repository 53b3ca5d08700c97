#pragma once

#include "core/model/avatar.hpp"

namespace aaslint::build {

/// Puts the merger of SimpleAAS's controllers, if it has any, in place of the saved controller.
void merge_simple_aas(Avatar& avatar);

}  // namespace aaslint::build
