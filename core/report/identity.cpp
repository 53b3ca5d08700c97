#include "core/report/identity.hpp"

#include <fmt/format.h>

#include "core/text/name_map.hpp"

namespace aaslint {

Identity identity_of(const Avatar& avatar) {
  const FileRef& file = avatar.where.file;
  return {file && !file->guid.empty() ? fmt::format("{}:{}", file->guid, avatar.id) : "",
          std::string(avatar.where.path()), avatar.name};
}

std::string occurrence_key(std::string_view rule, std::string_view parameter, std::string_view subject) {
  // A control's label is only a caption; where there is a parameter, that identifies it.
  return key_of(rule, parameter.empty() ? subject : parameter);
}

void Pairing::pair_equal(const std::vector<std::string>& earlier, const std::vector<std::string>& later) {
  NameMap<std::vector<std::size_t>> waiting;
  for (std::size_t i = earlier.size(); i-- > 0;) {
    if (!earlier[i].empty()) waiting[earlier[i]].push_back(i);
  }
  for (std::size_t i = 0; i < later.size(); ++i) {
    const auto match = waiting.find(later[i]);
    if (match == waiting.end() || match->second.empty()) continue;
    partners_[i] = match->second.back();
    taken_[match->second.back()] = true;
    match.value().pop_back();
  }
}

std::string key_of(std::string_view needed, std::string_view other) {
  return needed.empty() ? "" : fmt::format("{}{}{}", needed, '\0', other);
}

}  // namespace aaslint
