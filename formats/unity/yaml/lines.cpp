#include "formats/unity/yaml/lines.hpp"

#include <simde/x86/sse2.h>

#include <bit>
#include <cstring>

#include "core/model/limits.hpp"
#include "formats/damage.hpp"

namespace aaslint::unity {
namespace {

/// A bit for each of 16 bytes, set where the byte is `wanted`.
std::uint64_t bytes_equal(const char* at, char wanted) {
  const simde__m128i bytes = simde_mm_loadu_si128(at);
  return static_cast<std::uint32_t>(simde_mm_movemask_epi8(simde_mm_cmpeq_epi8(bytes, simde_mm_set1_epi8(wanted))));
}

}  // namespace

bool Lines::index(std::string_view text, int first_number) {
  text_ = text.data();
  first_number_ = first_number;
  find_starts(text);
  measure_depths();
  return std::memchr(text.data(), 0, text.size()) == nullptr;
}

void Lines::find_starts(std::string_view text) {
  constexpr std::uint32_t block = 64;
  const auto size = static_cast<std::uint32_t>(text.size());
  std::size_t found = 1;
  if (starts_.empty()) starts_.resize(1024);
  for (std::uint32_t at = 0; at < size; at += block) {
    if (found + block > starts_.size()) starts_.resize(2 * starts_.size());
    const char* bytes = text.data() + at;
    std::uint64_t breaks = bytes_equal(bytes, '\n') | bytes_equal(bytes + 16, '\n') << 16U |
                           bytes_equal(bytes + 32, '\n') << 32U | bytes_equal(bytes + 48, '\n') << 48U;
    if (size - at < block) breaks &= (std::uint64_t{1} << (size - at)) - 1;
    for (; breaks != 0; breaks &= breaks - 1)
      starts_[found++] = at + static_cast<std::uint32_t>(std::countr_zero(breaks)) + 1;
  }
  count_ = static_cast<std::uint32_t>(found - 1);
}

void Lines::measure_depths() {
  depths_.resize(starts_.size());
  unindented_.resize(starts_.size());
  std::size_t unindented = 0;
  for (std::uint32_t line = 0; line < count_; ++line) {
    const char* first = start(line);
    auto indent = static_cast<std::size_t>(std::countr_one(bytes_equal(first, ' ')));
    if (indent == 16) [[unlikely]] {
      while (first[indent] == ' ') ++indent;
      if (indent > 2 * limits::nesting) throw too_deep(number(line));
    }
    const char lead = first[indent];
    const bool blank = lead == '\n' || lead == '\r';
    const bool dash = lead == '-' && static_cast<unsigned char>(first[indent + 1]) <= ' ';
    depths_[line] = blank ? continuation : static_cast<Depth>(2 * indent + (dash ? 1 : 0));
    unindented_[unindented] = line;
    unindented += depths_[line] <= 1 ? 1 : 0;
  }
  unindented_count_ = unindented;
}

}  // namespace aaslint::unity
