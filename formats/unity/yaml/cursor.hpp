#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "formats/system/byte_source.hpp"
#include "formats/unity/yaml/lines.hpp"

namespace aaslint::unity {

/// Moves through a source by whole lines, and holds only what lies ahead. Its text is padded for `Lines`.
class Cursor {
 public:
  /// Reads the first chunk into `buffer`. The source begins at `start` of its file.
  Cursor(ByteSource& source, std::vector<char>& buffer, Lines::Position start);

  /// All that has been read, from the cursor on.
  [[nodiscard]] std::string_view ahead() const { return {buffer_.data() + at_, filled_ - at_}; }
  /// Likewise, without an unfinished line at the end.
  [[nodiscard]] std::string_view lines_ahead() const { return {buffer_.data() + at_, std::max(whole_, at_) - at_}; }
  [[nodiscard]] Lines::Position position() const { return {number_, first_offset_ + total_ - (filled_ - at_)}; }
  [[nodiscard]] bool source_ended() const { return ended_; }

  void advance(std::size_t bytes, int lines) {
    at_ += bytes;
    number_ += lines;
  }
  /// Reads another chunk, which may move the text. False at the end of the source.
  bool read_more();
  /// Passes over the lines that have a space in their first column and in `column`, without holding them.
  void skip_indented(unsigned column);
  /// How far ahead the line ends that is the first to start with a dash after `from`; or else the last line.
  std::size_t reach_header(std::size_t from);

  /// For when a zero byte was seen ahead.
  [[noreturn]] void refuse_zeros() const;
  /// Once the source has ended: throws if it did so in the middle of a line or a brace.
  void expect_clean_end() const;

 private:
  [[nodiscard]] int number_of(std::size_t distance) const;
  void make_room(std::size_t wanted);
  void find_whole_lines(std::size_t fresh);

  ByteSource& source_;
  std::vector<char>& buffer_;
  std::optional<std::uint64_t> size_ = source_.size();
  std::size_t at_ = 0;
  std::size_t whole_ = 0;  ///< Where the last whole line ends.
  std::size_t filled_ = 0;
  std::uint64_t total_ = 0;
  std::size_t first_offset_;
  int number_;
  bool ended_ = false;
  bool brace_open_ = false;
};

}  // namespace aaslint::unity
