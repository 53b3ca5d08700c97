#include "formats/unity/yaml/file_parts.hpp"

#include <algorithm>
#include <bit>
#include <string>

#include "formats/system/parallel.hpp"
#include "formats/unity/yaml/bytes.hpp"

namespace aaslint::unity {
namespace {

constexpr std::size_t stretch_size = std::size_t{128} << 10U;

int count_lines(const RandomAccessSource& file, std::uint64_t begin, std::uint64_t end) {
  constexpr std::size_t block = 16;
  SliceSource source(file, begin, end);
  std::vector<char> buffer(stretch_size + block);
  int lines = 0;
  while (const std::size_t size = source.read(std::span(buffer).first(stretch_size))) {
    std::ranges::fill(std::span(buffer).subspan(size, block), ' ');
    for (std::size_t at = 0; at < size; at += block)
      lines += std::popcount(bytes_equal(simde_mm_loadu_si128(&buffer[at]), '\n'));
  }
  return lines;
}

}  // namespace

std::vector<FilePart> divide(const RandomAccessSource& file, unsigned count) {
  const std::uint64_t size = file.size().value_or(0);
  std::vector<FilePart> parts{{.end = size}};
  std::string stretch(stretch_size, ' ');
  for (unsigned i = 1; i < count; ++i) {
    const std::uint64_t from = std::max<std::uint64_t>(size * i / count, parts.back().start.offset);
    const std::size_t found = std::string_view(stretch.data(), file.read_at(from, stretch)).find("\n--- ");
    if (found == std::string_view::npos || from + found + 1 >= size) continue;
    parts.back().end = from + found + 1;
    parts.back().is_last = false;
    parts.push_back({{.offset = from + found + 1}, size});
  }

  // A part must know its first line's number. Counting takes a tenth of the time that reading does.
  std::vector<int> lines((parts.size() - 1) * count);
  parallel_for(lines.size(), count, [&](std::size_t i) {
    const FilePart& part = parts[i / count];
    const auto offset_of = [&](std::size_t share) {
      return part.start.offset + (part.end - part.start.offset) * share / count;
    };
    lines[i] = count_lines(file, offset_of(i % count), offset_of(i % count + 1));
  });
  int number = 1;
  for (std::size_t i = 0; i < lines.size(); ++i) parts[i / count + 1].start.number = number += lines[i];
  return parts;
}

}  // namespace aaslint::unity
