#include "core/text/wording.hpp"

#include "core/text/unicode.hpp"

namespace aaslint {

std::string in_quotes(std::string_view name) {
  constexpr int most_characters = 120;
  std::string_view rest = name;
  for (int count = 0; count < most_characters && !rest.empty(); ++count) take_character(rest);
  return fmt::format("\"{}{}\"", name.substr(0, name.size() - rest.size()), rest.empty() ? "" : "...");
}

std::string as_argument(std::string_view text) {
  const auto has_any = [&](std::string_view marks) { return text.find_first_of(marks) != std::string_view::npos; };
  // Bash and PowerShell both act on these inside double quotes, which are otherwise the kind that cmd takes too.
  if (has_any("$`\"!") || text.ends_with('\\') || text.find("\\\\") != std::string_view::npos) {
    std::string word = "'";
    for (const char letter : text) word += letter == '\'' ? std::string_view(R"('"'"')") : std::string_view(&letter, 1);
    return word + '\'';
  }
  const bool plain = !text.empty() && !has_any(" \t\n#&()';|<>*?[]{},~^%@\\");
  return plain ? std::string(text) : fmt::format("\"{}\"", text);
}

}  // namespace aaslint
