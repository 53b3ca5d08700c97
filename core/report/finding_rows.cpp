#include "core/report/finding_rows.hpp"

#include "core/text/wording.hpp"

namespace aaslint {

FindingRows rows_of(const Finding& finding) {
  FindingRows list;
  const Occurrence* previous = nullptr;
  int row_bits = 0;
  for (const Occurrence& item : finding.occurrences) {
    if (item.subject.empty() && item.detail.empty()) {
      list.bare.emplace_back(item.parameter);
      list.bare_bits += item.bits;
      continue;
    }
    if (previous == nullptr || item.subject.empty() || previous->subject != item.subject ||
        previous->detail != item.detail) {
      list.rows.push_back({item.subject, item.parameter, item.detail});
      row_bits = 0;
    } else if (previous->parameter != item.parameter) {
      list.rows.back().parameters += ", " + item.parameter;
    }
    previous = &item;
    row_bits += item.bits;
    if (row_bits > 0) list.rows.back().detail = counted(row_bits, "bit");
  }
  return list;
}

}  // namespace aaslint
