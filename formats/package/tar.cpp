#include "formats/package/tar.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "core/model/limits.hpp"
#include "core/text/number.hpp"
#include "formats/package/gzip.hpp"

namespace aaslint {
namespace {

constexpr std::size_t block_size = 512;
constexpr std::uint64_t longest_header = std::uint64_t{1} << 20U;

std::string_view up_to_nul(std::string_view field) { return field.substr(0, field.find('\0')); }

/// Octal, or big-endian binary when the top bit is set.
std::uint64_t header_number(std::string_view field) {
  std::uint64_t value = 0;
  if (static_cast<unsigned char>(field[0]) >= 0x80) {
    for (const char byte : field.substr(1))
      value = std::min(value, limits::package_bytes) << 8U | static_cast<unsigned char>(byte);
    return value;
  }
  field.remove_prefix(std::min(field.find_first_not_of(' '), field.size()));
  std::from_chars(field.data(), field.data() + field.size(), value, 8);
  return value;
}

void verify_checksum(std::string_view header) {
  const std::string_view stored = header.substr(148, 8);
  std::uint64_t sum = stored.size() * ' ';
  for (const char byte : header) sum += static_cast<unsigned char>(byte);
  for (const char byte : stored) sum -= static_cast<unsigned char>(byte);
  if (sum != header_number(stored)) throw broken_package("it is not a sound tar archive");
}

struct Overrides {
  std::optional<std::string> name;
  std::optional<std::uint64_t> size;

  /// Each record is "LENGTH key=value\n".
  void read_pax(std::string_view records) {
    while (!up_to_nul(records).empty()) {
      const std::size_t space = records.find(' ');
      const auto length = parse_number<std::size_t>(records.substr(0, space));
      if (space == std::string_view::npos || !length || *length > records.size() || *length < space + 2)
        throw broken_package("a header is malformed");
      const std::string_view record = records.substr(space + 1, *length - space - 2);
      if (record.starts_with("path=")) name = record.substr(5);
      if (record.starts_with("size=")) size = parse_number<std::uint64_t>(record.substr(5));
      records.remove_prefix(*length);
    }
  }
};

}  // namespace

std::size_t TarReader::read(std::span<char> buffer) {
  const auto wanted = static_cast<std::size_t>(std::min<std::uint64_t>(buffer.size(), left_));
  if (archive_.read(buffer.first(wanted)) != wanted) throw broken_package("it is cut short");
  left_ -= wanted;
  return wanted;
}

void TarReader::skip(std::uint64_t count) {
  for (left_ = count; left_ > 0;) read(waste_);
}

void TarReader::begin(std::uint64_t size) {
  total_ += std::min(size, limits::package_bytes) + block_size;
  if (total_ > limits::package_bytes)
    throw InputError("This package unpacks to more than the limit of 16 GiB.",
                     "Import it in Unity, and check the project.");
  size_ = left_ = size;
}

/// The checksum of the compression comes after the archive's padding.
void TarReader::drain() {
  while (const std::size_t count = archive_.read(waste_)) begin(count);
  size_ = left_ = 0;
}

std::optional<std::string> TarReader::next() {
  for (Overrides overrides;;) {
    skip(left_ + (block_size - size_ % block_size) % block_size);
    std::array<char, block_size> block{};
    if (archive_.read(block) != block_size) throw broken_package("it is cut short");
    const std::string_view header(block.data(), block.size());
    if (header.find_first_not_of('\0') == std::string_view::npos) break;
    verify_checksum(header);
    const char type = header[156];
    const bool extends_next = type == 'L' || type == 'x';
    const std::uint64_t stated = header_number(header.substr(124, 12));
    begin(extends_next ? stated : overrides.size.value_or(stated));
    if (extends_next) {
      const std::string text = read_all(*this, longest_header);
      if (type == 'x') overrides.read_pax(text);
      if (type == 'L') overrides.name = up_to_nul(text);
    } else if (type == '0' || type == '\0' || type == '7') {
      const std::string_view prefix =
          up_to_nul(header.substr(257, 6)) == "ustar" ? up_to_nul(header.substr(345, 155)) : "";
      return overrides.name.value_or(std::string(prefix) + (prefix.empty() ? "" : "/") +
                                     std::string(up_to_nul(header.substr(0, 100))));
    } else if (type != 'K') {
      overrides = {};
    }
  }
  drain();
  return std::nullopt;
}

}  // namespace aaslint
