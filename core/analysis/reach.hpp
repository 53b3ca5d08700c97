#pragma once

#include <set>
#include <string>
#include <vector>

#include "core/model/avatar.hpp"

namespace aaslint {

/// Every name that the animator declares or its files mention, even in an orphan or a stale field.
std::set<std::string> names_in(const Animator& animator);

/// The one that the avatar runs, and those that a tool would merge into it.
std::vector<const Animator*> animators_of(const Avatar& avatar);

/// Whether it has the parts of a tool that builds on its controller, and may name its parameters.
bool has_tools(const Avatar& avatar);

}  // namespace aaslint
