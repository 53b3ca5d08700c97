#include "formats/project/guid_index.hpp"

#include <algorithm>
#include <array>

#include "core/model/limits.hpp"
#include "core/text/blanks.hpp"
#include "formats/data/parse.hpp"
#include "formats/project/walk.hpp"
#include "formats/system/parallel.hpp"
#include "formats/system/paths.hpp"

namespace aaslint {
namespace {

constexpr std::string_view meta_suffix = ".meta";

/// Indented `guid`s are references to other assets.
unity::Guid guid_in(std::string_view text) {
  text = without_bom(text);
  const std::size_t key = text.starts_with("guid:") ? 0 : text.find("\nguid:");
  if (key == std::string_view::npos) return {};
  text.remove_prefix(text.find(':', key) + 1);
  std::string_view value = trimmed(text.substr(0, text.find('\n')));
  if (value.starts_with('"') || value.starts_with('\'')) value = value.substr(1, 32);
  return unity::Guid::parse(value).value_or(unity::Guid());
}

/// Empty when it cannot be read.
unity::Guid read_guid(const std::string& meta) {
  try {
    // Unity writes it on the second line, and a read that fills its buffer needs no second call to find the end.
    std::array<char, 64> start{};
    const std::unique_ptr<ByteSource> source = os::open(meta);
    const std::string_view text(start.data(), source->read(start));
    const unity::Guid guid = guid_in(text);
    return !guid.empty() ? guid : guid_in(std::string(text) + read_all(*source, limits::asset_bytes));
  } catch (const InputError&) {
    return {};
  }
}

/// The folders that Packages/manifest.json names with `file:`.
std::vector<std::string> local_packages(Disk& disk, const std::string& root) {
  std::vector<std::string> folders;
  const std::string packages = paths::join(root, "Packages");
  if (disk.kind_of(packages, "manifest.json") != os::Kind::file) return folders;
  try {
    const Value manifest =
        disk.parse(packages + "/manifest.json", limits::description_bytes,
                   [](const std::string& text, const FileName& /*name*/) { return parse_json(text); });
    for (const Value& dependency : manifest.at("dependencies").children) {
      if (!dependency.scalar.starts_with("file:")) continue;
      const std::string path = dependency.scalar.substr(5);
      folders.push_back(os::full_path(paths::is_absolute(path) ? path : paths::join(packages, path)));
    }
  } catch (const InputError&) {
    // What a damaged manifest would have supplied is then reported as absent.
  }
  return folders;
}

}  // namespace

void GuidIndex::add_folder(Disk& disk, const Listing& folder, Tier tier) {
  if (folder.problem) blind_spots_.push_back(*disk.shown(folder.path));
  for (const os::Entry& entry : folder.entries) {
    const std::string_view name = entry.name;
    if (entry.kind != os::Kind::file || !name.ends_with(meta_suffix)) continue;
    // A .meta may belong to a folder, or outlive its asset.
    const std::string_view asset = name.substr(0, name.size() - meta_suffix.size());
    if (unity_ignores(asset) || asset.ends_with(".tmp") || folder.kind_of(asset) != os::Kind::file) continue;
    assets_.push_back({.folder = &folder, .meta = name, .tier = tier});
  }
}

void GuidIndex::add_folders(Disk& disk, const Root& root) {
  const auto list = [&](std::vector<std::string> tops) {
    std::erase_if(tops, [](const std::string& top) { return top.empty() || os::kind_of(top) != os::Kind::folder; });
    return walk(disk, tops, [](const Listing& parent, const std::string& name) { return !is_generated(parent, name); });
  };
  for (const Listing* folder : list({root.hideout})) add_folder(disk, *folder, Tier::hideout);

  std::vector<std::string> tops = local_packages(disk, root.path);
  tops.insert(tops.begin(), root.unity_layout ? paths::join(root.path, "Assets") : root.path);
  if (root.unity_layout) tops.push_back(paths::join(root.path, "Packages"));
  std::vector<Root> projects;
  for (const Listing* folder : list(tops)) {
    if (is_project_root(*folder)) projects.push_back({.path = folder->path, .unity_layout = true});
    const auto owner = std::find_if(projects.rbegin(), projects.rend(),
                                    [&](const Root& project) { return project.holds(folder->path); });
    Tier tier = !projects.empty() && projects.front().path == root.path ? Tier::beside : Tier::own;
    if (owner != projects.rend()) tier = owner->path == root.path ? Tier::own : Tier::other_project;
    add_folder(disk, *folder, tier);
  }
  for (const Listing* folder : list({paths::join(root.path, "Library/PackageCache")}))
    add_folder(disk, *folder, Tier::package_cache);
  std::ranges::stable_sort(assets_, {}, &Asset::tier);
}

GuidIndex::GuidIndex(Disk& disk, const Root& root) {
  add_folders(disk, root);
  constexpr std::size_t batch = 64;
  parallel_for((assets_.size() + batch - 1) / batch, disk.jobs(), [&](std::size_t index) {
    for (Asset& asset : std::span(assets_).subspan(index * batch, std::min(batch, assets_.size() - index * batch))) {
      asset.guid = read_guid(paths::join(asset.folder->path, asset.meta));
    }
  });
  by_guid_.reserve(assets_.size());
  for (auto asset = assets_.rbegin(); asset != assets_.rend(); ++asset) {
    if (asset->guid.empty()) {
      blind_spots_.push_back(*disk.shown(paths::join(asset->folder->path, asset->meta)));
    } else {
      asset->next = std::exchange(by_guid_[asset->guid], &*asset);
    }
  }
}

std::vector<std::string> GuidIndex::paths_of(const unity::Guid& guid) const {
  std::vector<std::string> found;
  const auto first = by_guid_.find(guid);
  if (first == by_guid_.end()) return found;
  for (const Asset* asset = first->second; asset != nullptr && asset->tier == first->second->tier;
       asset = asset->next) {
    found.push_back(paths::join(asset->folder->path, asset->meta.substr(0, asset->meta.size() - meta_suffix.size())));
  }
  return found;
}

}  // namespace aaslint
