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

struct Guid {
  std::uint64_t high = 0;
  std::uint64_t low = 0;

  /// From exactly 32 hex digits.
  static constexpr std::optional<Guid> parse(std::string_view text) {
    if (text.size() != 32) return std::nullopt;
    Guid guid;
    bool valid = true;
    for (std::size_t i = 0; i < 32; ++i) {
      const unsigned code = static_cast<unsigned char>(text[i]);
      valid &= static_cast<int>(code - '0' < 10) + static_cast<int>((code | 32U) - 'a' < 6) != 0;
      std::uint64_t& half = i < 16 ? guid.high : guid.low;
      half = half << 4U | (((code & 15U) + 9 * (code >> 6U)) & 15U);
    }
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
