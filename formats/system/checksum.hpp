#pragma once

#include <isa-l/crc64.h>

#include <cstdint>
#include <string_view>

namespace aaslint {

/// CRC-64/XZ. Journals store it, so it must stay the same.
inline std::uint64_t checksum(std::string_view bytes) {
  return crc64_ecma_refl(0, reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
}

}  // namespace aaslint
