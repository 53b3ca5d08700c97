#include "formats/unity/edit/private_copies.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/model/limits.hpp"
#include "core/text/spelling.hpp"
#include "formats/system/paths.hpp"
#include "formats/unity/animation/stock.hpp"
#include "formats/unity/edit/identifiers.hpp"
#include "formats/unity/edit/references.hpp"

namespace aaslint::unity {
namespace {

constexpr std::string_view folder_meta = R"(fileFormatVersion: 2
guid: {0}
folderAsset: yes
DefaultImporter:
  externalObjects: {{}}
  userData: {1}
  assetBundleName: {1}
  assetBundleVariant: {1}
)";

struct Referrer {
  const AssetFile* file = nullptr;
  Range digits;
};

/// Where the files refer to each GUID. A clip refers to nothing that has parameters.
std::multimap<std::string, Referrer> references_in(std::span<const AssetFile* const> files, Drafts& drafts) {
  std::multimap<std::string, Referrer> references;
  for (const AssetFile* file : files) {
    if (file->animation.count<Clip>() == file->animation.by_id.size()) continue;
    for (const GuidSpot& spot : guids_in(drafts.of(*file).original()))
      references.emplace(spot.guid.text(), Referrer{file, spot.digits});
  }
  return references;
}

}  // namespace

bool is_packaged(const File& file, const Root& root) {
  if (!paths::is_within(file.path, root.unity_layout ? paths::join(root.path, "Assets") : root.path)) return true;
  const std::string inside = '/' + paths::relative(file.path, root.path);
  return inside.find("/ABI.CCK/") != std::string::npos || inside.find("/CVR.CCK/") != std::string::npos ||
         stock_asset(Guid::parse(file.guid).value_or(Guid())) != StockAsset::none;
}

Guid PrivateCopies::free_guid(const std::string& path, const std::string& seed) {
  Guid guid = guid_from(seed + paths::relative(path, project_.folder()));
  while (!project_.index().find_own(guid).paths.empty()) guid = guid_from(guid.text());
  return guid;
}

std::string PrivateCopies::free_path(const File& original, const File& owner) {
  // The name of a file must stay that of its main object, so a second one of that name gets another folder.
  const std::string name = original.path.substr(original.path.rfind('/') + 1);
  const auto exists = [&](const std::string& path) { return disk_.storage().kind_of(path) != os::Kind::absent; };
  for (int number = 1;; ++number) {
    const std::string folder =
        paths::join(paths::parent(owner.path),
                    fmt::format("{}_aaslint{}", paths::stem(owner.path), number > 1 ? fmt::to_string(number) : ""));
    std::string path = paths::join(folder, name);
    const os::Kind folder_kind = disk_.storage().kind_of(folder);
    if (folder_kind == os::Kind::file ||
        (folder_kind == os::Kind::folder && (exists(path) || exists(path + ".meta"))) ||
        !taken_.insert(lowercase(path)).second)
      continue;
    if (taken_.insert(lowercase(folder)).second && !exists(folder + ".meta"))
      files_.push_back({folder + ".meta", fmt::format(folder_meta, free_guid(folder, "").text(), "")});
    return path;
  }
}

void PrivateCopies::add_meta(const File& original, const std::string& path, const Guid& guid) {
  std::string meta = disk_.parse(original.path + ".meta", limits::asset_bytes,
                                 [](const std::string& text, const FileRef& /*name*/) { return text; });
  const std::size_t at = lowercase(meta).find(original.guid);
  if (at == std::string::npos) throw changed_meanwhile(disk_.shown(original.path + ".meta"));
  files_.push_back({path + ".meta", meta.replace(at, original.guid.size(), guid.text())});
}

std::map<std::string, Guid> PrivateCopies::settle(std::span<const AssetFile* const> reached, Drafts& drafts,
                                                  const std::function<bool(const AssetFile&)>& may_edit,
                                                  const File& owner) {
  std::map<const AssetFile*, std::string> copies;
  std::map<std::string, Guid> new_guids;
  std::vector<const AssetFile*> due;
  std::ranges::copy_if(reached, std::back_inserter(due),
                       [&](const AssetFile* file) { return drafts.is_edited(*file) && !may_edit(*file); });
  const auto references = references_in(due.empty() ? reached.first(0) : reached, drafts);
  for (std::size_t next = 0; next < due.size(); ++next) {
    const File& original = *due[next]->name;
    if (new_guids.contains(original.guid)) continue;
    const std::string& path = copies[due[next]] = free_path(original, owner);
    const Guid guid = new_guids[original.guid] = free_guid(path, original.guid);
    add_meta(original, path, guid);
    const auto [first, end] = references.equal_range(original.guid);
    for (auto reference = first; reference != end; ++reference) {
      const Referrer& spot = reference->second;
      drafts.of(*spot.file).replace(spot.digits, guid.text());
      if (!may_edit(*spot.file)) due.push_back(spot.file);
    }
  }
  for (const AssetFile* file : reached) {
    if (!drafts.is_edited(*file)) continue;
    const Draft& draft = drafts.of(*file);
    const auto copy = copies.find(file);
    files_.push_back(copy == copies.end() ? EditedFile{file->name->path, draft.result(), draft.original()}
                                          : EditedFile{copy->second, draft.result(), {}, file->name});
  }
  return new_guids;
}

}  // namespace aaslint::unity
