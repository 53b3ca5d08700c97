#pragma once

#include <simde/x86/sse2.h>

#include <bit>
#include <cstdint>

/// Looking at 16 bytes at a time. The text must be padded, so that a load may run past its end.
namespace aaslint::unity {

static_assert(std::endian::native == std::endian::little);

inline std::uint64_t bits_of(simde__m128i matches) {
  return static_cast<std::uint32_t>(simde_mm_movemask_epi8(matches));
}

/// A bit for each byte, set where it is `wanted`.
inline std::uint64_t bytes_equal(simde__m128i bytes, char wanted) {
  return bits_of(simde_mm_cmpeq_epi8(bytes, simde_mm_set1_epi8(wanted)));
}

}  // namespace aaslint::unity
