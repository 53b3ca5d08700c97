#include "formats/project/ndmf_plugin.hpp"

#include <algorithm>

#include "core/model/limits.hpp"
#include "formats/data/parse.hpp"
#include "formats/system/paths.hpp"

namespace aaslint {
namespace {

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
  if (!has_manifest()) return {};
  try {
    return ndmf_plugin_in(parse_json(read_all(*disk.open(folder + "/package.json"), limits::description_bytes)));
  } catch (const InputError&) {
    // Unity cannot load such a package either.
    return {};
  }
}

}  // namespace aaslint
