#pragma once

#include <string>

#include "formats/system/disk.hpp"

namespace aaslint {

/// The name of the package below `root` that holds a file, if it builds on NDMF and is not a tool that is predicted.
std::string ndmf_plugin_of(Disk& disk, const std::string& path, const std::string& root);

}  // namespace aaslint
