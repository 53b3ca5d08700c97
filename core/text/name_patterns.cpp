#include "core/text/name_patterns.hpp"

#include <algorithm>
#include <functional>

#include "core/text/glob.hpp"

namespace aaslint {
namespace {

std::string_view longest_literal(std::string_view pattern) {
  std::string_view longest;
  while (!pattern.empty()) {
    const std::string_view part = pattern.substr(0, pattern.find_first_of("*?"));
    if (part.size() > longest.size()) longest = part;
    pattern.remove_prefix(std::min(pattern.size(), part.size() + 1));
  }
  return longest;
}

}  // namespace

void NamePatterns::add(std::string pattern) {
  const std::string_view part = longest_literal(pattern);
  if (part.size() == pattern.size()) {
    exact_.insert(std::move(pattern));
    return;
  }
  part_sizes_.insert(part.size());
  by_part_[std::hash<std::string_view>()(part)].push_back(std::move(pattern));
}

bool NamePatterns::match(const std::string& name) const {
  if (exact_.contains(name)) return true;
  const auto matches = [&](const std::string& pattern) { return name_matches(pattern, name); };
  for (const std::size_t size : part_sizes_) {
    // The empty part is the same at every place.
    const std::size_t end = size == 0 ? 0 : name.size();
    for (std::size_t at = 0; at + size <= end; ++at) {
      const auto tried = by_part_.find(std::hash<std::string_view>()(std::string_view(name).substr(at, size)));
      if (tried != by_part_.end() && std::ranges::any_of(tried->second, matches)) return true;
    }
  }
  return false;
}

}  // namespace aaslint
