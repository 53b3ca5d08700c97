#include "formats/project/guid_index.hpp"

#include <algorithm>
#include <array>

#include "core/model/limits.hpp"
#include "core/text/wording.hpp"
#include "formats/data/parse.hpp"
#include "formats/project/meta.hpp"
#include "formats/project/walk.hpp"
#include "formats/system/parallel.hpp"
#include "formats/system/paths.hpp"

namespace aaslint {
namespace {

constexpr std::string_view meta_suffix = ".meta";
constexpr std::size_t run_size = 128;

std::string_view asset_of(std::string_view meta) { return meta.substr(0, meta.size() - meta_suffix.size()); }

std::vector<MetaFile> read_metas(const Storage& storage, const Listing& folder, std::span<const os::Entry> entries) {
  std::vector<MetaFile> metas;
  for (const os::Entry& entry : entries) {
    if (entry.kind == os::Kind::folder || !entry.name.ends_with(meta_suffix)) continue;
    const std::string_view asset = asset_of(entry.name);
    // By name, an asset mostly comes just before its .meta file.
    const bool is_next = &entry != folder.entries.data() && (&entry - 1)->name == asset;
    const os::Kind kind = is_next ? (&entry - 1)->kind : folder.kind_of(asset);
    // A .meta may also belong to a folder. One that has outlived its asset counts.
    if (kind == os::Kind::folder || unity_ignores(asset) || asset.ends_with(".tmp")) continue;
    metas.push_back(
        {entry.name,
         entry.kind == os::Kind::file ? read_guid(storage, paths::join(folder.path, entry.name)) : unity::Guid(),
         kind == os::Kind::file});
  }
  return metas;
}

/// The folders that Packages/manifest.json names with `file:`.
std::vector<std::string> local_packages(Disk& disk, const std::string& root) {
  std::vector<std::string> folders;
  const std::string packages = paths::join(root, "Packages");
  if (disk.kind_of(packages, "manifest.json") != os::Kind::file) return folders;
  try {
    const Value manifest =
        disk.parse(packages + "/manifest.json", limits::description_bytes,
                   [](const std::string& text, const FileRef& /*name*/) { return parse_json(text); });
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

GuidIndex::Folders GuidIndex::folders_under(std::vector<std::string> tops) {
  std::erase_if(
      tops, [&](const std::string& top) { return top.empty() || disk_.storage().kind_of(top) != os::Kind::folder; });
  return walk(disk_, tops, [](const Listing& parent, const std::string& name) { return !is_generated(parent, name); });
}

std::array<GuidIndex::Folders, GuidIndex::tier_count> GuidIndex::sort_folders() {
  std::vector<std::string> tops = local_packages(disk_, root_.path);
  tops.insert(tops.begin(), root_.unity_layout ? paths::join(root_.path, "Assets") : root_.path);
  if (root_.unity_layout) tops.push_back(paths::join(root_.path, "Packages"));
  std::array<Folders, tier_count> tiers;
  std::vector<Root> projects;
  for (const Listing* folder : folders_under(tops)) {
    if (!root_.unity_layout && is_project_root(*folder))
      projects.push_back({.path = folder->path, .unity_layout = true});
    const auto owner = std::find_if(projects.rbegin(), projects.rend(), [&](const Root& project) {
      return paths::is_within(folder->path, project.path) && project.holds(folder->path);
    });
    Tier tier = !projects.empty() && projects.front().path == root_.path ? beside : own;
    if (owner != projects.rend()) tier = owner->path == root_.path ? own : other_project;
    tiers.at(tier).push_back(folder);
  }
  return tiers;
}

void GuidIndex::enter(Asset& asset, Table& table) {
  const auto& [name, guid, present] = *asset.meta;
  if (present && !guid.empty()) {
    asset.next = std::exchange(table.by_guid[guid], &asset);
    return;
  }
  const std::string path = paths::join(asset.folder->path, asset_of(name));
  if (!guid.empty()) {
    table.orphans[guid] = path;
  } else if (present) {
    DamagedMeta meta = diagnose_meta(disk_, path + std::string(meta_suffix));
    for (const unity::Guid& candidate : meta.candidates) table.damaged[candidate] = meta.problem;
    table.gaps.push_back({std::move(meta.problem), path});
  }
}

GuidIndex::Table GuidIndex::read_table(const Folders& folders) {
  Table table;
  std::vector<std::pair<const Listing*, std::span<const os::Entry>>> runs;
  for (const Listing* folder : folders) {
    if (folder->problem) table.gaps.push_back({*folder->problem});
    const std::span<const os::Entry> entries = folder->entries;
    for (std::size_t first = 0; first < entries.size(); first += run_size)
      runs.emplace_back(folder, entries.subspan(first, std::min(run_size, entries.size() - first)));
  }
  const auto metas_of = [&](std::size_t run) -> const auto& {
    return metas_.get(runs[run].second.data(),
                      [&] { return read_metas(disk_.storage(), *runs[run].first, runs[run].second); });
  };
  parallel_for(runs.size(), disk_.jobs(), [&](std::size_t run) { metas_of(run); });
  std::vector<Asset>& assets = table.assets;
  for (std::size_t run = 0; run < runs.size(); ++run) {
    for (const MetaFile& meta : metas_of(run)) assets.push_back({runs[run].first, &meta});
  }
  table.by_guid.reserve(assets.size());
  for (auto asset = assets.rbegin(); asset != assets.rend(); ++asset) enter(*asset, table);
  return table;
}

GuidIndex::Folders GuidIndex::folders_of(Tier tier) {
  if (tier == hideout) return folders_under({root_.hideout});
  if (tier == package_cache) return folders_under({paths::join(root_.path, "Library/PackageCache")});
  return folders_.get([&] { return sort_folders(); }).at(tier);
}

const GuidIndex::Table& GuidIndex::table(Tier tier) {
  return tables_.at(tier).get([&] { return read_table(folders_of(tier)); });
}

GuidIndex::Folders GuidIndex::own_folders() {
  Folders folders = folders_of(hideout);
  std::ranges::copy(folders_of(own), std::back_inserter(folders));
  return folders;
}

GuidIndex::Found GuidIndex::find_up_to(Tier last, const unity::Guid& guid) {
  Found found;
  for (int tier = 0; tier <= last && found.paths.empty() && found.damage == nullptr; ++tier) {
    const Table& known = table(static_cast<Tier>(tier));
    const auto first = known.by_guid.find(guid);
    for (const Asset* asset = first == known.by_guid.end() ? nullptr : first->second; asset != nullptr;
         asset = asset->next)
      found.paths.push_back(paths::join(asset->folder->path, asset_of(asset->meta->name)));
    if (known.damaged.contains(guid)) found.damage = &known.damaged.at(guid);
    if (found.orphan.empty() && known.orphans.contains(guid)) found.orphan = known.orphans.at(guid);
  }
  return found;
}

unity::Guid GuidIndex::guid_of(const std::string& path) {
  const std::string meta = path + std::string(meta_suffix);
  const Listing* folder = disk_.listing_if_made(paths::parent(path));
  if (const os::Entry* entry = folder != nullptr ? folder->find(base_name(meta)) : nullptr) {
    if (const auto* run = metas_.peek(entry - (entry - folder->entries.data()) % run_size)) {
      const auto known = std::ranges::lower_bound(*run, std::string_view(entry->name), {}, &MetaFile::name);
      if (known != run->end() && known->name == entry->name) return known->guid;
    }
  }
  return disk_.storage().kind_of(meta) == os::Kind::file ? read_guid(disk_.storage(), meta) : unity::Guid();
}

std::vector<const GuidIndex::Gap*> GuidIndex::gaps() {
  std::vector<const Gap*> all;
  for (int tier = 0; tier < tier_count; ++tier) {
    for (const Gap& gap : table(static_cast<Tier>(tier)).gaps) all.push_back(&gap);
  }
  return all;
}

}  // namespace aaslint
