#pragma once

#include "core/model/avatar.hpp"

namespace aaslint::build {

/// Appends the names and menu controls that are new to the avatar, as merging the two controllers would.
void merge_add_on(Avatar& avatar, const Avatar& add_on);

/// Makes an add-on's prefab the last child of a VRChat avatar. Neither has been converted yet.
void wear_add_on(Avatar& avatar, const Avatar& add_on);

}  // namespace aaslint::build
