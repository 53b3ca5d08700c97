#pragma once

#include <functional>
#include <map>
#include <memory>
#include <set>
#include <string>

#include "formats/project/guid_index.hpp"
#include "formats/system/once_map.hpp"
#include "formats/unity/avatar_reader.hpp"

namespace aaslint {

/// Gives the file at a path as an earlier reading has it, if it has not changed since. Otherwise null.
using Recall = std::function<std::shared_ptr<const unity::AssetFile>(const std::string& path)>;

/// The assets under one root. It reads a file when it is first needed, and once.
class Project final : public unity::AssetStore {
 public:
  Project(Disk& disk, MetaCache& metas, Root root, Recall recall)
      : disk_(disk), root_(std::move(root)), recall_(std::move(recall)), index_(disk, metas, root_) {}

  /// Notes the path by which the user reaches an asset, so that references lead to the same one. It comes before any
  /// reading.
  void introduce(const std::string& path);
  [[nodiscard]] const std::string& as_introduced(const std::string& path) const;
  /// `guid` saves reading the .meta file.
  const unity::AssetFile& file(const std::string& path, unity::Guid guid = {});
  /// Null if it was never read.
  std::shared_ptr<const unity::AssetFile> file_if_read(const std::string& path) {
    const auto* known = files_.peek(path);
    return known != nullptr ? *known : nullptr;
  }
  unity::AvatarReader& reader() {
    return *reader_.get([&] { return std::make_unique<unity::AvatarReader>(*this); });
  }
  GuidIndex& index() { return index_; }
  [[nodiscard]] const Root& root() const { return root_; }
  [[nodiscard]] const std::string& folder() const { return root_.path; }

  const unity::Resolved& resolve(const unity::Guid& guid) override;
  const unity::ScriptOrigin& script(const unity::Guid& guid) override;
  std::optional<std::string> package_version(std::string_view name) override;
  std::string where_it_looked() override;

 private:
  unity::Resolved look_up(const unity::Guid& guid);
  std::shared_ptr<const Problem> trace_of_stock(const unity::Guid& guid, const std::string& orphan);

  Disk& disk_;
  Root root_;
  Recall recall_;
  GuidIndex index_;
  std::map<std::string, std::set<std::string>> introduced_;  ///< By file name, in lower case.
  Once<std::string> searched_;
  OnceMap<std::string, std::shared_ptr<const unity::AssetFile>> files_;
  OnceMap<unity::Guid, unity::Resolved, unity::IdHash> resolved_;
  OnceMap<unity::Guid, unity::ScriptOrigin, unity::IdHash> scripts_;
  OnceMap<std::string, std::optional<std::string>> package_versions_;
  Once<std::unique_ptr<unity::AvatarReader>> reader_;  ///< A description needs none.
};

}  // namespace aaslint
