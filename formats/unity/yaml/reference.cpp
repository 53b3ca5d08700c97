#include "formats/unity/yaml/reference.hpp"

#include <cstring>
#include <limits>

namespace aaslint::unity {

std::from_chars_result parse_id(const char* first, const char* last, FileId& id) {
  const bool negative = first != last && *first == '-';
  const char* digits = negative ? first + 1 : first;
  const char* end = digits;
  std::uint64_t value = 0;
  // Eight digits at a time, so that each step waits for few multiplications.
  for (std::uint64_t bytes = 0; last - end >= 8; end += 8) {
    constexpr std::uint64_t ones = 0x0101010101010101;
    std::memcpy(&bytes, end, sizeof bytes);
    bytes ^= '0' * ones;
    if (((bytes | (bytes + 6 * ones)) & 0xF0 * ones) != 0) break;
    bytes = (bytes * 10 + (bytes >> 8U)) & 0x00FF00FF00FF00FF;
    bytes = (bytes * 100 + (bytes >> 16U)) & 0x0000FFFF0000FFFF;
    value = value * 100'000'000 + ((bytes * 10'000 + (bytes >> 32U)) & 0xFFFFFFFF);
  }
  for (; end != last && *end >= '0' && *end <= '9'; ++end) value = value * 10 + (*end - '0');
  if (end == digits || end - digits > 19 || value > std::numeric_limits<FileId>::max())
    return std::from_chars(first, last, id);
  id = negative ? -static_cast<FileId>(value) : static_cast<FileId>(value);
  return {end, std::errc()};
}

std::string Guid::text() const {
  std::string digits(32, '0');
  for (unsigned i = 0; i < 32; ++i) digits[i] = "0123456789abcdef"[(i < 16 ? high : low) >> (60 - 4 * (i % 16)) & 15U];
  return digits;
}

}  // namespace aaslint::unity
