#include "formats/unity/yaml/keys.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>
#include <utility>
#include <vector>

#include "formats/damage.hpp"
#include "formats/unity/yaml/bytes.hpp"
#include "formats/unity/yaml/scalar.hpp"

namespace aaslint::unity {
namespace {

/// An object's kind is told by the line that names its type, and any other block's by its first key.
std::uint64_t kind_of(const Lines& lines, std::uint32_t first, unsigned column) {
  const bool is_object = lines.depth(first - 1) == 0;
  std::uint64_t start = 0;
  std::memcpy(&start, is_object ? lines.start(first - 1) : lines.start(first) + column, sizeof start);
  return start + (is_object ? static_cast<std::uint64_t>(lines.start(first) - lines.start(first - 1)) : column);
}

bool starts_alike(const char* text, const KeyMemo::Key& key) {
  const auto same = [&](std::size_t at) {
    return bits_of(simde_mm_cmpeq_epi8(simde_mm_loadu_si128(text + at), simde_mm_loadu_si128(&key.line_start[at])));
  };
  return (~(same(0) | same(16) << 16U) & key.bytes) == 0;
}

/// Unity 5 wrote a map as a `data` key for each pair, and some classes state their version twice.
bool may_repeat(std::string_view key) { return key == "data" || key == "serializedVersion"; }

[[gnu::noinline]] std::uint32_t key_after_long_value(const Lines& lines, std::uint32_t line, std::uint32_t last,
                                                     unsigned column, const char* value) {
  const std::uint32_t next = lines.end_of(line, last, 2 * column);
  if (next < last && lines.depth(next) != 2 * column) refuse_line(lines, next, "more indentation");
  if (*value != '\n' && !trimmed({value, lines.end(line)}).empty()) expect_wrapped(lines, line, next, value, column);
  return next;
}

/// Checks the value that starts at `value`, as far as its key's block needs, and returns the line after it.
std::uint32_t next_key(const Lines& lines, std::uint32_t line, std::uint32_t last, unsigned column, const char* value) {
  if (line + 1 == last || lines.depth(line + 1) == 2 * column) [[likely]]
    return line + 1;
  return key_after_long_value(lines, line, last, column, value);
}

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
  starts_[0] = last;
  if (first == last) return;
  KeyMemo& memo = lines.memo(kind_of(lines, first, column));
  std::uint32_t line = first;
  std::uint32_t count = 0;
  for (const std::uint32_t known = memo.count; count < known && line < last; ++count) {
    const KeyMemo::Key& key = memo.keys[count];
    const char* name = lines.start(line) + column;
    if (!starts_alike(name, key) || static_cast<unsigned char>(name[key.size + 1]) > ' ') break;
    prints_[count] = key.print;
    starts_[count] = line;
    line = next_key(lines, line, last, column, name + key.size + 1);
  }
  count_ = count;
  starts_[count] = line;
  if (line < last) parse_from(line, memo);
}

void Keys::parse_from(std::uint32_t line, KeyMemo& memo) {
  memo.count = count_;
  bool may_have_repeats = false;
  while (line < last_) {
    const std::string_view key = key_on(lines_, line, column_);
    const std::uint32_t next = next_key(lines_, line, last_, column_, key.data() + key.size() + 1);
    const std::uint64_t print = fingerprint(key);
    for (std::uint32_t i = 0; i < count_ && !may_have_repeats; ++i)
      may_have_repeats = prints_[i] == print && key_on(lines_, starts_[i], column_) == key;
    may_have_repeats = may_have_repeats || count_ == capacity;
    if (!may_have_repeats && memo.count == count_ && count_ < memo.keys.size() && key.size() < 32) {
      KeyMemo::Key& remembered = memo.keys[memo.count++];
      remembered = {{}, print, ~std::uint32_t{0} >> (31 - key.size()), static_cast<std::uint32_t>(key.size())};
      std::memcpy(remembered.line_start.data(), key.data(), key.size() + 1);
    }
    if (count_ < capacity) {
      prints_[count_] = print;
      starts_[++count_] = next;
    }
    line = next;
  }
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
