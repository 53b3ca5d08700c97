#pragma once

#include <span>
#include <string>

namespace aaslint::cli {

/// Patterns as in .gitignore, and the folders at which they start.
struct Exclusions {
  std::span<const std::string> patterns;
  std::span<const std::string> bases;
};

/// The last pattern that matches decides, and nothing comes back from within an excluded folder.
bool is_excluded(const std::string& path, bool is_folder, std::span<const Exclusions> lists);

}  // namespace aaslint::cli
