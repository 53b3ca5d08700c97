#include "core/text/glob.hpp"

#include <algorithm>
#include <vector>

namespace aaslint {
namespace {

/// Matches a sequence against a pattern in which `is_star` items stand for any run. It backs up only to the last star.
template <class Sequence, class IsStar, class Same>
bool wildcard_match(const Sequence& pattern, const Sequence& items, IsStar is_star, Same same) {
  std::size_t at_pattern = 0;
  std::size_t at_item = 0;
  std::size_t after_star = 0;
  std::size_t retry_item = 0;
  while (at_item < items.size()) {
    if (at_pattern < pattern.size() && is_star(pattern[at_pattern])) {
      after_star = ++at_pattern;
      retry_item = at_item;
    } else if (const std::size_t taken = at_pattern < pattern.size() ? same(pattern[at_pattern], at_item) : 0) {
      ++at_pattern;
      at_item += taken;
    } else if (after_star != 0) {
      at_pattern = after_star;
      at_item = ++retry_item;
    } else {
      return false;
    }
  }
  while (at_pattern < pattern.size() && is_star(pattern[at_pattern])) ++at_pattern;
  return at_pattern == pattern.size();
}

std::vector<std::string_view> path_parts(std::string_view path) {
  std::vector<std::string_view> parts;
  while (!path.empty()) {
    const std::string_view part = path.substr(0, path.find_first_of("/\\"));
    if (!part.empty() && part != ".") parts.push_back(part);
    path.remove_prefix(std::min(path.size(), part.size() + 1));
  }
  return parts;
}

}  // namespace

bool name_matches(std::string_view pattern, std::string_view name) {
  const auto bytes_matched = [&](char wanted, std::size_t at) -> std::size_t {
    if (wanted != '?') return wanted == name[at] ? 1 : 0;
    std::size_t end = at + 1;
    while (end < name.size() && (static_cast<unsigned char>(name[end]) & 0xC0U) == 0x80U) ++end;
    return end - at;
  };
  return wildcard_match(
      pattern, name, [](char wanted) { return wanted == '*'; }, bytes_matched);
}

bool path_matches(std::string_view pattern, std::string_view path, bool is_folder) {
  std::vector<std::string_view> wanted = path_parts(pattern);
  if (wanted.empty() || (!is_folder && (pattern.ends_with('/') || pattern.ends_with('\\')))) return false;
  if (pattern.find_first_of("/\\") >= pattern.size() - 1) wanted.insert(wanted.begin(), "**");
  if (wanted.back() == "**") wanted.emplace_back("*");
  const std::vector<std::string_view> parts = path_parts(path);
  return wildcard_match(
      wanted, parts, [](std::string_view part) { return part == "**"; },
      [&](std::string_view part, std::size_t at) -> std::size_t { return name_matches(part, parts[at]) ? 1 : 0; });
}

}  // namespace aaslint
