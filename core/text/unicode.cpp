#include "core/text/unicode.hpp"

#include <fmt/format.h>
#include <simde/x86/sse2.h>
#include <utf8proc.h>

#include <bit>

namespace aaslint {
namespace {

bool is_plain_ascii(std::string_view text) { return plain_prefix(text, 0, 0, 0) == text.size(); }

}  // namespace

std::size_t plain_prefix(std::string_view text, char one, char two, char three) {
  constexpr std::size_t block = 16;
  std::size_t at = 0;
  for (; at + block <= text.size(); at += block) {
    const simde__m128i bytes = simde_mm_loadu_si128(text.data() + at);
    // The comparison is signed, so it takes in the bytes that are not ASCII.
    simde__m128i special = simde_mm_cmplt_epi8(bytes, simde_mm_set1_epi8(' '));
    for (const char letter : {one, two, three, '\x7f'})
      special = simde_mm_or_si128(special, simde_mm_cmpeq_epi8(bytes, simde_mm_set1_epi8(letter)));
    if (const auto found = static_cast<unsigned>(simde_mm_movemask_epi8(special))) return at + std::countr_zero(found);
  }
  while (at < text.size() && text[at] >= ' ' && text[at] <= '~' && text[at] != one && text[at] != two &&
         text[at] != three)
    ++at;
  return at;
}

Character take_character(std::string_view& text) {
  utf8proc_int32_t code = 0;
  const auto size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &code);
  const Character character =
      size > 0 ? Character{static_cast<char32_t>(code), text.substr(0, static_cast<std::size_t>(size))}
               : Character{replacement_character, replacement_text};
  text.remove_prefix(size > 0 ? static_cast<std::size_t>(size) : 1);
  return character;
}

bool is_utf8(std::string_view text) {
  if (is_plain_ascii(text)) return true;
  while (!text.empty()) {
    const char* start = text.data();
    if (take_character(text).bytes.data() != start) return false;
  }
  return true;
}

bool is_invisible_command(char32_t code) {
  return code < 0x20 || (code >= 0x7F && code < 0xA0) || (code >= 0x2028 && code <= 0x202E) ||
         (code >= 0x2066 && code <= 0x2069);
}

std::string printable(std::string_view text) {
  if (is_plain_ascii(text)) return std::string(text);
  std::string shown;
  while (!text.empty()) {
    const Character character = take_character(text);
    const auto code = static_cast<std::uint32_t>(character.code);
    if (!is_invisible_command(character.code)) {
      shown += character.bytes;
    } else if (code == '\n') {
      shown += "\\n";
    } else {
      shown += code < 0x100 ? fmt::format("\\x{:02x}", code) : fmt::format("\\u{:04x}", code);
    }
  }
  return shown;
}

std::size_t display_width(std::string_view text) {
  if (is_plain_ascii(text)) return text.size();
  std::size_t width = 0;
  while (!text.empty())
    width += static_cast<std::size_t>(utf8proc_charwidth(static_cast<utf8proc_int32_t>(take_character(text).code)));
  return width;
}

}  // namespace aaslint
