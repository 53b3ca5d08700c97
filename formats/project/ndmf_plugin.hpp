#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "formats/system/disk.hpp"

namespace aaslint {

/// The name of the package below `root` that holds a file, if it builds on NDMF and is not a tool that is predicted.
std::string ndmf_plugin_of(Disk& disk, const std::string& path, const std::string& root);

/// Of the package in the project at `root` whose name ends in `name`. Empty if it states none.
std::optional<std::string> installed_version(Disk& disk, const std::string& root, std::string_view name);

}  // namespace aaslint
