#pragma once

#include <string>
#include <string_view>

#include "formats/data/value.hpp"

namespace aaslint {

Value parse_json(std::string_view text);
Value parse_yaml(std::string text);

/// By the extension of `path`. Without a known one, as on standard input, it takes either.
Value parse_data(const std::string& text, std::string_view path);

}  // namespace aaslint
