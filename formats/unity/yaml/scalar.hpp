#pragma once

#include <string>
#include <string_view>

#include "core/text/blanks.hpp"

namespace aaslint::unity {

/// Decodes a plain, single-quoted or double-quoted scalar that may wrap over lines. Unity writes no comments, so a #
/// is always text.
std::string decode_scalar(std::string_view source, int line);

}  // namespace aaslint::unity
