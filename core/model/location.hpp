#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace aaslint {

struct File {
  std::string shown;  ///< The path as the user sees it.
  std::string path;   ///< In full. Empty for what is no file on a disk, such as a member of a package.
  std::string guid;   ///< Empty for what is not one of Unity's assets, or has no .meta file.
};

/// Shared, because thousands of locations name the same file. Within a project, one asset has one address.
using FileRef = std::shared_ptr<const File>;

inline FileRef file_shown_as(std::string shown) { return std::make_shared<const File>(File{std::move(shown)}); }

struct Location {
  FileRef file;
  int line = 0;  ///< From 1; 0 stands for the whole file.

  [[nodiscard]] std::string_view path() const { return file ? std::string_view(file->shown) : std::string_view(); }
  [[nodiscard]] std::string text() const {
    return line > 0 ? std::string(path()) + ':' + std::to_string(line) : std::string(path());
  }
};

}  // namespace aaslint
