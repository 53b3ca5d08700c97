#pragma once

#include <tsl/robin_map.h>

#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "core/text/name_map.hpp"

namespace aaslint {

/// Any number of the patterns of `name_matches`. A name is tried only against those whose longest literal part it
/// holds.
class NamePatterns {
 public:
  void add(std::string pattern);
  [[nodiscard]] bool match(const std::string& name) const;

 private:
  NameSet<std::string> exact_;
  tsl::robin_map<std::size_t, std::vector<std::string>> by_part_;  ///< By the hash of that part.
  std::set<std::size_t> part_sizes_;
};

}  // namespace aaslint
