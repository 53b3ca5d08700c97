#include "cli/wildcards.hpp"

#include <algorithm>

#include "core/text/glob.hpp"
#include "core/text/spelling.hpp"
#include "core/text/wording.hpp"
#include "formats/system/paths.hpp"

namespace aaslint::cli {
namespace {

bool has_wildcard(std::string_view text) { return text.find_first_of("*?") != std::string_view::npos; }

std::vector<std::string> matches_of(const std::string& pattern, Disk& disk) {
  if (!has_wildcard(pattern)) return {pattern};
  // Windows' names ignore case, and those who type wildcards there expect the same.
  const std::string wanted = lowercase(base_name(pattern));
  std::vector<std::string> found;
  for (const std::string& folder : matches_of(paths::parent(pattern), disk)) {
    for (const os::Entry& entry : disk.list(folder).entries) {
      const bool hidden = entry.name.starts_with('.') && !wanted.starts_with('.');
      if (!hidden && name_matches(wanted, lowercase(entry.name))) found.push_back(paths::join(folder, entry.name));
    }
  }
  return found;
}

}  // namespace

std::vector<std::string> expand_wildcards(const std::string& argument, Disk& disk) {
  // cmd turns the end of "My Fox\" into a quote.
  if (argument.ends_with('"') && disk.storage().kind_of(argument) == os::Kind::absent)
    return expand_wildcards(argument.substr(0, argument.size() - 1), disk);
  if (!has_wildcard(argument) || disk.storage().kind_of(argument) != os::Kind::absent) return {argument};
  std::vector<std::string> found = matches_of(os::full_path(argument), disk);
  return found.empty() ? std::vector{argument} : std::move(found);
}

}  // namespace aaslint::cli
