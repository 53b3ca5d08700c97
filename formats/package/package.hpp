#pragma once

#include <functional>
#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

#include "formats/unity/asset.hpp"

namespace aaslint {

/// Hands a fresh reading of the same bytes to its argument.
using Reopen = std::function<void(const std::function<void(ByteSource&)>&)>;

/// A .unitypackage, read in one pass. Unity's text assets are parsed as they go by, and all else is passed over.
class Package final : public unity::AssetStore {
 public:
  struct Member {
    std::string path;  ///< In the project that it would be imported to.
    unity::Guid guid;
    const unity::AssetFile* file = nullptr;
  };

  /// GUIDs that the package lacks are looked up in `project`, if there is one. Throws an InputError.
  Package(Reopen reopen, FileRef name, unity::AssetStore* project);

  /// By path.
  [[nodiscard]] const std::vector<Member>& members() const { return members_; }
  /// Passes over the package again, for the bytes of members whose kind became known only after them.
  void reread(const std::function<void(const unity::Guid&, ByteSource&)>& visit) const;

  const unity::Resolved& resolve(const unity::Guid& guid) override;
  const unity::ScriptOrigin& script(const unity::Guid& guid) override;
  std::optional<std::string> package_version(std::string_view name) override;
  std::string where_it_looked() override;

 private:
  struct Entry {
    std::string path;
    std::unique_ptr<unity::AssetFile> file;
    unity::Resolved resolved;
    unity::ScriptOrigin script;
    unity::ModelRoot model_root;
    bool repeated = false;
    bool is_folder = false;
  };
  void each_part(const std::function<void(const unity::Guid&, std::string_view, ByteSource&)>& visit) const;

  Reopen reopen_;
  FileRef name_;
  unity::AssetStore* project_;
  std::unordered_map<unity::Guid, Entry, unity::IdHash> entries_;
  std::vector<Member> members_;
};

}  // namespace aaslint
