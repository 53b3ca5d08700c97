#include "formats/unity/edit/spelling.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>

#include "core/text/unicode.hpp"

namespace aaslint::unity {
namespace {

bool is_printable_ascii(char32_t code) { return code >= ' ' && code <= '~'; }

std::string escaped(char32_t code) {
  if (code == '\n') return "\\n";
  if (code == '\r') return "\\r";
  if (code == '\t') return "\\t";
  if (code == '"' || code == '\\') return {'\\', static_cast<char>(code)};
  if (is_printable_ascii(code)) return {static_cast<char>(code)};
  const auto number = static_cast<std::uint32_t>(code);
  if (number < 0x100) return fmt::format("\\x{:02X}", number);
  return number < 0x10000 ? fmt::format("\\u{:04X}", number) : fmt::format("\\U{:08X}", number);
}

bool reads_as_syntax(std::string_view text) {
  constexpr std::string_view indicators = " #'\"[]{}&*!|>%@`,:?";
  return indicators.find(text.front()) != std::string_view::npos || text == "-" || text.starts_with("- ") ||
         text.starts_with("---") || text.ends_with(' ') || text.ends_with(':') ||
         text.find(": ") != std::string_view::npos || text.find(" #") != std::string_view::npos;
}

}  // namespace

std::string spell(std::string_view text) {
  std::string spelt;
  if (!std::ranges::all_of(text, [](unsigned char letter) { return is_printable_ascii(letter); })) {
    while (!text.empty()) spelt += escaped(take_character(text).code);
    return '"' + spelt + '"';
  }
  if (text.empty() || !reads_as_syntax(text)) return std::string(text);
  for (const char letter : text) spelt.append(letter == '\'' ? 2 : 1, letter);
  return '\'' + spelt + '\'';
}

std::string spell(const Reference& reference, int type) {
  if (reference.guid.empty()) return fmt::format("{{fileID: {}}}", reference.id);
  return fmt::format("{{fileID: {}, guid: {}, type: {}}}", reference.id, reference.guid.text(), type);
}

}  // namespace aaslint::unity
