#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace aaslint {

/// A path as the user sees it. Shared, because thousands of locations name the same file.
using FileName = std::shared_ptr<const std::string>;

inline FileName file_name(std::string path) { return std::make_shared<const std::string>(std::move(path)); }

struct Location {
  FileName file;
  int line = 0;  ///< From 1; 0 stands for the whole file.

  [[nodiscard]] std::string_view path() const { return file ? std::string_view(*file) : std::string_view(); }
  [[nodiscard]] std::string text() const {
    return line > 0 ? std::string(path()) + ':' + std::to_string(line) : std::string(path());
  }
};

}  // namespace aaslint
