#include "formats/project/project.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/model/limits.hpp"
#include "core/text/spelling.hpp"
#include "core/text/wording.hpp"
#include "formats/project/meta.hpp"
#include "formats/project/ndmf_plugin.hpp"

namespace aaslint {

void Project::introduce(const std::string& path) { introduced_[lowercase(base_name(path))].insert(path); }

const std::string& Project::as_introduced(const std::string& path) const {
  const auto alike = introduced_.find(lowercase(base_name(path)));
  if (alike == introduced_.end() || alike->second.contains(path)) return path;
  const auto same = std::ranges::find_if(
      alike->second, [&](const std::string& other) { return disk_.storage().same_file(path, other); });
  return same != alike->second.end() ? *same : path;
}

const unity::AssetFile& Project::file(const std::string& path, unity::Guid guid) {
  return *files_.get(path, [&] {
    std::unique_ptr<unity::AssetFile> asset;
    try {
      asset = unity::asset_kind(path) == unity::AssetKind::model ? std::make_unique<unity::AssetFile>()
                                                                 : unity::read_asset(*disk_.open(path));
    } catch (const InputError& error) {
      asset = std::make_unique<unity::AssetFile>();
      asset->problem = error.problem();
    }
    if (guid.empty() && disk_.storage().kind_of(path + ".meta") == os::Kind::file)
      guid = read_guid(disk_.storage(), path + ".meta");
    asset->set_name(disk_.shown(path, guid.empty() ? "" : guid.text()));
    if (asset->is_model) asset->model_root = read_model_root(disk_.storage(), path + ".meta");
    return asset;
  });
}

bool Project::same_content(const std::string& one, const std::string& other) {
  const auto content = [&](const std::string& path) {
    std::string bytes = read_all(*disk_.open(path), limits::asset_bytes);
    // Version control may have given the two copies different line ends.
    if (without_bom(bytes).starts_with("%YAML")) {
      bytes.erase(0, bytes.find('%'));
      std::erase(bytes, '\r');
    }
    return bytes;
  };
  try {
    return content(one) == content(other);
  } catch (const InputError&) {
    return false;
  }
}

unity::Resolved Project::look_up(const unity::Guid& guid) {
  const std::vector<std::string> paths = index().paths_of(guid);
  if (paths.empty()) return {};
  unity::Resolved resolved{&file(as_introduced(paths[0]), guid)};
  for (const std::string& other : std::span(paths).subspan(1)) {
    if (disk_.storage().same_file(paths[0], other)) continue;
    resolved.twin = disk_.shown(other);
    if (same_content(paths[0], other)) continue;
    resolved.clash = {
        fmt::format("Two different files share the GUID {}: this one and {}. The files do not say which Unity uses.",
                    guid.text(), resolved.twin->shown),
        "Delete the copy that you do not use, together with its .meta file.",
        {resolved.file->name}};
    break;
  }
  return resolved;
}

const unity::Resolved& Project::resolve(const unity::Guid& guid) {
  return resolved_.get(guid, [&] { return look_up(guid); });
}

std::optional<Problem> Project::unidentified_controller() {
  for (const std::string& spot : index_.blind_spots()) {
    if (!spot.ends_with(".controller.meta")) continue;
    return Problem{
        "This .meta file gives no GUID, so its controller may be the stock one that the avatar runs, edited in place.",
        "Restore the file. If it is a Git LFS pointer, run `git lfs pull`.",
        {file_shown_as(spot)}};
  }
  return std::nullopt;
}

const unity::ScriptOrigin& Project::script(const unity::Guid& guid) {
  return scripts_.get(guid, [&] {
    const std::vector<std::string> found = index_.own_paths_of(guid);
    if (found.empty()) return unity::ScriptOrigin();
    const std::string& path = found.front();
    return unity::ScriptOrigin{std::string(paths::stem(path)),
                               paths::extension(path) == ".cs" && file(path, guid).is_wasm_source,
                               ndmf_plugin_of(disk_, path, root_.path)};
  });
}

std::string Project::where_it_looked() {
  return searched_.get([&] {
    const FileRef shown = disk_.shown(root_.path);
    std::string folder = shown->shown == "." ? "the current folder" : fmt::format("the folder \"{}\"", shown->shown);
    const std::vector<std::string> blind = index_.blind_spots();
    if (blind.empty()) return folder;
    const std::string others = blind.size() > 1 ? fmt::format(" or {} more", blind.size() - 1) : "";
    return fmt::format("{}, unless it is behind {}{}, which could not be read", folder, blind[0], others);
  });
}

}  // namespace aaslint
