#pragma once

#include <string>
#include <vector>

#include "formats/system/disk.hpp"
#include "formats/unity/model_meta.hpp"

namespace aaslint {

/// The GUID in a .meta file. Empty when it cannot be read, or is in doubt.
unity::Guid read_guid(const Storage& storage, const std::string& meta);
unity::ModelRoot read_model_root(const Storage& storage, const std::string& meta);

struct DamagedMeta {
  Problem problem;
  std::vector<unity::Guid> candidates;  ///< Those that it still gives, as on the two sides of a merge.
};

/// Why `read_guid` found none.
DamagedMeta diagnose_meta(Disk& disk, const std::string& meta);

}  // namespace aaslint
