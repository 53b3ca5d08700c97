#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "core/model/pinned.hpp"

namespace aaslint {

/// Bytes in sequence: a file, standard input, a member of a package. Failures are InputErrors.
class ByteSource : Pinned {
 public:
  virtual ~ByteSource() = default;

  /// Fills `buffer`, and gives fewer bytes only at the end.
  virtual std::size_t read(std::span<char> buffer) = 0;
  /// The whole length, where it can be known beforehand.
  [[nodiscard]] virtual std::optional<std::uint64_t> size() const { return std::nullopt; }
};

class MemorySource final : public ByteSource {
 public:
  explicit MemorySource(std::string_view bytes) : left_(bytes), size_(bytes.size()) {}
  std::size_t read(std::span<char> buffer) override;
  [[nodiscard]] std::optional<std::uint64_t> size() const override { return size_; }

 private:
  std::string_view left_;
  std::size_t size_;
};

/// Throws the refusal for an input of more than `limit` bytes.
[[noreturn]] void refuse_size(std::uint64_t limit);

std::string read_all(ByteSource& source, std::uint64_t limit);

std::string_view without_bom(std::string_view text);

}  // namespace aaslint
