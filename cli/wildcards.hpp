#pragma once

#include <string>
#include <vector>

#include "formats/system/disk.hpp"

namespace aaslint::cli {

/// The paths that an argument with `*` or `?` stands for, since Windows' shells leave that to the program.
/// An argument that exists as typed, or matches nothing, stands for itself.
std::vector<std::string> expand_wildcards(const std::string& argument, Disk& disk);

}  // namespace aaslint::cli
