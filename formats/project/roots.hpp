#pragma once

#include <map>
#include <optional>
#include <string>
#include <tuple>

#include "formats/system/disk.hpp"

namespace aaslint {

/// The folders under which an asset's references resolve.
struct Root {
  std::string path;
  bool unity_layout = false;  ///< Only Assets and Packages hold assets. Otherwise all of it does.
  bool marked = false;        ///< It is known to be a project or a Unity package, and not merely a folder.

  /// A folder that Unity does not import, such as a backup, but that holds what is being checked. Its GUIDs come first.
  std::string hideout;

  bool operator<(const Root& other) const {
    return std::tie(path, unity_layout, marked, hideout) <
           std::tie(other.path, other.unity_layout, other.marked, other.hideout);
  }

  /// Whether Unity would import from this folder.
  [[nodiscard]] bool holds(const std::string& folder) const;
};

/// Finds the project that a folder belongs to. Not for use from several threads.
class RootFinder {
 public:
  RootFinder(Disk& disk, std::optional<std::string> chosen) : disk_(disk), chosen_(std::move(chosen)) {}

  /// For the assets in `folder`, which lies in the folder `given` on the command line or is that folder.
  Root root_of(const std::string& folder, const std::string& given);
  /// For a prefab or scene that is named alone. Add-ons are often published as loose folders side by side, so what its
  /// own folder lacks is looked for up to the nearest LICENSE file.
  Root root_of_prefab(const std::string& folder);

 private:
  /// The nearest of each sign, at or above a folder.
  struct Signs {
    std::string settings;
    std::string assets_parent;
    std::string package;
    std::string licence;
  };
  const Signs& signs_of(const std::string& folder);

  Disk& disk_;
  std::optional<std::string> chosen_;
  std::map<std::string, Signs> signs_;
};

/// Whether a folder is the root of a project, judged by what it holds.
bool is_project_root(const Listing& folder);

}  // namespace aaslint
