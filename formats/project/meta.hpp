#pragma once

#include <string>

#include "formats/system/storage.hpp"
#include "formats/unity/model_meta.hpp"

namespace aaslint {

/// The GUID in a .meta file. Empty when it cannot be read.
unity::Guid read_guid(const Storage& storage, const std::string& meta);
unity::ModelRoot read_model_root(const Storage& storage, const std::string& meta);

}  // namespace aaslint
