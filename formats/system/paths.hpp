#pragma once

#include <string>
#include <string_view>

/// Operations on the text of paths, which are UTF-8 with `/`.
namespace aaslint::paths {

#ifdef _WIN32
inline constexpr bool are_windows_style = true;
#else
inline constexpr bool are_windows_style = false;
#endif

/// The same for all spellings of a path that the system takes as one.
std::string key(std::string_view path);

/// For a map whose keys are folders that end in a slash: erases `folder` and all within it.
template <class Map>
void erase_within(Map& map, const std::string& folder) {
  const std::string stem = folder.ends_with('/') ? folder.substr(0, folder.size() - 1) : folder;
  map.erase(map.lower_bound(stem + '/'), map.lower_bound(stem + static_cast<char>('/' + 1)));
}

std::string join(std::string_view folder, std::string_view name);
/// Of a full path. A root is its own parent.
std::string parent(std::string_view path);
/// The last extension, with its dot, in lower case.
std::string extension(std::string_view path);
std::string_view stem(std::string_view path);
bool is_absolute(std::string_view path);
/// True for the folder itself too.
bool is_within(std::string_view path, std::string_view folder);
/// `path` as reached from `folder`; both are full. It stays full when there is no way, as between drives.
std::string relative(std::string_view path, std::string_view folder);

}  // namespace aaslint::paths
