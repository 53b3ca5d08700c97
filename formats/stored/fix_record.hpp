#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/data/value.hpp"

namespace aaslint {

/// What one fix changed. Paths start at the project's folder, so that the project may move.
struct FixRecord {
  struct File {
    std::string path;
    std::optional<std::string> before;  ///< Fingerprints. A new file has no `before`.
    std::string after;
  };
  std::vector<File> files;
  std::vector<std::string> folders;  ///< Those that it made, each after its parent.
};

/// A file's size and checksum.
std::string fingerprint_of(std::string_view bytes);

/// Refuses a path that leaves the project.
FixRecord read_fix_record(const Value& root);
std::string fix_record_text(const FixRecord& record);

}  // namespace aaslint
