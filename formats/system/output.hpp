#pragma once

#include <fmt/format.h>

#include <string_view>

#include "formats/system/system.hpp"

namespace aaslint {

/// How text is to look.
struct Look {
  bool color = false;
  std::size_t width = 80;
  bool every_parameter = false;
  bool live = false;  ///< The file is rewritten after each save, so a page should follow it.
};

/// Buffers what the writers produce. Nothing is certain to arrive before `finish`.
class Output : Pinned {
 public:
  explicit Output(os::Sink& sink, Look how = {}) : look(how), sink_(sink) {}

  Output& operator<<(std::string_view text) {
    buffer_.append(text);
    return *this;
  }
  Output& operator<<(char letter) {
    buffer_.push_back(letter);
    return *this;
  }
  template <class... Arguments>
  void print(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
    fmt::format_to(fmt::appender(buffer_), format, std::forward<Arguments>(arguments)...);
  }

  /// Flushing only here never splits a character, which a Windows console could not show.
  void end_line() {
    buffer_.push_back('\n');
    if (buffer_.size() >= flush_size) flush();
  }

  void finish() {
    flush();
    sink_.commit();
  }

  const Look look;

 private:
  static constexpr std::size_t flush_size = std::size_t{60} << 10U;

  void flush() {
    sink_.write({buffer_.data(), buffer_.size()});
    buffer_.clear();
  }

  os::Sink& sink_;
  fmt::memory_buffer buffer_;
};

}  // namespace aaslint
