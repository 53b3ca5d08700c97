#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/system/disk.hpp"

namespace aaslint {

/// Whether Unity skips a file or folder of this name.
bool unity_ignores(std::string_view name);

/// Whether `name` is one of the folders that Unity generates in a project's root.
bool is_generated(const Listing& parent, std::string_view name);

/// Whether a path leads through a folder of the CCK or of VRChat's SDK, whose samples are nobody's avatars.
bool lies_in_sdk(std::string_view path);

using Descend = std::function<bool(const Listing& parent, const std::string& name)>;

/// Lists the folders at and under `tops`, by path, except those that Unity ignores or `descend` declines.
/// Links are followed, but no folder is listed twice.
std::vector<const Listing*> walk(Disk& disk, const std::vector<std::string>& tops, const Descend& descend);

}  // namespace aaslint
