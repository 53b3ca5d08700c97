#include "formats/project/package_input.hpp"

#include <algorithm>
#include <iterator>

#include "core/model/limits.hpp"
#include "formats/damage.hpp"
#include "formats/data/parse.hpp"
#include "formats/description/reader.hpp"
#include "formats/project/input_kind.hpp"
#include "formats/project/walk.hpp"

namespace aaslint {
namespace {

void absorb(Loaded& all, Loaded more) {
  std::ranges::move(more.avatars, std::back_inserter(all.avatars));
  std::ranges::move(more.problems, std::back_inserter(all.problems));
}

bool lies_in_ignored_folder(std::string_view path) {
  for (std::size_t start = 0; start < path.size();) {
    const std::string_view name = path.substr(start, path.find('/', start) - start);
    if (name != "." && name != ".." && unity_ignores(name)) return true;
    start += name.size() + 1;
  }
  return false;
}

std::vector<const Package::Member*> members_of(const Package& package, InputKind kind, bool sdk_too = false) {
  std::vector<const Package::Member*> found;
  for (const Package::Member& member : package.members()) {
    if (kind_in_folder(member.path) == kind && !lies_in_ignored_folder(member.path) &&
        (sdk_too || !lies_in_sdk(member.path)))
      found.push_back(&member);
  }
  return found;
}

Loaded load_assets(Package& package, const PackageOptions& options, Holdings& holdings) {
  unity::AvatarReader reader(package);
  const auto household = options.extent != Extent::given ? std::make_shared<Household>() : nullptr;
  Loaded loaded;
  for (const Package::Member* member : members_of(package, InputKind::hierarchy)) {
    Loaded more = reader.avatars_in(*member->file, false);
    holdings.add(more);
    if (household) take_in(*household, reader.neighbours_in(*member->file));
    absorb(loaded, std::move(more));
  }
  std::erase_if(loaded.avatars, [&](const Avatar& avatar) { return !holdings.checks(avatar.kind); });
  if (options.controllers || holdings.checks(AvatarKind::controller)) {
    for (const Package::Member* member : members_of(package, InputKind::controller, options.controllers))
      loaded.avatars.push_back(reader.controller(*member->file));
  }
  for (Avatar& avatar : loaded.avatars) avatar.household = household;
  return loaded;
}

Loaded load_description(ByteSource& bytes, const FileRef& name) {
  try {
    return {{read_description(parse_data(read_all(bytes, limits::description_bytes), name->shown), name)}};
  } catch (const InputError& error) {
    return {.problems = {error.in(name)}};
  }
}

/// The inner package's first reading takes `passing`, the bytes that are just going by. Another would mean unpacking
/// the outer one again, so all but the few largest are kept in memory instead.
Reopen inner_package(const Package& outer, const unity::Guid& guid, ByteSource*& passing) {
  constexpr std::uint64_t largest_kept = std::uint64_t{32} << 20U;
  if (passing->size().value_or(limits::package_bytes) <= largest_kept) {
    return [kept = read_all(*passing, largest_kept)](const auto& read) {
      MemorySource bytes(kept);
      read(bytes);
    };
  }
  return [&outer, guid, &passing](const auto& read) {
    if (ByteSource* first = std::exchange(passing, nullptr)) return read(*first);
    outer.reread([&](const unity::Guid& other, ByteSource& bytes) {
      if (other == guid) read(bytes);
    });
  };
}

}  // namespace

Loaded load_package(const Reopen& reopen, const FileRef& name, const PackageOptions& options, std::size_t depth) {
  Loaded loaded;
  try {
    if (depth > limits::package_nesting)
      throw InputError("This package lies inside more packages than the limit of 4.",
                       "Import the outer ones in Unity.");
    Package package(reopen, name, options.project);
    Holdings holdings;
    loaded = load_assets(package, options, holdings);
    // Descriptions and inner packages are rare, and share a second pass.
    std::unordered_map<unity::Guid, const Package::Member*, unity::IdHash> later;
    for (const Package::Member* member : members_of(package, InputKind::description)) later[member->guid] = member;
    if (holdings.checks_packages()) {
      for (const Package::Member* member : members_of(package, InputKind::package)) later[member->guid] = member;
    }
    const auto load_later = [&](const unity::Guid& guid, ByteSource& bytes) {
      if (!later.contains(guid)) return;
      const FileRef& inner = later[guid]->file->name;
      ByteSource* passing = &bytes;
      absorb(loaded, kind_in_folder(inner->shown) == InputKind::description
                         ? load_description(bytes, inner)
                         : load_package(inner_package(package, guid, passing), inner, options, depth + 1));
    };
    if (!later.empty()) package.reread(load_later);
  } catch (const InputError& error) {
    loaded.problems.push_back(error.in(name));
  }
  for (Avatar& avatar : loaded.avatars) {
    if (avatar.product.empty()) avatar.product = name->shown;
  }
  return loaded;
}

}  // namespace aaslint
