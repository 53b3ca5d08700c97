#include "formats/system/paths.hpp"

#include <filesystem>

#include "core/text/spelling.hpp"
#include "core/text/wording.hpp"

namespace aaslint::paths {
namespace {

std::filesystem::path from_utf8(std::string_view path) { return std::u8string(path.begin(), path.end()); }

}  // namespace

std::string key(std::string_view path) { return are_windows_style ? lowercase(path) : std::string(path); }

std::string join(std::string_view folder, std::string_view name) {
  std::string path;
  path.reserve(folder.size() + name.size() + 1);
  path += folder;
  if (!folder.empty() && !folder.ends_with('/')) path += '/';
  return path += name;
}

std::string parent(std::string_view path) {
  const std::size_t slash = path.rfind('/');
  if (slash == std::string_view::npos) return std::string(path);
  // The slash of "/" or "C:/" is part of the root.
  return std::string(path.substr(0, slash == path.find('/') ? slash + 1 : slash));
}

std::string extension(std::string_view path) { return lowercase(base_name(path).substr(stem(path).size())); }

std::string_view stem(std::string_view path) { return base_name(path).substr(0, base_name(path).rfind('.')); }

bool is_absolute(std::string_view path) {
  return path.starts_with('/') || path.starts_with('\\') || from_utf8(path).is_absolute();
}

bool is_within(std::string_view path, std::string_view folder) {
  return path.starts_with(folder) &&
         (path.size() == folder.size() || folder.ends_with('/') || path[folder.size()] == '/');
}

std::string relative(std::string_view path, std::string_view folder) {
  if (path == folder) return ".";
  if (is_within(path, folder)) return std::string(path.substr(folder.size() + (folder.ends_with('/') ? 0 : 1)));
  const std::u8string way = from_utf8(path).lexically_relative(from_utf8(folder)).generic_u8string();
  return way.empty() ? std::string(path) : std::string(way.begin(), way.end());
}

}  // namespace aaslint::paths
