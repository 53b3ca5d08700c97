#include "formats/unity/yaml/lines.hpp"

#include <algorithm>
#include <bit>

#include "core/model/limits.hpp"
#include "formats/damage.hpp"
#include "formats/unity/yaml/bytes.hpp"

namespace aaslint::unity {

bool Lines::index(std::string_view text, Position first, std::span<const Cut> cuts) {
  text_ = text.data();
  first_ = first;
  cuts_ = cuts;
  const bool free_of_zeros = find_starts(text);
  measure_depths();
  return free_of_zeros;
}

Lines::Cut Lines::cut_before(const char* byte) const {
  const auto after = std::ranges::upper_bound(cuts_, static_cast<std::size_t>(byte - text_), {}, &Cut::at);
  return after == cuts_.begin() ? Cut() : *std::prev(after);
}

// These two loops see every byte and every line. They work on local pointers, which no store can alias.
bool Lines::find_starts(std::string_view text) {
  constexpr std::uint32_t block = 64;
  constexpr std::uint64_t never_zero = std::uint64_t{1} << 63U;
  const auto size = static_cast<std::uint32_t>(text.size());
  if (starts_.empty()) starts_.resize(1024);
  std::uint32_t* next = &starts_[1];
  const std::uint32_t* nearly_full = &starts_.back() - block;
  simde__m128i lowest = simde_mm_set1_epi8(1);
  for (std::uint32_t at = 0; at < size; at += block) {
    if (next > nearly_full) [[unlikely]] {
      const auto found = static_cast<std::size_t>(next - starts_.data());
      starts_.resize(2 * starts_.size());
      next = &starts_[found];
      nearly_full = &starts_.back() - block;
    }
    std::uint64_t breaks = 0;
    for (unsigned part = 0; part < block; part += 16) {
      const simde__m128i bytes = simde_mm_loadu_si128(text.data() + at + part);
      lowest = simde_mm_min_epu8(lowest, bytes);
      breaks |= bytes_equal(bytes, '\n') << part;
    }
    // Writing four at a time, needed or not, spares a branch that cannot be predicted.
    std::uint32_t* written = next;
    next += std::popcount(breaks);
    do {
      for (int i = 0; i < 4; ++i, breaks &= breaks - 1)
        *written++ = at + static_cast<std::uint32_t>(std::countr_zero(breaks | never_zero)) + 1;
    } while (breaks != 0);
  }
  while (next[-1] > size) --next;
  count_ = static_cast<std::uint32_t>(next - &starts_[1]);
  return bytes_equal(lowest, '\0') == 0;
}

void Lines::measure_depths() {
  if (depths_.size() < count_) depths_.resize(count_);
  unindented_.clear();
  const char* text = text_;
  const std::uint32_t* starts = starts_.data();
  Depth* depths = depths_.data();

  for (std::uint32_t line = 0, count = count_; line < count; ++line) {
    const char* first = text + starts[line];
    auto indent = static_cast<std::size_t>(std::countr_one(bytes_equal(simde_mm_loadu_si128(first), ' ')));
    std::size_t depth = 2 * indent;
    // Nearly every line starts with a letter, which lies above the space, the dash and the line breaks.
    if (static_cast<unsigned char>(first[indent]) <= '-') {
      while (first[indent] == ' ') ++indent;
      if (indent > 2 * limits::nesting) throw too_deep(number(line));
      const bool dash = first[indent] == '-' && static_cast<unsigned char>(first[indent + 1]) <= ' ';
      depth = first[indent] == '\n' || first[indent] == '\r' ? continuation : 2 * indent + (dash ? 1 : 0);
    }
    depths[line] = static_cast<Depth>(depth);
    // NOLINTNEXTLINE(readability-redundant-casting): a reference to the counter would keep it out of a register.
    if (depth <= 1) unindented_.push_back(std::uint32_t{line});
  }
}

}  // namespace aaslint::unity
