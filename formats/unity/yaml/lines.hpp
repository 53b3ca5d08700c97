#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "formats/unity/yaml/key_memo.hpp"

namespace aaslint::unity {

/// Where each line of a text starts and how deep it is. Unity's YAML can be navigated by this alone.
class Lines {
 public:
  /// Twice the indent, plus one for a "- ". A value runs on while the depth is above its key's.
  using Depth = std::uint16_t;
  static constexpr Depth continuation = 0xFFFF;  ///< A blank line, which belongs to whatever precedes it.
  /// How many bytes `index` needs after the text, so that it can look at whole blocks.
  static constexpr std::size_t padding = 96;

  /// In the file.
  struct Position {
    int number = 1;
    std::size_t offset = 0;
  };
  /// How much of the file the text lacks, in all, before its byte `at`.
  struct Cut {
    std::size_t at = 0;
    int lines = 0;
    std::size_t bytes = 0;
  };

  /// Indexes the lines that end in a line break. False if they, or the padding, hold a zero byte.
  bool index(std::string_view text, Position first, std::span<const Cut> cuts = {});

  [[nodiscard]] std::uint32_t count() const { return count_; }
  [[nodiscard]] Depth depth(std::uint32_t line) const { return depths_[line]; }
  /// `count()` is allowed, and gives the start of the unfinished line.
  [[nodiscard]] const char* start(std::uint32_t line) const { return text_ + starts_[line]; }
  /// Without the line break.
  [[nodiscard]] const char* end(std::uint32_t line) const {
    const char* line_feed = start(line + 1) - 1;
    return line_feed != start(line) && line_feed[-1] == '\r' ? line_feed - 1 : line_feed;
  }
  [[nodiscard]] std::string_view text(std::uint32_t line) const { return {start(line), end(line)}; }
  [[nodiscard]] int number(std::uint32_t line) const {
    return first_.number + static_cast<int>(line) + (cuts_.empty() ? 0 : cut_before(start(line)).lines);
  }
  /// Where in the file a byte of the text lies.
  [[nodiscard]] std::size_t offset(const char* byte) const {
    return first_.offset + (byte - text_) + (cuts_.empty() ? 0 : cut_before(byte).bytes);
  }

  /// The first line after `line` that is no deeper than `level`, or else `last`.
  [[nodiscard]] std::uint32_t end_of(std::uint32_t line, std::uint32_t last, unsigned level) const {
    do ++line;
    while (line < last && depths_[line] > level);
    return line;
  }

  /// The lines that start in the first column.
  [[nodiscard]] std::span<const std::uint32_t> unindented() const { return unindented_; }
  void mark_continuation(std::uint32_t line) { depths_[line] = continuation; }

  /// Kinds may share one, which costs only time. They last from text to text.
  [[nodiscard]] KeyMemo& memo(std::uint64_t kind) const {
    std::unique_ptr<KeyMemo>& memo = memos_[kind * 0x9E3779B97F4A7C15 >> 56U];
    if (!memo) memo = std::make_unique<KeyMemo>();
    return *memo;
  }

 private:
  [[nodiscard]] Cut cut_before(const char* byte) const;
  bool find_starts(std::string_view text);
  void measure_depths();

  const char* text_ = nullptr;
  Position first_;
  std::span<const Cut> cuts_;
  std::uint32_t count_ = 0;

  std::vector<std::uint32_t> starts_;
  std::vector<Depth> depths_;
  std::vector<std::uint32_t> unindented_;
  mutable std::array<std::unique_ptr<KeyMemo>, 256> memos_;
};

}  // namespace aaslint::unity
