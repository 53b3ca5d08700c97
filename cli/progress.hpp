#pragma once

#include <chrono>
#include <mutex>

#include "formats/system/system.hpp"

namespace aaslint::cli {

/// Counts files on standard error, once a run on a terminal has gone on long enough for someone to wonder.
class Progress : Pinned {
 public:
  Progress(os::Sink& err, std::size_t total, std::chrono::milliseconds patience = std::chrono::milliseconds(500));
  /// Wipes its line.
  ~Progress();

  /// Safe to call from several threads.
  void advance();

 private:
  void show(const std::string& text) noexcept;

  os::Sink& err_;
  bool on_terminal_;
  std::size_t total_;
  std::mutex lock_;
  std::size_t done_ = 0;
  std::size_t shown_size_ = 0;
  std::chrono::steady_clock::time_point next_update_;
};

}  // namespace aaslint::cli
