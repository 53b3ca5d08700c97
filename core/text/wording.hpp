#pragma once

#include <fmt/format.h>

#include <string>
#include <string_view>

namespace aaslint {

/// "1 bit", "32 bits".
template <class Count>
std::string counted(Count count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

inline std::string_view base_name(std::string_view path) { return path.substr(path.rfind('/') + 1); }

/// A path or name as one word of a command that the user is invited to type.
inline std::string as_argument(std::string_view text) {
  const bool plain = !text.empty() && text.find_first_of(" #&()'$;|<>*?[]{},!") == std::string_view::npos;
  return plain ? std::string(text) : fmt::format("\"{}\"", text);
}

}  // namespace aaslint
