#pragma once

#include "formats/package/package.hpp"
#include "formats/project/holdings.hpp"

namespace aaslint {

struct PackageOptions {
  unity::AssetStore* project = nullptr;  ///< For the GUIDs that the package lacks.
  bool controllers = false;
  Extent extent = Extent::given;
};

/// Loads what a .unitypackage holds, as if it were a folder.
Loaded load_package(const Reopen& reopen, const FileRef& name, const PackageOptions& options, std::size_t depth = 0);

}  // namespace aaslint
