#include "formats/project/meta.hpp"

#include <algorithm>
#include <array>

#include "core/model/limits.hpp"
#include "core/text/blanks.hpp"
#include "formats/damage.hpp"

namespace aaslint {
namespace {

struct MetaText {
  std::vector<unity::Guid> guids;
  int conflict_line = 0;
};

MetaText scan(std::string_view text) {
  MetaText found;
  text = without_bom(text);
  for (int number = 1; !text.empty(); ++number) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(text.size(), line.size() + 1));
    // A conflict that starts after the GUID leaves it beyond doubt.
    if (line.starts_with("<<<<<<<") && found.guids.empty()) found.conflict_line = number;
    // Indented ones are references to other assets.
    if (!line.starts_with("guid:")) continue;
    std::string_view value = trimmed(line.substr(5));
    if (value.starts_with('"') || value.starts_with('\'')) value = value.substr(1, 32);
    found.guids.push_back(unity::Guid::parse(value).value_or(unity::Guid()));
  }
  return found;
}

unity::Guid certain_guid(const MetaText& text) {
  const bool agree = std::ranges::all_of(text.guids, [&](const unity::Guid& guid) { return guid == text.guids[0]; });
  return !text.guids.empty() && agree && text.conflict_line == 0 ? text.guids[0] : unity::Guid();
}

}  // namespace

unity::Guid read_guid(const Storage& storage, const std::string& meta) {
  try {
    // Unity writes it on the second line, and a read that fills its buffer needs no second call to find the end.
    std::array<char, 72> start{};
    const std::unique_ptr<ByteSource> source = storage.open(meta);
    const std::string_view text(start.data(), source->read(start));
    const unity::Guid guid = certain_guid(scan(text));
    return !guid.empty() ? guid : certain_guid(scan(std::string(text) + read_all(*source, limits::asset_bytes)));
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

DamagedMeta diagnose_meta(Disk& disk, const std::string& meta) {
  const FileRef name = disk.shown(meta);
  try {
    if (disk.storage().kind_of(meta) != os::Kind::file)
      throw damaged("it is a link that leads nowhere, or no ordinary file");
    const std::string text = read_all(*disk.storage().open(meta), limits::asset_bytes);
    if (const auto pointer = lfs_pointer(text)) return {pointer->in(name)};
    MetaText found = scan(text);
    std::erase(found.guids, unity::Guid());
    const InputError error = found.conflict_line != 0
                                 ? merge_conflict(found.conflict_line)
                                 : damaged(found.guids.empty() ? "it gives no GUID" : "it has two GUID lines");
    return {error.in(name), std::move(found.guids)};
  } catch (const InputError& error) {
    return {error.in(name)};
  }
}

}  // namespace aaslint
