#pragma once

#include <memory>

#include "formats/system/byte_source.hpp"
#include "formats/unity/objects/asset_file.hpp"

namespace aaslint::unity {

/// Never throws an InputError: it ends up in `problem`. With several `threads`, each reads a part of the file, if the
/// source allows that. The result is the same.
std::unique_ptr<AssetFile> read_asset(ByteSource& source, unsigned threads = 1);

/// How many threads are worth starting for a file of this size.
unsigned threads_for(std::uint64_t size, unsigned jobs);

}  // namespace aaslint::unity
