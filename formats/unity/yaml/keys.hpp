#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

#include "formats/unity/yaml/lines.hpp"

namespace aaslint::unity {

/// The key that starts in `column` of a line. Throws if there is none.
std::string_view key_on(const Lines& lines, std::uint32_t line, unsigned column);

/// The keys of one block. Making it accounts for every line of the block, so that no stray line, tab or repeated key
/// can end a value early or stand in for it. What lies deeper, under a key, is checked if it is read.
class Keys {
 public:
  /// The keys start in `column`, on lines from `first` to before `last`. The first may share its line with a dash.
  Keys(const Lines& lines, std::uint32_t first, std::uint32_t last, unsigned column);

  struct Found {
    std::uint32_t first = 0;
    std::uint32_t last = 0;
    const char* value = nullptr;  ///< Just after the colon; null if there is no such key.
  };
  [[gnu::always_inline]] [[nodiscard]] Found find(std::string_view key) const {
    const std::uint64_t print = fingerprint(key);
    for (std::uint32_t i = 0; i < count_; ++i) {
      if (prints_[i] != print) continue;
      const char* name = lines_.start(starts_[i]) + column_;
      if (std::string_view(name, key.size()) == key) return {starts_[i], starts_[i + 1], name + key.size() + 1};
    }
    return starts_[count_] == last_ ? Found() : find_past_table(key);
  }

  /// Calls `visit(key, found)` for each, in order.
  template <class Visit>
  void each(Visit visit) const {
    for (std::uint32_t i = 0, line = starts_[0]; line < last_; ++i) {
      const std::uint32_t end = i < count_ ? starts_[i + 1] : lines_.end_of(line, last_, 2 * column_);
      const std::size_t size = i < count_ ? prints_[i] % 256 : long_key;
      const std::string_view key =
          size < long_key ? std::string_view(lines_.start(line) + column_, size) : key_on(lines_, line, column_);
      visit(key, Found{line, end, key.data() + key.size() + 1});
      line = end;
    }
  }

 private:
  /// Few blocks have more keys. Those that do not fit are searched in the text.
  static constexpr std::uint32_t capacity = 64;

  static constexpr std::size_t long_key = 255;

  /// The length, up to `long_key`, and the last seven bytes, since Unity's keys mostly start alike.
  [[gnu::always_inline]] static std::uint64_t fingerprint(std::string_view key) {
    std::uint64_t print = std::min(key.size(), long_key);
    for (std::size_t i = 1; i <= 7; ++i) {
      if (i <= key.size()) print |= std::uint64_t{static_cast<unsigned char>(key[key.size() - i])} << (64 - 8 * i);
    }
    return print;
  }
  [[nodiscard]] Found find_past_table(std::string_view key) const;
  void parse_from(std::uint32_t line, KeyMemo& memo);
  void refuse_repeats() const;

  const Lines& lines_;
  std::uint32_t last_;
  unsigned column_;
  std::uint32_t count_ = 0;
  std::array<std::uint64_t, capacity> prints_;
  std::array<std::uint32_t, capacity + 1> starts_;
};

/// Throws unless the lines after `first` can be the rest of the scalar or flow map at `value`, whose key or dash is in
/// `column`.
void expect_wrapped(const Lines& lines, std::uint32_t first, std::uint32_t last, const char* value, unsigned column);

[[noreturn]] void refuse_line(const Lines& lines, std::uint32_t line, std::string_view expected);

}  // namespace aaslint::unity
