#pragma once

#include <string>
#include <vector>

#include "cli/run.hpp"

namespace aaslint::cli {

/// For files dropped on the program: shows the HTML report, keeps it up to date, and offers the fix and its undo by
/// key.
int run_dropped(std::vector<std::string> paths, Streams streams, const os::Desktop& desktop);

}  // namespace aaslint::cli
