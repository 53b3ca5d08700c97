#pragma once

#include <string>
#include <string_view>

#include "formats/unity/yaml/reference.hpp"

/// Values as Unity spells them in a file.
namespace aaslint::unity {

/// In quotes only where Unity uses them, and always on one line.
std::string spell(std::string_view text);
std::string spell(const Reference& reference, int type = 2);

}  // namespace aaslint::unity
