#pragma once

#include "core/model/avatar.hpp"
#include "core/model/vrchat_parts.hpp"

namespace aaslint::build {

/// Gives the avatar the parameters and the menu that vrc3cvr would build from these parts, in place of its own.
void convert_parts(const vrchat::Parts& parts, Avatar& avatar);

}  // namespace aaslint::build
