#include "formats/data/parse.hpp"

#include <algorithm>

#include "core/text/blanks.hpp"
#include "formats/damage.hpp"
#include "formats/system/byte_source.hpp"
#include "formats/system/paths.hpp"

namespace aaslint {
namespace {

Value parse_by_kind(const std::string& text, std::string_view path) {
  const std::string extension = paths::extension(path);
  if (extension == ".json" || extension == ".advavtr") return parse_json(text);
  const std::string_view start = trimmed(without_bom(text));
  if (extension == ".yaml" || extension == ".yml" || !start.starts_with('{')) return parse_yaml(text);
  // yaml-cpp rejects JSON's surrogate pairs, so JSON goes first; YAML's braces come with bare keys.
  return trimmed(start.substr(1)).starts_with('"') ? parse_json(text) : parse_yaml(text);
}

}  // namespace

Value parse_data(const std::string& text, std::string_view path) {
  if (auto pointer = lfs_pointer(text)) throw InputError(*pointer);
  if (trimmed(without_bom(text)).empty()) return {};
  try {
    return parse_by_kind(text, path);
  } catch (const InputError&) {
    const std::size_t marker = text.starts_with("<<<<<<< ") ? 0 : text.find("\n<<<<<<< ");
    if (marker == std::string::npos) throw;
    const std::string_view before = std::string_view(text).substr(0, marker + 1);
    throw merge_conflict(1 + static_cast<int>(std::ranges::count(before, '\n')));
  }
}

}  // namespace aaslint
