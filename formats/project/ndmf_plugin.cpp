#include "formats/project/ndmf_plugin.hpp"

#include <algorithm>

#include "core/model/limits.hpp"
#include "formats/data/parse.hpp"
#include "formats/system/paths.hpp"

namespace aaslint {
namespace {

Value manifest_in(Disk& disk, const std::string& folder) {
  try {
    return parse_json(read_all(*disk.open(folder + "/package.json"), limits::description_bytes));
  } catch (const InputError&) {
    // Unity cannot load such a package either.
    return {};
  }
}

std::string ndmf_plugin_in(const Value& manifest) {
  const auto is_ndmf = [](std::string_view name) {
    return name == "nadena.dev.ndmf" || name == "nadena.dev.modular-avatar";
  };
  std::string name;
  bool depends = false;
  for (const Value& field : manifest.children) {
    if (field.key == "name") name = field.scalar;
    if (field.key == "vpmDependencies" || field.key == "dependencies")
      depends = depends || std::ranges::any_of(field.children, is_ndmf, &Value::key);
  }
  return depends && !is_ndmf(name) && !name.starts_with("com.vrcfury.") && !name.ends_with(".vrc3cvr") ? name : "";
}

}  // namespace

std::string ndmf_plugin_of(Disk& disk, const std::string& path, const std::string& root) {
  std::string folder = paths::parent(path);
  const auto has_manifest = [&] { return disk.kind_of(folder, "package.json") == os::Kind::file; };
  while (folder != root && folder != paths::parent(folder) && !has_manifest()) folder = paths::parent(folder);
  return has_manifest() ? ndmf_plugin_in(manifest_in(disk, folder)) : "";
}

std::optional<std::string> installed_version(Disk& disk, const std::string& root, std::string_view name) {
  for (const std::string& shelf : {paths::join(root, "Packages"), paths::join(root, "Library/PackageCache")}) {
    if (disk.storage().kind_of(shelf) != os::Kind::folder) continue;
    for (const os::Entry& entry : disk.list(shelf).entries) {
      // The cache puts the version after an @.
      if (!std::string_view(entry.name).substr(0, entry.name.find('@')).ends_with(name)) continue;
      const std::string folder = paths::join(shelf, entry.name);
      if (disk.kind_of(folder, "package.json") != os::Kind::file) continue;
      const Value manifest = manifest_in(disk, folder);
      const auto version = std::ranges::find(manifest.children, "version", &Value::key);
      return version != manifest.children.end() ? std::string(version->scalar) : "";
    }
  }
  return std::nullopt;
}

}  // namespace aaslint
