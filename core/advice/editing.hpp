#pragma once

#include <string>

#include "core/analysis/analysis.hpp"

/// The ways in which an avatar can be changed, which decide what advice it may be given.
namespace aaslint {

/// Whether `fix` takes this avatar: one that is saved in a project, and that was read whole.
bool is_fixable(const Analysis& analysis);

/// Whether the game runs what Create Controller made.
bool runs_generated(const Avatar& avatar);

/// Whether attaching what Create Controller makes would keep all that the avatar has now.
bool may_create_controller(const Avatar& avatar);

/// A sentence, after a space, on how a change to the controller survives Create Controller. Empty if it is not at risk.
std::string how_to_keep_changes(const Avatar& avatar);

}  // namespace aaslint
