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

/// One that several threads can read at once, if it has a size. After `read_at`, `read` must not be used.
class RandomAccessSource : public ByteSource {
 public:
  /// Fills `buffer`, and gives fewer bytes only at the end.
  [[nodiscard]] virtual std::size_t read_at(std::uint64_t offset, std::span<char> buffer) const = 0;
};

/// A stretch of another source, which fails if that no longer reaches its end.
class SliceSource final : public ByteSource {
 public:
  SliceSource(const RandomAccessSource& whole, std::uint64_t begin, std::uint64_t end)
      : whole_(whole), size_(end - begin), at_(begin), end_(end) {}
  std::size_t read(std::span<char> buffer) override;
  [[nodiscard]] std::optional<std::uint64_t> size() const override { return size_; }

 private:
  const RandomAccessSource& whole_;
  std::uint64_t size_;
  std::uint64_t at_;
  std::uint64_t end_;
};

class MemorySource final : public RandomAccessSource {
 public:
  explicit MemorySource(std::string_view bytes) : bytes_(bytes) {}
  std::size_t read(std::span<char> buffer) override;
  [[nodiscard]] std::size_t read_at(std::uint64_t offset, std::span<char> buffer) const override;
  [[nodiscard]] std::optional<std::uint64_t> size() const override { return bytes_.size(); }

 private:
  std::string_view bytes_;
  std::size_t at_ = 0;
};

/// Throws the refusal for an input of more than `limit` bytes.
[[noreturn]] void refuse_size(std::uint64_t limit);

std::string read_all(ByteSource& source, std::uint64_t limit);

std::string_view without_bom(std::string_view text);

}  // namespace aaslint
