#pragma once

#include <memory>

#include "formats/system/byte_source.hpp"
#include "formats/unity/objects/asset_file.hpp"

namespace aaslint::unity {

/// Never throws an InputError: it ends up in `problem`.
std::unique_ptr<AssetFile> read_asset(ByteSource& source);

}  // namespace aaslint::unity
