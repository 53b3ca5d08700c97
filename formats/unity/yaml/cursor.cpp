#include "formats/unity/yaml/cursor.hpp"

#include <bit>
#include <cstring>
#include <span>

#include "core/model/limits.hpp"
#include "core/text/blanks.hpp"
#include "formats/damage.hpp"
#include "formats/unity/yaml/bytes.hpp"

namespace aaslint::unity {
namespace {

constexpr std::size_t chunk_size = std::size_t{128} << 10U;

struct IndentedRun {
  std::size_t bytes = 0;
  int lines = 0;
  bool has_zeros = false;
};

/// The first lines of `text` that have a space in their first column and in `column`. Most bytes of a project's clips
/// and prefabs go through this loop and no other.
IndentedRun indented_run(std::string_view text, unsigned column) {
  const char* start = text.data();
  if (text.empty() || start[0] != ' ' || start[column] != ' ') return {};
  const simde__m128i spaces = simde_mm_set1_epi8(' ');
  simde__m128i lowest = spaces;
  const auto breaks_and_stops = [&](std::size_t at) {
    const simde__m128i bytes = simde_mm_loadu_si128(start + at);
    lowest = simde_mm_min_epu8(lowest, bytes);
    const simde__m128i breaks = simde_mm_cmpeq_epi8(bytes, simde_mm_set1_epi8('\n'));
    const simde__m128i indented =
        simde_mm_and_si128(simde_mm_cmpeq_epi8(simde_mm_loadu_si128(start + at + 1), spaces),
                           simde_mm_cmpeq_epi8(simde_mm_loadu_si128(start + at + 1 + column), spaces));
    struct {
      simde__m128i breaks, stops;
    } found{breaks, simde_mm_andnot_si128(indented, breaks)};
    return found;
  };
  IndentedRun run;
  std::size_t at = 0;
  for (; at + 64 < text.size(); at += 64) {
    simde__m128i counts = simde_mm_setzero_si128();
    simde__m128i any_stop = counts;
    for (unsigned part = 0; part < 64; part += 16) {
      const auto [breaks, stops] = breaks_and_stops(at + part);
      counts = simde_mm_sub_epi8(counts, breaks);
      any_stop = simde_mm_or_si128(any_stop, stops);
    }
    if (bits_of(any_stop) != 0) break;
    const simde__m128i halves = simde_mm_sad_epu8(counts, simde_mm_setzero_si128());
    run.lines += simde_mm_cvtsi128_si32(halves) + simde_mm_extract_epi16(halves, 4);
  }
  for (; run.bytes == 0; at += 16) {
    const auto [breaks, stops] = breaks_and_stops(at);
    const std::uint64_t last_byte = std::uint64_t{1} << std::min<std::size_t>(text.size() - 1 - at, 16);
    const auto stop = static_cast<unsigned>(std::countr_zero(bits_of(stops) | last_byte));
    run.lines += std::popcount(bits_of(breaks) & ((std::uint64_t{2} << stop) - 1));
    if (stop < 16) run.bytes = at + stop + 1;
  }
  run.has_zeros = bytes_equal(lowest, '\0') != 0;
  return run;
}

}  // namespace

Cursor::Cursor(ByteSource& source, std::vector<char>& buffer, Lines::Position start)
    : source_(source), buffer_(buffer), first_offset_(start.offset), number_(start.number) {
  read_more();
}

void Cursor::make_room(std::size_t wanted) {
  const std::size_t kept = filled_ - at_;
  // AMD's processors copy up to four times slower to an address that is a few bytes off a cache line.
  constexpr std::size_t cache_line = 64;
  buffer_.resize(std::max(buffer_.size(), cache_line + kept + wanted + Lines::padding));
  const std::size_t start = (0 - reinterpret_cast<std::uintptr_t>(buffer_.data() + kept)) % cache_line;
  if (start != at_) std::memmove(buffer_.data() + start, buffer_.data() + at_, kept);
  whole_ = start + lines_ahead().size();
  at_ = start;
  filled_ = start + kept;
}

bool Cursor::read_more() {
  if (ended_) return false;
  std::size_t wanted = chunk_size;
  if (size_ && *size_ >= total_) wanted = std::min<std::uint64_t>(wanted, *size_ - total_ + 1);
  make_room(wanted);
  const std::size_t count = source_.read(std::span(buffer_).subspan(filled_, wanted));
  filled_ += count;
  total_ += count;
  ended_ = count < wanted;
  if (total_ > limits::asset_bytes) refuse_size(limits::asset_bytes);
  std::ranges::fill(std::span(buffer_).subspan(filled_, Lines::padding), ' ');
  find_whole_lines(count);
  return true;
}

void Cursor::find_whole_lines(std::size_t fresh) {
  const std::string_view text = ahead();
  // A mesh has lines of many megabytes, and searching backwards is slow.
  if (text.find('\n', text.size() - fresh) == std::string_view::npos) return;
  whole_ = at_ + text.rfind('\n') + 1;
  const std::string_view lines = trimmed(lines_ahead());
  brace_open_ = lines.ends_with(',') && lines.find(" {", lines.rfind('\n') + 1) != std::string_view::npos;
}

void Cursor::skip_indented(unsigned column) {
  do {
    const IndentedRun run = indented_run(lines_ahead(), column);
    if (run.has_zeros) refuse_zeros();
    advance(run.bytes, run.lines);
    if (!lines_ahead().empty()) return;
    // Of a very long line, only the start is judged.
    constexpr std::size_t kept = 1024;
    if (!ended_ && ahead().size() > kept && ahead()[0] == ' ' && ahead()[column] == ' ') {
      if (ahead().find('\0') != std::string_view::npos) refuse_zeros();
      filled_ = at_ + kept;
    }
  } while (read_more());
}

std::size_t Cursor::reach_header(std::size_t from) {
  do {
    const std::string_view text = lines_ahead();
    while ((from += indented_run(text.substr(from), 0).bytes) < text.size()) {
      const bool is_header = text[from] == '-';
      from = text.find('\n', from) + 1;
      if (is_header) return from;
    }
  } while (read_more());
  return from;
}

int Cursor::number_of(std::size_t distance) const {
  return number_ + static_cast<int>(std::ranges::count(ahead().substr(0, distance), '\n'));
}

void Cursor::refuse_zeros() const { throw damaged("it holds zero bytes", number_of(ahead().find('\0'))); }

void Cursor::expect_clean_end() const {
  const std::size_t whole = lines_ahead().size();
  if (ahead().find('\0', whole) != std::string_view::npos) refuse_zeros();
  if (!trimmed(ahead().substr(whole)).empty())
    throw cut_short("its last line has no line break, which Unity always writes", number_of(whole));
  if (brace_open_) throw cut_short("a brace is never closed", number_of(whole) - 1);
}

}  // namespace aaslint::unity
