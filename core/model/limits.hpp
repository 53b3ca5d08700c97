#pragma once

#include <cstddef>
#include <cstdint>

/// Set far above what creators bring. docs/limits.md states each of them.
namespace aaslint::limits {

inline constexpr std::uint64_t asset_bytes = std::uint64_t{1} << 30;
inline constexpr std::uint64_t description_bytes = std::uint64_t{16} << 20;
inline constexpr std::uint64_t package_bytes = std::uint64_t{16} << 30;
inline constexpr std::size_t nesting = 256;
inline constexpr std::size_t prefab_chain = 256;
inline constexpr std::size_t prefab_objects = 2'000'000;
inline constexpr std::size_t list_items = 100'000;
inline constexpr std::size_t menu_entries_in_file = 1'000'000;
inline constexpr std::size_t package_nesting = 4;

}  // namespace aaslint::limits
