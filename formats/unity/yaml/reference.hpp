#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace aaslint::unity {

using FileId = std::int64_t;

/// As std::from_chars, but quicker on the 19 digits that most ids have.
std::from_chars_result parse_id(const char* first, const char* last, FileId& id);

/// The value of the first eight hex digits, all taken at once. Clears `valid` if one is no such digit.
constexpr std::uint64_t eight_digits(std::string_view text, bool& valid) {
  constexpr std::uint64_t ones = 0x0101010101010101;
  std::uint64_t bytes = 0;
#pragma GCC unroll 8
  for (std::size_t i = 0; i < 8; ++i) bytes = bytes << 8U | static_cast<unsigned char>(text[i]);
  const auto within = [](std::uint64_t word, unsigned first, unsigned last) {
    return ((word + (0x80 - first) * ones) & ~(word + (0x7F - last) * ones) & ~word) >> 7U & ones;
  };
  const std::uint64_t letters = within(bytes | 0x20 * ones, 'a', 'f');
  if ((within(bytes, '0', '9') | letters) != ones) valid = false;
  std::uint64_t value = (bytes & 0x0F * ones) + 9 * letters;
  value = (value | value >> 4U) & 0x00FF00FF00FF00FF;
  value = (value | value >> 8U) & 0x0000FFFF0000FFFF;
  return (value | value >> 16U) & 0xFFFFFFFF;
}

struct Guid {
  std::uint64_t high = 0;
  std::uint64_t low = 0;

  /// From exactly 32 hex digits.
  static constexpr std::optional<Guid> parse(std::string_view text) {
    if (text.size() != 32) return std::nullopt;
    bool valid = true;
    const auto half = [&](std::size_t at) {
      return eight_digits(text.substr(at), valid) << 32U | eight_digits(text.substr(at + 8), valid);
    };
    const Guid guid{half(0), half(16)};
    return valid ? std::optional(guid) : std::nullopt;
  }

  [[nodiscard]] std::string text() const;
  [[nodiscard]] bool empty() const { return (high | low) == 0; }
  /// Unity's own resources, which no file holds.
  [[nodiscard]] bool is_built_in() const { return high == 0 && low << 4U == 0; }

  bool operator==(const Guid&) const = default;
};

consteval Guid operator""_guid(const char* text, std::size_t size) { return Guid::parse({text, size}).value(); }

struct Reference {
  Guid guid;  ///< Empty within the same file.
  FileId id = 0;

  [[nodiscard]] bool is_null() const { return id == 0; }
  bool operator==(const Reference&) const = default;
};

/// Spreads every bit of `value` over the result, for tables that use only the low bits.
constexpr std::uint64_t scramble(std::uint64_t value) {
  constexpr std::uint64_t golden_ratio = 0x9E3779B97F4A7C15;
  value = (value ^ value >> 32U) * golden_ratio;
  return value ^ value >> 32U;
}

struct IdHash {
  std::size_t operator()(FileId id) const { return scramble(static_cast<std::uint64_t>(id)); }
  std::size_t operator()(const Guid& guid) const { return scramble(guid.high ^ scramble(guid.low)); }
  std::size_t operator()(const Reference& reference) const { return (*this)(reference.guid) ^ (*this)(reference.id); }
  std::size_t operator()(const void* address) const { return scramble(reinterpret_cast<std::uintptr_t>(address)); }
};

}  // namespace aaslint::unity
