#include "formats/writers/markdown.hpp"

#include <algorithm>

#include "core/text/unicode.hpp"

namespace aaslint {

std::string markdown_text(std::string_view text) {
  const std::string shown = printable(text);
  std::string escaped;
  escaped.reserve(shown.size());
  for (std::size_t i = 0; i < shown.size(); ++i) {
    const char letter = shown[i];
    const bool joins_next = i + 1 < shown.size() && shown[i + 1] != ' ';
    bool special = false;
    switch (letter) {
      case '\\':
      case '`':
      case '*':
      case '_':
      case '[':
      case ']':
      case '<':
      case '>':
      case '|':
      case '#':
      case '~':
      case '&':
      case '$': special = true; break;
      case ':': special = joins_next; break;
      case '.': special = escaped.ends_with("www"); break;
      default: break;
    }
    if (special) escaped += '\\';
    escaped += letter;
    // Mentions and issue numbers are found after unescaping, so only an invisible joiner stops them.
    if (letter == '@' || (letter == '#' && joins_next && shown[i + 1] >= '0' && shown[i + 1] <= '9'))
      escaped += "&#8288;";
  }
  return escaped;
}

std::string markdown_names(std::span<const std::string_view> names, std::size_t most) {
  std::string list;
  for (const std::string_view name : names.first(std::min(most, names.size())))
    list += (list.empty() ? "" : ", ") + markdown_text(name);
  if (names.size() > most) list += " and " + std::to_string(names.size() - most) + " more";
  return list;
}

}  // namespace aaslint
