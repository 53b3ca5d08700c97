#pragma once

#include "core/model/menu.hpp"
#include "core/model/parameter.hpp"

namespace aaslint::rules::menu_type {

/// Whether a parameter of this type keeps every value that the control sends.
bool holds_all(ParameterType type, const MenuEntry& control);

}  // namespace aaslint::rules::menu_type
