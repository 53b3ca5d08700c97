#pragma once

#include <string_view>

/// Each takes any bytes, and returns whether they were accepted. None may crash, hang or throw.
namespace aaslint::fuzz {

/// Unity files one after another, each starting with %YAML. A GUID leads to the one that its last digit counts to.
bool unity_text(std::string_view bytes);
/// Lines of `path=value`, applied to a CVRAvatar with a small menu.
bool property_paths(std::string_view bytes);
bool tar(std::string_view bytes);
bool description(std::string_view bytes);

}  // namespace aaslint::fuzz
