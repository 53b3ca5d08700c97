#include "formats/package/gzip.hpp"

#include <isa-l/igzip_lib.h>

#include <algorithm>
#include <cstring>
#include <vector>

#include "formats/damage.hpp"

namespace aaslint {
namespace {

class GzipSource final : public ByteSource {
 public:
  explicit GzipSource(ByteSource& packed) : packed_(packed) {
    isal_inflate_init(&state_);
    state_.crc_flag = ISAL_GZIP;
    refill();
    const std::string_view start(input_.data(), state_.avail_in);
    if (auto pointer = lfs_pointer(start)) throw InputError(*pointer);
    if (start.empty()) throw broken_package("it is empty");
    if (start.starts_with("PK"))
      throw InputError("This is a zip archive, not a Unity package.", "Unzip it, and check what is inside.");
    if (!start.starts_with("\x1F\x8B"))
      throw InputError("This is not a Unity package.",
                       "Download it again: a failed download often saves a web page instead.");
  }

  std::size_t read(std::span<char> buffer) override {
    std::size_t filled = 0;
    while (filled < buffer.size() && (!ready_.empty() || inflate_more())) {
      const std::size_t count = ready_.copy(&buffer[filled], buffer.size() - filled);
      ready_.remove_prefix(count);
      filled += count;
    }
    return filled;
  }

 private:
  static constexpr std::size_t chunk = std::size_t{256} << 10U;

  void refill() {
    state_.next_in = reinterpret_cast<std::uint8_t*>(input_.data());
    state_.avail_in = static_cast<std::uint32_t>(packed_.read(input_));
  }

  bool inflate_more() {
    while (ready_.empty()) {
      if (state_.avail_in == 0) refill();
      const bool starved = state_.avail_in == 0;
      if (state_.block_state == ISAL_BLOCK_FINISH) {
        // Another gzip member may follow; anything else is padding.
        if (starved || *state_.next_in != 0x1F) return false;
        isal_inflate_reset(&state_);
        state_.crc_flag = ISAL_GZIP;
      }
      state_.next_out = reinterpret_cast<std::uint8_t*>(output_.data());
      state_.avail_out = chunk;
      if (isal_inflate(&state_) < 0) throw broken_package("its compressed data is corrupt");
      ready_ = {output_.data(), chunk - state_.avail_out};
      if (starved && ready_.empty() && state_.block_state != ISAL_BLOCK_FINISH) throw broken_package("it is cut short");
    }
    return true;
  }

  ByteSource& packed_;
  inflate_state state_{};
  std::vector<char> input_ = std::vector<char>(chunk);
  std::vector<char> output_ = std::vector<char>(chunk);
  std::string_view ready_;
};

}  // namespace

InputError broken_package(std::string_view sign) {
  return {"This package is damaged: " + std::string(sign) + '.', "Download or export it again."};
}

std::unique_ptr<ByteSource> gunzip(ByteSource& packed) { return std::make_unique<GzipSource>(packed); }

}  // namespace aaslint
