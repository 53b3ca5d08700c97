#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "formats/project/project.hpp"
#include "formats/unity/edit/drafts.hpp"

namespace aaslint::unity {

struct EditedFile {
  std::string path;  ///< In full.
  std::string text;
  /// For an edit, the bytes that it replaces.
  std::optional<std::string> before;
  FileRef copy_of;
};

/// Whether a file belongs to a package or to the CCK, whose next update would undo an edit.
bool is_packaged(const File& file, const Root& root);

/// Turns drafts into files. Where a file may not be edited, a copy takes its place.
class PrivateCopies {
 public:
  /// New files are added to `files`, and never take the path of one that is there.
  PrivateCopies(Project& project, Disk& disk, std::vector<EditedFile>& files)
      : project_(project), disk_(disk), files_(files) {}

  /// Points each of `reached` at the copies, which may call for more copies. They go in a folder named after `owner`.
  /// Returns the copies' GUIDs, by those of the originals.
  std::map<std::string, Guid> settle(std::span<const AssetFile* const> reached, Drafts& drafts,
                                     const std::function<bool(const AssetFile&)>& may_edit, const File& owner);

 private:
  std::string free_path(const File& original, const File& owner);
  Guid free_guid(const std::string& path, const std::string& seed);
  void add_meta(const File& original, const std::string& path, const Guid& guid);

  Project& project_;
  Disk& disk_;
  std::vector<EditedFile>& files_;
  std::set<std::string> taken_;  ///< In lower case, which is all the same to Windows.
};

}  // namespace aaslint::unity
