#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace aaslint {

inline constexpr char32_t replacement_character = 0xFFFD;
inline constexpr std::string_view replacement_text = "\xEF\xBF\xBD";

struct Character {
  char32_t code = 0;
  std::string_view bytes;  ///< Valid UTF-8: a stray byte reads as the replacement character.
};

/// Takes one character off the front of a text that is not empty.
Character take_character(std::string_view& text);

/// How many bytes at the start are printable ASCII other than the three given. Writers copy such runs whole.
std::size_t plain_prefix(std::string_view text, char one, char two, char three);

bool is_utf8(std::string_view text);

/// Controls, line separators and direction overrides: what would act on a terminal or a page instead of showing.
bool is_invisible_command(char32_t code);

/// The text with each of those spelt out, as in `\n` or `\x1b`.
std::string printable(std::string_view text);

/// In terminal columns: two for most CJK characters and emoji, none for combining marks.
std::size_t display_width(std::string_view text);

}  // namespace aaslint
