#pragma once

#include "formats/unity/components/scope.hpp"

namespace aaslint::unity {

/// Gives the avatar its `vrchat_parts`, if it has any. ChilloutVR's own components must have been read.
void read_vrchat_parts(AvatarScope& scope);

}  // namespace aaslint::unity
