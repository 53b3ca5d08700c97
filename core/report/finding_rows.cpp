#include "core/report/finding_rows.hpp"

#include <fmt/format.h>
#include <algorithm>
#include "core/text/wording.hpp"

namespace aaslint {

std::string FindingRow::names() const {
  return parameters.size() == 1 && parameters[0] == subject ? "" : fmt::format("{}", fmt::join(parameters, ", "));
}

std::string FindingRow::text() const {
  std::string line(subject);
  if (const std::string listed = names(); !listed.empty()) line += line.empty() ? listed : " (" + listed + ")";
  return line.empty() || detail.empty() ? line + detail : line + ": " + detail;
}

FindingRows rows_of(const Finding& finding, std::size_t most_rows) {
  FindingRows list;
  const Occurrence* previous = nullptr;
  int row_bits = 0;
  for (const Occurrence& item : finding.occurrences) {
    if (item.subject.empty() && item.detail.empty()) {
      list.bare.emplace_back(item.parameter);
      list.bare_bits += item.bits;
      continue;
    }
    const bool starts_row = previous == nullptr || item.subject.empty() || previous->subject != item.subject ||
                            previous->detail != item.detail;
    previous = &item;
    if (starts_row && list.rows.size() == most_rows) ++list.left_out;
    if (list.left_out > 0) continue;
    if (starts_row) {
      list.rows.push_back({item.label.empty() ? item.subject : item.label, {}, item.detail});
      row_bits = 0;
    }
    std::vector<std::string_view>& names = list.rows.back().parameters;
    if (!item.parameter.empty() && (names.empty() || names.back() != item.parameter))
      names.emplace_back(item.parameter);
    row_bits += item.bits;
    if (row_bits > 0) list.rows.back().detail = counted(row_bits, "bit");
  }
  return list;
}

std::string standalone_message(std::string_view avatar, const Finding& finding, std::size_t most) {
  const std::string lead = fmt::format("{}{}{}", avatar, avatar.empty() ? "" : ": ", finding.message());
  if (!finding.is_group()) return lead + ' ' + finding.help;
  const FindingRows list = rows_of(finding);
  const std::size_t count = list.rows.size() + list.bare.size();
  if (finding.all_or_none) most = count;
  std::string lines;
  for (std::size_t i = 0; i < std::min(count, most); ++i)
    lines += "\n- " + (i < list.rows.size() ? list.rows[i].text() : std::string(list.bare[i - list.rows.size()]));
  if (count > most) lines += fmt::format("\n- and {} more", count - most);
  return lead + lines + '\n' + finding.help;
}

}  // namespace aaslint
