#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "formats/system/byte_source.hpp"

namespace aaslint {

/// Streams the files of a ustar, GNU or pax archive. As a ByteSource it gives the current file.
class TarReader final : public ByteSource {
 public:
  explicit TarReader(ByteSource& archive) : archive_(archive) {}

  /// Moves to the next regular file and returns its name; nothing at the end.
  std::optional<std::string> next();

  std::size_t read(std::span<char> buffer) override;
  [[nodiscard]] std::optional<std::uint64_t> size() const override { return size_; }

 private:
  void skip(std::uint64_t count);
  void begin(std::uint64_t size);
  void drain();

  ByteSource& archive_;
  std::vector<char> waste_ = std::vector<char>(std::size_t{32} << 10U);
  std::uint64_t size_ = 0;
  std::uint64_t left_ = 0;
  std::uint64_t total_ = 0;
};

}  // namespace aaslint
