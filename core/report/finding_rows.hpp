#pragma once

#include <limits>
#include <string>
#include <string_view>
#include <vector>

#include "core/rules/rule.hpp"

namespace aaslint {

/// A line in the list under a finding. A colour's three parameters share one.
struct FindingRow {
  std::string_view subject;
  std::vector<std::string_view> parameters;
  std::string detail;

  /// The parameters with commas, or nothing if they would only repeat the subject.
  [[nodiscard]] std::string names() const;
  /// All on one line: "Hair colour (Hair-r, Hair-g, Hair-b): 96 bits".
  [[nodiscard]] std::string text() const;
};

struct FindingRows {
  std::vector<FindingRow> rows;        ///< For controls, and for whatever has a detail.
  std::vector<std::string_view> bare;  ///< The parameters about which there is nothing more to say.
  int bare_bits = 0;
  std::size_t left_out = 0;  ///< Rows.
};

FindingRows rows_of(const Finding& finding, std::size_t most_rows = std::numeric_limits<std::size_t>::max());

/// With the avatar's name, the first `most` rows and the cure, for formats that show a finding far from the others.
std::string standalone_message(std::string_view avatar, const Finding& finding, std::size_t most);

}  // namespace aaslint
