#pragma once

#include "core/model/avatar.hpp"

namespace aaslint {

/// Appends the names and menu controls that are new to the avatar, as merging the two controllers would.
void merge_add_on(Avatar& avatar, const Avatar& add_on);

}  // namespace aaslint
