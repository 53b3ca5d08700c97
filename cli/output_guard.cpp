#include "cli/output_guard.hpp"

#include <algorithm>
#include <array>

#include "core/text/spelling.hpp"
#include "core/text/wording.hpp"
#include "formats/project/roots.hpp"
#include "formats/system/paths.hpp"
#include "formats/unity/asset.hpp"

namespace aaslint::cli {
namespace {

/// A report may be written again, even after Unity has given it a .meta file.
bool is_earlier_output(Disk& disk, const std::string& path) {
  static constexpr auto extensions =
      std::to_array<std::string_view>({".txt", ".md", ".csv", ".html", ".sarif", ".json", ".yaml", ".yml"});
  if (std::ranges::find(extensions, paths::extension(path)) == extensions.end()) return false;
  std::string start(4096, '\0');
  start.resize(disk.about(path, [&](const Storage& storage) { return storage.open(path)->read(start); }));
  static constexpr auto marks =
      std::to_array<std::string_view>({"{\n  \"schemaVersion\": ", R"("name": "aaslint")", "name,source,verdict,",
                                       "<title>aaslint", "Sync budget", "# aaslint"});
  return start.starts_with("schemaVersion: ") || disk.storage().kind_of(path + ".meta") == os::Kind::absent ||
         std::ranges::any_of(marks, [&](std::string_view mark) { return start.find(mark) != std::string::npos; });
}

bool is_guarded(Disk& disk, const std::string& path) {
  const std::string extension = paths::extension(path);
  if (unity::asset_kind(path) != unity::AssetKind::unknown || extension == ".meta" || extension == ".unitypackage")
    return true;
  if (disk.storage().kind_of(path) != os::Kind::file) return false;
  if (base_name(path).starts_with(".aaslint.") || path.find("/.aaslint/") != std::string::npos) return true;
  const std::string folder = paths::parent(path);
  const Root root = RootFinder(disk, std::nullopt).root_of(folder, folder);
  const std::string inner = lowercase(paths::relative(path, root.path));
  const std::string top = inner.substr(0, inner.find('/'));
  if (root.marked && (top == "projectsettings" || top == "usersettings" || top == "library" ||
                      inner == "package.json" || paths::parent(inner) == "packages/"))
    return true;
  const bool imported = (root.marked && (top == "assets" || top == "packages")) ||
                        disk.storage().kind_of(path + ".meta") != os::Kind::absent;
  return imported && !is_earlier_output(disk, path);
}

}  // namespace

bool belongs_to_unity(Disk& disk, const std::string& path) {
  return is_guarded(disk, path) || is_guarded(disk, disk.storage().real_path(path));
}

}  // namespace aaslint::cli
