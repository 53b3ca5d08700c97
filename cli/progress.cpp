#include "cli/progress.hpp"

#include <fmt/format.h>

namespace aaslint::cli {

Progress::Progress(os::Sink& err, std::size_t total, std::chrono::milliseconds patience)
    : err_(err),
      on_terminal_(total > 1 && err.terminal_width().has_value()),
      total_(total),
      next_update_(std::chrono::steady_clock::now() + patience) {}

Progress::~Progress() {
  if (shown_size_ > 0) show('\r' + std::string(shown_size_, ' ') + '\r');
}

void Progress::show(const std::string& text) noexcept {
  try {
    err_.write(text);
  } catch (const std::exception&) {
    on_terminal_ = false;
  }
}

void Progress::advance() {
  const std::scoped_lock guard(lock_);
  ++done_;
  if (!on_terminal_ || std::chrono::steady_clock::now() < next_update_) return;
  next_update_ = std::chrono::steady_clock::now() + std::chrono::milliseconds(100);
  const std::string line = fmt::format("\rChecked {} of {} files", done_, total_);
  shown_size_ = line.size();
  show(line);
}

}  // namespace aaslint::cli
