#pragma once

#include <memory>

#include "core/model/problem.hpp"
#include "formats/system/byte_source.hpp"

namespace aaslint {

/// Inflates a gzip stream as it is read, and verifies its checksum at the end.
std::unique_ptr<ByteSource> gunzip(ByteSource& packed);

InputError broken_package(std::string_view sign);

}  // namespace aaslint
