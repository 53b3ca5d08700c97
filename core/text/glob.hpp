#pragma once

#include <string_view>

namespace aaslint {

/// `*` is any text, slashes included, and `?` is any one character.
bool name_matches(std::string_view pattern, std::string_view name);

/// As in .gitignore: `*` stays within one name, `**` spans folders, a pattern without a slash matches at any depth,
/// and one that ends in a slash matches only folders.
bool path_matches(std::string_view pattern, std::string_view path, bool is_folder);

}  // namespace aaslint
