#pragma once

#include <functional>
#include <map>
#include <string>

#include "formats/unity/edit/draft.hpp"
#include "formats/unity/objects/asset_file.hpp"

namespace aaslint::unity {

/// Opens each file for editing when it is first asked for.
class Drafts {
 public:
  /// Gives the bytes at a full path.
  using Read = std::function<std::string(const std::string&)>;

  explicit Drafts(Read read) : read_(std::move(read)) {}

  Draft& of(const AssetFile& file) {
    const std::string& path = file.name->path;
    const auto known = drafts_.find(path);
    return known != drafts_.end() ? known->second : drafts_.emplace(path, read_(path)).first->second;
  }

  [[nodiscard]] bool is_edited(const AssetFile& file) const {
    const auto known = drafts_.find(file.name->path);
    return known != drafts_.end() && known->second.is_edited();
  }

  [[nodiscard]] const std::map<std::string, Draft>& by_path() const { return drafts_; }

 private:
  Read read_;
  std::map<std::string, Draft> drafts_;
};

/// For a file whose bytes are not those that the readers saw.
inline InputError changed_meanwhile(const FileRef& file) {
  return {"This file changed while aaslint was reading it.", "Run the command again.", {file}};
}

/// A change that these files cannot take. The other changes can still be made.
struct Unchangeable : InputError {
  Unchangeable(std::string name, Problem why) : InputError(std::move(why)), parameter(std::move(name)) {}
  std::string parameter;
};

}  // namespace aaslint::unity
