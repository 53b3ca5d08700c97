#include "formats/package/package.hpp"

#include <algorithm>

#include "core/model/limits.hpp"
#include "formats/package/gzip.hpp"
#include "formats/package/tar.hpp"
#include "formats/system/paths.hpp"
#include "formats/unity/model_meta.hpp"

namespace aaslint {
namespace {

std::string read_start(ByteSource& source) {
  std::string start(4096, '\0');
  start.resize(source.read(start));
  return start;
}

std::string read_pathname(ByteSource& source) {
  std::string path = read_start(source);
  path.resize(std::min(path.size(), path.find_first_of(std::string_view("\r\n\0", 3))));
  path.erase(0, path.size() - without_bom(path).size());
  std::ranges::replace(path, '\\', '/');
  return path;
}

}  // namespace

void Package::each_part(const std::function<void(const unity::Guid&, std::string_view, ByteSource&)>& visit) const {
  reopen_([&](ByteSource& packed) {
    const std::unique_ptr<ByteSource> archive = gunzip(packed);
    TarReader tar(*archive);
    while (const std::optional<std::string> name = tar.next()) {
      const std::size_t slash = name->find_last_of("/\\");
      if (slash == std::string::npos || slash < 32) continue;
      const std::string_view path = *name;
      if (const auto guid = unity::Guid::parse(path.substr(slash - 32, 32))) visit(*guid, path.substr(slash + 1), tar);
    }
  });
}

Package::Package(Reopen reopen, FileRef name, unity::AssetStore* project)
    : reopen_(std::move(reopen)), name_(std::move(name)), project_(project) {
  each_part([&](const unity::Guid& guid, std::string_view part, ByteSource& bytes) {
    if (part == "asset") entries_[guid].file = unity::read_asset(bytes);
    if (part == "asset.meta") {
      const std::string start = read_start(bytes);
      entries_[guid].is_folder = start.find("folderAsset: yes") != std::string::npos;
      if (start.find("ModelImporter:") != std::string::npos)
        entries_[guid].model_root = unity::model_root_in(start + read_all(bytes, limits::asset_bytes));
    }
    if (part != "pathname") return;
    Entry& entry = entries_[guid];
    const std::string path = read_pathname(bytes);
    entry.repeated = entry.repeated || (!entry.path.empty() && entry.path != path);
    entry.path = path;
  });
  for (auto& [guid, entry] : entries_) {
    const FileRef shown =
        std::make_shared<const File>(File{.shown = name_->shown + '/' + entry.path, .guid = guid.text()});
    // Not every exporter marks its folders.
    if (!entry.file && (entry.is_folder || unity::asset_kind(entry.path) == unity::AssetKind::unknown)) continue;
    if (!entry.file || entry.path.empty())
      throw broken_package("an asset in it lacks its " + std::string(entry.file ? "name" : "content"));
    entry.file->set_name(shown);
    entry.file->model_root = entry.model_root;
    entry.script = {std::string(paths::stem(entry.path)), entry.file->is_wasm_source};
    entry.resolved.file = entry.file.get();
    if (entry.repeated) {
      entry.file->problem = {"Two different files in the package share the GUID " + guid.text() + '.',
                             "Export the package again from Unity.",
                             {shown}};
    }
    members_.push_back({entry.path, guid, entry.file.get()});
  }
  std::ranges::sort(members_, {},
                    [](const Member& member) { return std::tie(member.path, member.guid.high, member.guid.low); });
}

void Package::reread(const std::function<void(const unity::Guid&, ByteSource&)>& visit) const {
  each_part([&](const unity::Guid& guid, std::string_view part, ByteSource& bytes) {
    if (part == "asset") visit(guid, bytes);
  });
}

const unity::Resolved& Package::resolve(const unity::Guid& guid) {
  static const unity::Resolved absent;
  const auto found = entries_.find(guid);
  if (found != entries_.end()) return found->second.resolved;
  return project_ != nullptr ? project_->resolve(guid) : absent;
}

const unity::ScriptOrigin& Package::script(const unity::Guid& guid) {
  const auto found = entries_.find(guid);
  if (found != entries_.end()) return found->second.script;
  return project_ != nullptr ? project_->script(guid) : AssetStore::script(guid);
}

std::optional<std::string> Package::package_version(std::string_view name) {
  return project_ != nullptr ? project_->package_version(name) : std::nullopt;
}

std::string Package::where_it_looked() {
  return project_ != nullptr ? "the package or " + project_->where_it_looked() : "the package";
}

}  // namespace aaslint
