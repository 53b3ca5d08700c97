#include "cli/exclusions.hpp"

#include "core/text/glob.hpp"
#include "formats/system/paths.hpp"

namespace aaslint::cli {
namespace {

bool lies_below(const std::string& path, const std::string& base) {
  return path != base && paths::is_within(path, base);
}

bool matches_from(const std::string& base, std::string_view pattern, const std::string& path, bool is_folder) {
  if (!lies_below(path, base)) return false;
  if (pattern.starts_with('!') || pattern.starts_with("\\!")) pattern.remove_prefix(1);
  const bool is_full = paths::is_absolute(pattern) && paths::is_within(pattern, base);
  return path_matches(pattern, is_full ? path : paths::relative(path, base), is_folder);
}

}  // namespace

bool is_excluded(const std::string& path, bool is_folder, std::span<const Exclusions> lists) {
  bool excluded = false;
  bool governed = false;
  for (const Exclusions& list : lists) {
    for (const std::string& pattern : list.patterns) {
      for (const std::string& base : list.bases) {
        governed = governed || lies_below(path, base);
        if (matches_from(base, pattern, path, is_folder)) excluded = !pattern.starts_with('!');
      }
    }
  }
  return excluded || (governed && is_excluded(paths::parent(path), true, lists));
}

}  // namespace aaslint::cli
