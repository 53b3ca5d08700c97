#include "formats/unity/edit/references.hpp"

#include <algorithm>

namespace aaslint::unity {

std::vector<GuidSpot> guids_in(std::string_view text) {
  constexpr std::string_view key = "guid:";
  constexpr std::size_t digits = 32;
  std::vector<GuidSpot> spots;
  for (std::size_t at = text.find(key); at != std::string_view::npos; at = text.find(key, at + 1)) {
    const std::size_t start = std::min(text.find_first_not_of(" \r\n", at + key.size()), text.size());
    if (const auto guid = Guid::parse(text.substr(start, digits))) spots.push_back({*guid, {start, start + digits}});
  }
  return spots;
}

}  // namespace aaslint::unity
