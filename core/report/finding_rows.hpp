#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/rules/rule.hpp"

namespace aaslint {

/// A line in the list under a finding. A colour's three parameters share one.
struct FindingRow {
  std::string_view subject;
  std::string parameters;
  std::string detail;
};

struct FindingRows {
  std::vector<FindingRow> rows;        ///< For controls, and for whatever has a detail.
  std::vector<std::string_view> bare;  ///< The parameters about which there is nothing more to say.
  int bare_bits = 0;
};

FindingRows rows_of(const Finding& finding);

}  // namespace aaslint
