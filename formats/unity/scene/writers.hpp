#pragma once

#include <cstdint>
#include <vector>

#include "core/model/use.hpp"
#include "formats/unity/scene/expander.hpp"

namespace aaslint::unity {

/// Adds what a parameter stream, trigger or CVR Animator Driver does to the avatar whose root has this identity.
void add_component_uses(const Placed& component, std::uint64_t avatar_root, std::vector<Use>& uses);

/// A property as a number. Throws an InputError that names the file and line that set it.
double number_of(const Placed& component, const Property& property);

}  // namespace aaslint::unity
