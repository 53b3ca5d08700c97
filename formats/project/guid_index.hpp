#pragma once

#include <tsl/robin_map.h>

#include <string>
#include <vector>

#include "formats/project/roots.hpp"
#include "formats/unity/yaml/reference.hpp"

namespace aaslint {

/// Which asset each .meta file of a project gives which GUID.
class GuidIndex {
 public:
  GuidIndex(Disk& disk, const Root& root);

  /// More than one means that assets share the GUID.
  [[nodiscard]] std::vector<std::string> paths_of(const unity::Guid& guid) const;
  /// Folders and .meta files that could not be read, and so may hide a GUID.
  [[nodiscard]] const std::vector<std::string>& blind_spots() const { return blind_spots_; }

 private:
  /// Copies share GUIDs, so only the first tier that has a GUID counts.
  enum class Tier : std::uint8_t { hideout, own, package_cache, beside, other_project };

  struct Asset {
    const Listing* folder = nullptr;
    std::string_view meta;
    unity::Guid guid;
    Tier tier = Tier::own;
    const Asset* next = nullptr;  ///< With the same GUID.
  };
  void add_folders(Disk& disk, const Root& root);
  void add_folder(Disk& disk, const Listing& folder, Tier tier);

  std::vector<Asset> assets_;
  tsl::robin_map<unity::Guid, const Asset*, unity::IdHash> by_guid_;
  std::vector<std::string> blind_spots_;
};

}  // namespace aaslint
