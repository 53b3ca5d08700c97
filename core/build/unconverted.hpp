#pragma once

#include "core/model/avatar.hpp"

namespace aaslint::build {

/// Notes the VRChat parts that the upload leaves behind, and what they would cost. `converted` says that vrc3cvr runs.
void note_unconverted(Avatar& avatar, bool converted);

}  // namespace aaslint::build
