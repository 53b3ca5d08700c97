#include "formats/writers/unified_diff.hpp"

#include <algorithm>
#include <dtl/dtl.hpp>
#include <span>
#include <string>
#include <vector>

#include "core/text/name_map.hpp"
#include "core/text/unicode.hpp"

namespace aaslint {
namespace {

using TextLines = std::vector<std::string_view>;

struct PatchLine {
  char sign = ' ';
  std::string_view text;
};

/// A line's place before and after.
using Anchor = std::pair<std::size_t, std::size_t>;

TextLines lines_of(std::string_view text) {
  TextLines lines;
  while (!text.empty()) {
    lines.push_back(text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1));
    text.remove_prefix(lines.back().size());
  }
  return lines;
}

/// The lines that each side has once, but those that moved. The library's time grows with the square of the edits, so
/// it is given only what lies between two of these.
std::vector<Anchor> anchors_of(const TextLines& before, const TextLines& after) {
  struct Seen {
    std::size_t in_before = 0;
    std::size_t in_after = 0;
    std::size_t place_after = 0;
  };
  NameMap<Seen> seen;
  for (const std::string_view line : before) ++seen[line].in_before;
  for (std::size_t i = 0; i < after.size(); ++i) {
    Seen& one = seen[after[i]];
    ++one.in_after;
    one.place_after = i;
  }
  std::vector<Anchor> anchors;
  for (std::size_t i = 0; i < before.size(); ++i) {
    const Seen& one = seen[before[i]];
    if (one.in_before != 1 || one.in_after != 1) continue;
    // Lines only ever move down, so the earlier of two that cross is the one that moved.
    while (!anchors.empty() && anchors.back().second > one.place_after) anchors.pop_back();
    anchors.emplace_back(i, one.place_after);
  }
  return anchors;
}

void compare(const TextLines& before, const TextLines& after, std::vector<PatchLine>& patch) {
  if (before == after || before.empty() || after.empty()) {
    for (const std::string_view line : before) patch.push_back({after.empty() ? '-' : ' ', line});
    if (!before.empty()) return;
    for (const std::string_view line : after) patch.push_back({'+', line});
    return;
  }
  dtl::Diff<std::string_view> diff(before, after);
  diff.compose();
  for (const auto& [line, edit] : diff.getSes().getSequence()) {
    const char changed = edit.type == dtl::SES_ADD ? '+' : '-';
    patch.push_back({edit.type == dtl::SES_COMMON ? ' ' : changed, line});
  }
}

std::vector<PatchLine> patch_lines(const TextLines& before, const TextLines& after) {
  const auto part = [](const TextLines& lines, std::size_t first, std::size_t end) {
    const auto slice = std::span(lines).subspan(first, end - first);
    return TextLines(slice.begin(), slice.end());
  };
  std::vector<Anchor> anchors = anchors_of(before, after);
  anchors.emplace_back(before.size(), after.size());
  std::vector<PatchLine> patch;
  Anchor done;
  for (const Anchor& next : anchors) {
    compare(part(before, done.first, next.first), part(after, done.second, next.second), patch);
    done = next;
  }
  // Within a run of changes, what goes comes first.
  const auto is_kept = [](const PatchLine& line) { return line.sign == ' '; };
  for (auto run = patch.begin(); run != patch.end();) {
    const auto end = std::find_if(run, patch.end(), is_kept);
    std::stable_partition(run, end, [](const PatchLine& line) { return line.sign == '-'; });
    run = std::find_if_not(end, patch.end(), is_kept);
  }
  return patch;
}

void write_patch_line(Output& out, const PatchLine& line, bool exact) {
  const bool ended = line.text.ends_with('\n');
  std::string_view text = line.text.substr(0, line.text.size() - (ended ? 1 : 0));
  if (!exact && text.ends_with('\r')) text.remove_suffix(1);
  const bool colored = out.look.color && line.sign != ' ';
  if (colored) out << (line.sign == '+' ? "\x1b[32m" : "\x1b[31m");
  out << line.sign << (exact ? std::string(text) : printable(text)) << (colored ? "\x1b[0m" : "");
  out.end_line();
  if (!ended) out << "\\ No newline at end of file\n";
}

/// How many lines of each side a part of the patch covers.
Anchor extent_of(std::span<const PatchLine> lines) {
  return {lines.size() - std::ranges::count(lines, '+', &PatchLine::sign),
          lines.size() - std::ranges::count(lines, '-', &PatchLine::sign)};
}

}  // namespace

void write_unified_diff(Output& out, std::string_view path, std::optional<std::string_view> before,
                        std::string_view after, bool exact) {
  constexpr std::size_t context = 3;
  const std::vector<PatchLine> patch = patch_lines(lines_of(before.value_or("")), lines_of(after));
  // The tab ends a name that has spaces.
  const std::string name = printable(path) + '\t';
  out.print("--- {}\n+++ {}\n", before ? name : "/dev/null", name);
  Anchor passed;
  for (std::size_t done = 0, at = 0; at < patch.size(); ++at) {
    if (patch[at].sign == ' ') continue;
    const std::size_t first = at - std::min(at - done, context);
    for (std::size_t next = at; next < patch.size() && next <= at + 2 * context + 1; ++next) {
      if (patch[next].sign != ' ') at = next;
    }
    const auto hunk = std::span(patch).subspan(first, std::min(patch.size(), at + 1 + context) - first);
    const auto [old_size, new_size] = extent_of(hunk);
    passed = {passed.first + first - done, passed.second + first - done};
    out.print("@@ -{},{} +{},{} @@\n", passed.first + (old_size > 0 ? 1 : 0), old_size,
              passed.second + (new_size > 0 ? 1 : 0), new_size);
    for (const PatchLine& line : hunk) write_patch_line(out, line, exact);
    passed = {passed.first + old_size, passed.second + new_size};
    done = first + hunk.size();
  }
}

}  // namespace aaslint
