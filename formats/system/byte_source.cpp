#include "formats/system/byte_source.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/model/problem.hpp"

namespace aaslint {

std::size_t SliceSource::read(std::span<char> buffer) {
  const std::size_t count = std::min<std::uint64_t>(buffer.size(), end_ - at_);
  if (whole_.read_at(at_, buffer.first(count)) != count)
    throw InputError("This file became shorter while it was being read.", "Wait until it is saved, and check again.");
  at_ += count;
  return count;
}

std::size_t MemorySource::read(std::span<char> buffer) {
  const std::size_t count = read_at(at_, buffer);
  at_ += count;
  return count;
}

std::size_t MemorySource::read_at(std::uint64_t offset, std::span<char> buffer) const {
  return bytes_.copy(buffer.data(), buffer.size(), std::min<std::uint64_t>(offset, bytes_.size()));
}

void refuse_size(std::uint64_t limit) {
  const std::string size =
      limit >> 30U != 0 ? fmt::format("{} GiB", limit >> 30U) : fmt::format("{} MiB", limit >> 20U);
  throw InputError(fmt::format("This file is larger than the limit of {}.", size),
                   "Check that it is the right file, and split it if it is.");
}

std::string read_all(ByteSource& source, std::uint64_t limit) {
  const std::uint64_t expected = source.size().value_or(4096);
  if (expected > limit) refuse_size(limit);
  std::string text(expected + 1, '\0');
  std::size_t filled = source.read(text);
  while (filled == text.size() && filled <= limit) {
    text.resize(std::min<std::uint64_t>(2 * text.size(), limit + 1));
    filled += source.read(std::span(text).subspan(filled));
  }
  if (filled > limit) refuse_size(limit);
  text.resize(filled);
  return text;
}

std::string_view without_bom(std::string_view text) { return text.substr(text.starts_with("\xEF\xBB\xBF") ? 3 : 0); }

}  // namespace aaslint
