#pragma once

#include <string>

#include "formats/system/disk.hpp"

namespace aaslint::cli {

/// Whether writing a report to this full path would destroy something of Unity's or of a project's, or pass for it.
bool belongs_to_unity(Disk& disk, const std::string& path);

}  // namespace aaslint::cli
