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

/// A name for a message. An endless one is cut, since thousands of messages may repeat it.
std::string in_quotes(std::string_view name);

/// A path or name as one word of a command that the user is invited to type.
std::string as_argument(std::string_view text);

}  // namespace aaslint
