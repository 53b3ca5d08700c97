#include "core/build/modular_names.hpp"

#include <fmt/format.h>
#include <sha2.h>

#include <array>

#include "core/build/steps.hpp"
#include "core/text/name_map.hpp"

namespace aaslint::build {
namespace {

/// Objects with one path would get one name, so the later ones are numbered.
class InternalNames {
 public:
  std::string of(const vrchat::ParameterRow& row, const std::string& path) {
    std::string name = private_name(row.name, path);
    Holder& holder = holders_.try_emplace(name, Holder{row.object}).first.value();
    if (holder.object != row.object) holder = {row.object, holder.namesakes + 1};
    return holder.namesakes == 0 ? name : fmt::format("{}${}.{}", row.name, name, holder.namesakes - 1);
  }

 private:
  struct Holder {
    Index object = none;
    int namesakes = 0;
  };
  NameMap<Holder, std::string> holders_;
};

/// What a PhysBone or a raycast appends to its prefix.
constexpr std::array<std::string_view, 8> prefix_suffixes{"_IsGrabbed", "_IsPosed", "_Angle", "_Stretch",
                                                          "_Squish",    "_Hit",     "_Ratio", "_Distance"};

}  // namespace

std::string private_name(std::string_view name, std::string_view path) {
  SHA2_CTX context;
  std::array<std::uint8_t, SHA256_DIGEST_LENGTH> digest{};
  SHA256Init(&context);
  SHA256Update(&context, reinterpret_cast<const std::uint8_t*>(path.data()), path.size());
  SHA256Final(digest.data(), &context);
  return fmt::format("{}${:02x}", name, fmt::join(std::span(digest).first(6), ""));
}

ModularNames::ModularNames(const vrchat::Parts& parts) : scope_of_(parts.objects.size(), none) {
  const std::vector<vrchat::ParameterRow>& rows = parts.modular_avatar.rows;
  const std::vector<Index> first_row = by_object(parts, rows);
  InternalNames internal;
  for (Index object = 0; object < parts.objects.size(); ++object) {
    if (const Index parent = parts.objects[object].parent; parent != none) scope_of_[object] = scope_of_[parent];
    if (first_row[object] == none) continue;
    scopes_.push_back({std::exchange(scope_of_[object], scopes_.size())});
    const std::string path = path_of(parts, object);
    for (Index i = first_row[object]; i < rows.size() && rows[i].object == object; ++i) {
      const vrchat::ParameterRow& row = rows[i];
      const std::string target = row.internal ? internal.of(row, path) : row.remap_to;
      if (target.empty()) continue;
      const auto map = [&](std::string_view suffix) {
        std::string final_name = at(object, std::string(target).append(suffix));
        scopes_.back().names[std::string(row.name).append(suffix)] = std::move(final_name);
      };
      if (!row.is_prefix) map("");
      for (const std::string_view suffix : std::span(prefix_suffixes).first(row.is_prefix ? prefix_suffixes.size() : 0))
        map(suffix);
    }
  }
}

const std::string& ModularNames::at(Index object, const std::string& name) const {
  for (Index scope = object == none ? none : scope_of_[object]; scope != none; scope = scopes_[scope].outer) {
    if (const auto found = scopes_[scope].names.find(name); found != scopes_[scope].names.end()) return found->second;
  }
  return name;
}

void modular_rename(Draft& draft) {
  draft.names = ModularNames(draft.parts);
  for (vrchat::Contact& contact : draft.contacts) contact.parameter = draft.names.at(contact.object, contact.parameter);
}

}  // namespace aaslint::build
