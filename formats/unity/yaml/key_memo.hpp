#pragma once

#include <array>
#include <cstdint>

namespace aaslint::unity {

/// The keys with which the last block of some kind began, all well formed and different. Blocks of a kind mostly have
/// the same keys, and comparing a line with one of these is quicker than parsing it.
struct KeyMemo {
  struct Key {
    std::array<char, 32> line_start;
    std::uint64_t print;
    std::uint32_t bytes;  ///< A bit for each byte of `line_start` that is the key or its colon.
    std::uint32_t size;
  };
  std::uint32_t count = 0;
  std::array<Key, 32> keys{};
};

}  // namespace aaslint::unity
