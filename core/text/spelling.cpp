#include "core/text/spelling.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <vector>

namespace aaslint {
namespace {

/// Insertions, deletions, replacements and swaps of neighbours count one each.
std::size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> older(to.size() + 1);
  std::vector<std::size_t> above(to.size() + 1);
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), std::size_t{0});
  for (std::size_t i = 1; i <= from.size(); ++i) {
    older.swap(above);
    above.swap(row);
    row[0] = i;
    for (std::size_t j = 1; j <= to.size(); ++j) {
      row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (from[i - 1] == to[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1]) {
        row[j] = std::min(row[j], older[j - 2] + 1);
      }
    }
  }
  return row.back();
}

char lower_of(char letter) { return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter; }

}  // namespace

std::string lowercase(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) letter = lower_of(letter);
  return lower;
}

bool same_but_for_case(std::string_view one, std::string_view other) {
  return std::ranges::equal(one, other, {}, lower_of, lower_of);
}

bool same_but_for_case_and_spaces(std::string_view name, std::string_view letters) {
  std::size_t matched = 0;
  for (const char letter : name) {
    if (letter == ' ') continue;
    // Against a letter, this one bit is the case.
    if (matched == letters.size() || (letter | ' ') != (letters[matched] | ' ')) return false;
    ++matched;
  }
  return matched == letters.size();
}

std::string_view nearest(std::string_view typed, std::span<const std::string_view> known) {
  constexpr std::size_t longest_word = 256;  // The distance is quadratic.
  if (typed.size() > longest_word) return {};
  const std::string wanted = lowercase(typed);
  std::string_view best;
  std::size_t to_beat = std::clamp<std::size_t>(typed.size() / 3, 1, 3) + 1;
  for (const std::string_view word : known) {
    if (std::max(word.size(), typed.size()) - std::min(word.size(), typed.size()) >= to_beat) continue;
    if (const std::size_t distance = edit_distance(wanted, lowercase(word)); distance < to_beat) {
      best = word;
      to_beat = distance;
    }
  }
  if (!best.empty() || typed.size() < 4) return best;
  // People leave off a prefix or a suffix: "JawOpen" for "FT/v2/JawOpen".
  const auto longer = std::ranges::find_if(
      known, [&](std::string_view word) { return lowercase(word).find(wanted) != std::string::npos; });
  return longer == known.end() ? std::string_view() : *longer;
}

std::string suggest(std::string_view typed, std::span<const std::string_view> known, std::string_view otherwise) {
  const std::string_view word = nearest(typed, known);
  return word.empty() ? std::string(otherwise) : fmt::format("Did you mean \"{}\"?", word);
}

std::string suggest_or_list(std::string_view typed, std::span<const std::string_view> known) {
  return suggest(typed, known, fmt::format("Use one of: {}.", fmt::join(known, ", ")));
}

}  // namespace aaslint
