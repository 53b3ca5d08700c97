#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/report/snapshot.hpp"
#include "formats/system/disk.hpp"

namespace aaslint {

/// The avatars of a `check --format json` report; nothing if the file is JSON of another kind.
/// Throws an InputError if the report says that some input was not read.
std::optional<std::vector<Snapshot>> read_earlier_report(Disk& disk, const std::string& path);

}  // namespace aaslint
