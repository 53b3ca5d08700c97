#pragma once

#include <span>

#include "core/model/avatar.hpp"

namespace aaslint::build {

/// Turns an avatar as it is saved into the one that is uploaded, with these add-ons put on it.
void run_passes(Avatar& avatar, std::span<const Avatar> add_ons);

}  // namespace aaslint::build
