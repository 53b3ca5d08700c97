#pragma once

#include <span>
#include <string>

#include "core/model/household.hpp"
#include "formats/project/project.hpp"

namespace aaslint {

/// Fills in `on_off_names`, from the household's avatars and from those of the project's `assets` that are VRChat
/// parameter lists.
void find_on_off_names(Household& household, Project& project, Disk& disk, std::span<const std::string> assets);

}  // namespace aaslint
