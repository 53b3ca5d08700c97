#pragma once

#include <tsl/robin_map.h>

#include <array>
#include <string>
#include <vector>

#include "formats/project/roots.hpp"
#include "formats/unity/yaml/reference.hpp"

namespace aaslint {

struct MetaFile {
  std::string_view name;
  unity::Guid guid;
  bool has_asset = false;
};

/// The .meta files in a run of a folder's entries, by the first of them. Projects that overlap share it.
using MetaCache = OnceMap<const os::Entry*, std::vector<MetaFile>>;

/// Which asset each .meta file of a project gives which GUID.
class GuidIndex {
 public:
  GuidIndex(Disk& disk, MetaCache& metas, const Root& root) : disk_(disk), metas_(metas), root_(root) {}

  /// Reads the project's own .meta files now, on all threads. Otherwise the first look-up does.
  void prepare() { table(own); }
  /// The folders that Unity would import from, and the hideout.
  std::vector<const Listing*> own_folders();

  struct Found {
    std::vector<std::string> paths;   ///< More than one means that assets share the GUID.
    const Problem* damage = nullptr;  ///< A damaged .meta file that may give it.
    std::string orphan;               ///< An asset that is gone, and whose .meta file gives it.
  };
  Found find(const unity::Guid& guid) { return find_up_to(other_project, guid); }
  /// Without the package cache and other projects, which are slow to read.
  Found find_own(const unity::Guid& guid) { return find_up_to(own, guid); }

  /// What the .meta file beside an asset gives it. Empty if nothing.
  unity::Guid guid_of(const std::string& path);

  /// A folder or .meta file that could not be read, and so may hide a GUID.
  struct Gap {
    Problem problem;
    std::string asset;  ///< Empty for a folder.
  };
  std::vector<const Gap*> gaps();

 private:
  /// Copies share GUIDs, so only the first tier that has a GUID counts, and the later ones are read only if need be.
  enum Tier : std::uint8_t { hideout, own, package_cache, beside, other_project, tier_count };
  using Folders = std::vector<const Listing*>;

  struct Asset {
    const Listing* folder = nullptr;
    const MetaFile* meta = nullptr;
    const Asset* next = nullptr;  ///< With the same GUID.
  };
  struct Table {
    std::vector<Asset> assets;
    tsl::robin_map<unity::Guid, const Asset*, unity::IdHash> by_guid;
    tsl::robin_map<unity::Guid, std::string, unity::IdHash> orphans;
    tsl::robin_map<unity::Guid, Problem, unity::IdHash> damaged;
    std::vector<Gap> gaps;
  };

  Found find_up_to(Tier last, const unity::Guid& guid);
  const Table& table(Tier tier);
  Folders folders_of(Tier tier);
  void enter(Asset& asset, Table& table);
  Folders folders_under(std::vector<std::string> tops);
  std::array<Folders, tier_count> sort_folders();
  Table read_table(const Folders& folders);

  Disk& disk_;
  MetaCache& metas_;
  const Root& root_;
  Once<std::array<Folders, tier_count>> folders_;
  std::array<Once<Table>, tier_count> tables_;
};

}  // namespace aaslint
