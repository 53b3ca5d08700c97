#include "formats/unity/yaml/reference.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

namespace aaslint::unity {

std::from_chars_result parse_id(const char* first, const char* last, FileId& id) {
  const bool negative = first != last && *first == '-';
  const char* digits = negative ? first + 1 : first;
  const char* end = digits;
  std::uint64_t value = 0;
  // Four digits at a time, so that each step waits for one multiplication.
  const auto digit = [&](int place) { return static_cast<unsigned>(end[place] - '0'); };
  for (; last - end >= 4 && std::max({digit(0), digit(1), digit(2), digit(3)}) < 10; end += 4)
    value = value * 10'000 + (digit(0) * 1000 + digit(1) * 100 + digit(2) * 10 + digit(3));
  for (; end != last && digit(0) < 10; ++end) value = value * 10 + digit(0);
  if (end == digits || end - digits > 19 || value > std::numeric_limits<FileId>::max())
    return std::from_chars(first, last, id);
  id = negative ? -static_cast<FileId>(value) : static_cast<FileId>(value);
  return {end, std::errc()};
}

std::string Guid::text() const { return fmt::format("{:016x}{:016x}", high, low); }

}  // namespace aaslint::unity
