#include "formats/unity/yaml/keys.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>
#include <vector>

#include "formats/damage.hpp"
#include "formats/unity/yaml/bytes.hpp"
#include "formats/unity/yaml/scalar.hpp"

namespace aaslint::unity {
namespace {

/// A bit for each colon, tab and line break among 16 bytes.
std::uint64_t key_ends(const char* text) {
  const simde__m128i bytes = simde_mm_loadu_si128(text);
  const simde__m128i controls = simde_mm_cmpeq_epi8(simde_mm_min_epu8(bytes, simde_mm_set1_epi8('\r')), bytes);
  return bits_of(simde_mm_or_si128(controls, simde_mm_cmpeq_epi8(bytes, simde_mm_set1_epi8(':'))));
}

/// Unity 5 wrote a map as a `data` key for each pair, and some classes state their version twice.
bool may_repeat(std::string_view key) { return key == "data" || key == "serializedVersion"; }

}  // namespace

void refuse_line(const Lines& lines, std::uint32_t line, std::string_view expected) {
  const std::string_view text = lines.text(line);
  const std::string_view indent = text.substr(0, text.find_first_not_of(" \t-"));
  if (indent.find('\t') != std::string_view::npos)
    throw damaged("a line is indented with a tab, which Unity never writes", lines.number(line));
  if (trimmed(text).starts_with('#')) throw damaged("it holds a comment, which Unity never writes", lines.number(line));
  throw damaged(fmt::format("Unity would have written {} here", expected), lines.number(line));
}

std::string_view key_on(const Lines& lines, std::uint32_t line, unsigned column) {
  const char* name = lines.start(line) + column;
  const char* end = name;
  while (static_cast<unsigned char>(*end) > '\r' && (*end != ':' || !is_blank(end[1]))) ++end;
  if (*end != ':' || *name == '#' || *name == ' ') refuse_line(lines, line, "a field");
  return {name, end};
}

void expect_wrapped(const Lines& lines, std::uint32_t first, std::uint32_t last, const char* value, unsigned column) {
  const std::string_view whole = trimmed({value, lines.start(last)});
  const std::string_view opening = trimmed({value, lines.end(first)});
  if (whole.size() == opening.size()) return;
  if (whole.front() == '\'' || whole.front() == '"') {
    decode_scalar(whole, lines.number(first));
    return;
  }
  const bool flows = whole.front() == '{' || whole.front() == '[';
  const char closer = whole.front() == '{' ? '}' : ']';
  bool closed = flows && opening.back() == closer;
  for (std::uint32_t line = first + 1; line < last; ++line) {
    const std::string_view text = lines.text(line);
    const std::size_t indent = text.find_first_not_of(' ');
    if (indent == std::string_view::npos) continue;
    const bool has_key = !flows && (text.ends_with(':') || text.find(": ") != std::string_view::npos);
    // A name may wrap just before a #, but only where its line was full.
    constexpr std::size_t full_line = 72;
    const bool is_comment = text.substr(indent).starts_with("# ") && lines.text(line - 1).size() < full_line;
    if (closed || has_key || indent <= column || is_comment || text[indent] == '\t')
      refuse_line(lines, line, "nothing more");
    closed = flows && text.back() == closer;
  }
  if (flows && whole.back() != closer) throw cut_short("a brace is never closed", lines.number(first));
}

// The tables are left unset beyond `count_`: this runs for every object and list item that is read.
Keys::Keys(const Lines& lines, std::uint32_t first, std::uint32_t last, unsigned column)
    : lines_(lines), last_(last), column_(column) {
  std::uint32_t count = 0;
  std::uint64_t seen = 0;
  bool may_have_repeats = false;
  starts_[capacity] = last;
  for (std::uint32_t line = first; line < last;) {
    const char* name = lines.start(line) + column;
    std::uint64_t ends = key_ends(name);
    if (ends == 0) ends = key_ends(name + 16) << 16U | std::uint64_t{1} << 32U;
    auto size = static_cast<std::size_t>(std::countr_zero(ends));
    if (name[size] != ':' || static_cast<unsigned char>(name[size + 1]) > ' ' || *name <= '#') [[unlikely]]
      size = key_on(lines, line, column).size();

    if (count < capacity) [[likely]] {
      // The same as fingerprint(). A header always lies before a key, so there are eight bytes to load.
      std::uint64_t print = 0;
      std::memcpy(&print, name + size - 8, 8);
      print = (print & ~(~std::uint64_t{0} >> (8 * std::min<std::size_t>(size, 7)))) | size % 256;
      const std::uint64_t bit = std::uint64_t{1} << (print * 0x9E3779B97F4A7C15 >> 58U);
      for (std::uint32_t i = 0; (seen & bit) != 0 && i < count; ++i)
        may_have_repeats |= prints_[i] == print && std::memcmp(lines.start(starts_[i]) + column, name, size) == 0;
      seen |= bit;
      prints_[count] = print;
      starts_[count++] = line;
    } else {
      starts_[capacity] = std::min(starts_[capacity], line);
      may_have_repeats = true;
    }

    if (++line == last || lines.depth(line) == 2 * column) [[likely]]
      continue;
    const std::uint32_t key_line = line - 1;
    line = lines.end_of(key_line, last, 2 * column);
    if (line < last && lines.depth(line) != 2 * column) refuse_line(lines, line, "more indentation");
    const char* value = name + size + 1;
    if (*value != '\n' && !trimmed({value, lines.end(key_line)}).empty())
      expect_wrapped(lines, key_line, line, value, column);
  }
  count_ = count;
  if (count < capacity) starts_[count] = last;
  if (may_have_repeats) refuse_repeats();
}

void Keys::refuse_repeats() const {
  std::vector<std::pair<std::string_view, std::uint32_t>> keys;
  for (std::uint32_t line = starts_[0]; line < last_; line = lines_.end_of(line, last_, 2 * column_)) {
    if (const std::string_view key = key_on(lines_, line, column_); !may_repeat(key)) keys.emplace_back(key, line);
  }
  std::ranges::sort(keys);
  const auto repeated = std::ranges::adjacent_find(keys, {}, [](const auto& key) { return key.first; });
  if (repeated != keys.end())
    throw damaged(fmt::format("the key {} is repeated", repeated->first), lines_.number(repeated[1].second));
}

Keys::Found Keys::find_past_table(std::string_view key) const {
  for (std::uint32_t line = starts_[count_]; line < last_;) {
    const std::uint32_t end = lines_.end_of(line, last_, 2 * column_);
    const char* name = lines_.start(line) + column_;
    if (*name == key.front() && key_on(lines_, line, column_) == key) return {line, end, name + key.size() + 1};
    line = end;
  }
  return {};
}

}  // namespace aaslint::unity
