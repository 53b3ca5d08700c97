#include "formats/project/project.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text/spelling.hpp"
#include "core/text/wording.hpp"
#include "formats/project/copies.hpp"
#include "formats/project/meta.hpp"
#include "formats/project/ndmf_plugin.hpp"
#include "formats/system/paths.hpp"
#include "formats/unity/animation/stock.hpp"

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
  return *files_.get(path, [&]() -> std::shared_ptr<const unity::AssetFile> {
    if (auto known = recall_ ? recall_(path) : nullptr) return known;
    std::unique_ptr<unity::AssetFile> asset;
    try {
      if (const unity::AssetKind kind = unity::asset_kind(path); kind == unity::AssetKind::model) {
        asset = std::make_unique<unity::AssetFile>();
      } else {
        const std::unique_ptr<ByteSource> source = disk_.open(path);
        const bool divides = kind == unity::AssetKind::hierarchy;
        asset = unity::read_asset(*source, divides ? unity::threads_for(source->size().value_or(0), disk_.jobs()) : 1);
      }
    } catch (const InputError& error) {
      asset = std::make_unique<unity::AssetFile>();
      asset->problem = error.problem();
    }
    if (guid.empty()) guid = index_.guid_of(path);
    asset->set_name(disk_.shown(path, guid.empty() ? "" : guid.text()));
    if (asset->is_model) asset->model_root = read_model_root(disk_.storage(), path + ".meta");
    return asset;
  });
}

std::shared_ptr<const Problem> Project::trace_of_stock(const unity::Guid& guid, const std::string& orphan) {
  using unity::StockAsset;
  const StockAsset stock = unity::stock_asset(guid);
  if (stock == StockAsset::none) return nullptr;
  if (!orphan.empty()) {
    return std::make_shared<const Problem>(Problem{
        "This file is absent, though its .meta file is there. It is one of the CCK's, and may have been edited.",
        "Restore it, or import the CCK again. If you never edited it, you can delete its .meta file.",
        {disk_.shown(orphan)}});
  }
  const bool is_controller = stock == StockAsset::controller || stock == StockAsset::override_controller;
  for (const GuidIndex::Gap* gap : index_.gaps()) {
    const unity::AssetKind kind = unity::asset_kind(gap->asset);
    const bool could_hold_it = gap->asset.empty() || (is_controller ? kind == unity::AssetKind::controller ||
                                                                          paths::extension(gap->asset) == ".asset"
                                                                    : kind == unity::AssetKind::other_unity);
    if (!could_hold_it) continue;
    auto problem = std::make_shared<Problem>(gap->problem);
    problem->cause += " It may hide an edited copy of a CCK asset that the avatar uses.";
    return problem;
  }
  return nullptr;
}

unity::Resolved Project::look_up(const unity::Guid& guid) {
  const GuidIndex::Found found = index_.find(guid);
  if (found.damage != nullptr) return {.clash = std::make_shared<const Problem>(*found.damage)};
  // Repositories often leave out a bought model, and keep its .meta file.
  if (found.paths.empty() && unity::asset_kind(found.orphan) == unity::AssetKind::model)
    return {&file(found.orphan, guid)};
  if (found.paths.empty()) return {.trace = trace_of_stock(guid, found.orphan)};
  unity::Resolved resolved{&file(as_introduced(found.paths[0]), guid)};
  for (const std::string& path : std::span(found.paths).subspan(1)) {
    if (disk_.storage().same_file(found.paths[0], path)) continue;
    const unity::AssetFile& other = file(as_introduced(path), guid);
    resolved.twin = other.name;
    if (give_the_same_result(disk_, *resolved.file, other)) continue;
    resolved.clash = std::make_shared<const Problem>(Problem{
        fmt::format("Two different files share the GUID {}: this one and {}. The files do not say which Unity uses.",
                    guid.text(), resolved.twin->shown),
        "Delete the copy that you do not use, together with its .meta file.",
        {resolved.file->name}});
    break;
  }
  return resolved;
}

const unity::Resolved& Project::resolve(const unity::Guid& guid) {
  return resolved_.get(guid, [&] { return look_up(guid); });
}

const unity::ScriptOrigin& Project::script(const unity::Guid& guid) {
  return scripts_.get(guid, [&] {
    const std::vector<std::string> found = index_.find_own(guid).paths;
    if (found.empty()) return unity::ScriptOrigin();
    const std::string& path = found.front();
    return unity::ScriptOrigin{std::string(paths::stem(path)),
                               paths::extension(path) == ".cs" && file(path, guid).is_wasm_source,
                               ndmf_plugin_of(disk_, path, root_.path)};
  });
}

std::optional<std::string> Project::package_version(std::string_view name) {
  return package_versions_.get(std::string(name), [&] { return installed_version(disk_, root_.path, name); });
}

std::string Project::where_it_looked() {
  return searched_.get([&] {
    const FileRef shown = disk_.shown(root_.path);
    std::string folder = shown->shown == "." ? "the current folder" : fmt::format("the folder \"{}\"", shown->shown);
    const std::vector<const GuidIndex::Gap*> blind = index_.gaps();
    if (blind.empty()) return folder;
    const std::string others = blind.size() > 1 ? fmt::format(" or {} more", blind.size() - 1) : "";
    return fmt::format("{}, unless it is behind {}{}, which could not be read", folder, blind[0]->problem.where.path(),
                       others);
  });
}

}  // namespace aaslint
