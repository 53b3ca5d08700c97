#include "formats/project/meta.hpp"

#include <array>

#include "core/model/limits.hpp"
#include "core/model/problem.hpp"
#include "core/text/blanks.hpp"

namespace aaslint {
namespace {

/// Indented `guid`s are references to other assets.
unity::Guid guid_in(std::string_view text) {
  text = without_bom(text);
  const std::size_t key = text.starts_with("guid:") ? 0 : text.find("\nguid:");
  if (key == std::string_view::npos) return {};
  text.remove_prefix(text.find(':', key) + 1);
  std::string_view value = trimmed(text.substr(0, text.find('\n')));
  if (value.starts_with('"') || value.starts_with('\'')) value = value.substr(1, 32);
  return unity::Guid::parse(value).value_or(unity::Guid());
}

}  // namespace

unity::Guid read_guid(const Storage& storage, const std::string& meta) {
  try {
    // Unity writes it on the second line, and a read that fills its buffer needs no second call to find the end.
    std::array<char, 64> start{};
    const std::unique_ptr<ByteSource> source = storage.open(meta);
    const std::string_view text(start.data(), source->read(start));
    const unity::Guid guid = guid_in(text);
    return !guid.empty() ? guid : guid_in(std::string(text) + read_all(*source, limits::asset_bytes));
  } catch (const InputError&) {
    return {};
  }
}

unity::ModelRoot read_model_root(const Storage& storage, const std::string& meta) {
  try {
    return unity::model_root_in(read_all(*storage.open(meta), limits::description_bytes));
  } catch (const InputError&) {
    return {};
  }
}

}  // namespace aaslint
