#pragma once

#include "formats/package/package.hpp"
#include "formats/unity/avatar_reader.hpp"

namespace aaslint {

/// Loads what a .unitypackage holds, as if it were a folder.
Loaded load_package(const Reopen& reopen, const FileRef& name, unity::AssetStore* project, bool controllers,
                    std::size_t depth = 0);

}  // namespace aaslint
