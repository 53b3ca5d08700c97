#pragma once

#include <string>
#include <string_view>

/// Operations on the text of paths, which are UTF-8 with `/`.
namespace aaslint::paths {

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
