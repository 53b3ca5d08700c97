#pragma once

#include "formats/system/disk.hpp"
#include "formats/unity/asset.hpp"

namespace aaslint {

/// Whether a check comes out the same, whichever of two files with one GUID Unity uses.
bool give_the_same_result(Disk& disk, const unity::AssetFile& one, const unity::AssetFile& other);

}  // namespace aaslint
