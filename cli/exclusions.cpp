#include "cli/exclusions.hpp"

#include "core/text/glob.hpp"
#include "formats/system/paths.hpp"

namespace aaslint::cli {

bool is_excluded(const std::string& path, bool is_folder, std::span<const Exclusions> lists) {
  bool excluded = false;
  bool governed = false;
  for (const Exclusions& list : lists) {
    for (std::string_view pattern : list.patterns) {
      const bool negated = pattern.starts_with('!');
      if (negated || pattern.starts_with("\\!")) pattern.remove_prefix(1);
      for (const std::string& base : list.bases) {
        if (path == base || !paths::is_within(path, base)) continue;
        governed = true;
        const bool is_full = paths::is_absolute(pattern) && paths::is_within(pattern, base);
        if (path_matches(pattern, is_full ? path : paths::relative(path, base), is_folder)) excluded = !negated;
      }
    }
  }
  return excluded || (governed && is_excluded(paths::parent(path), true, lists));
}

}  // namespace aaslint::cli
