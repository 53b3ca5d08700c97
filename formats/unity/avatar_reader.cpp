#include "formats/unity/avatar_reader.hpp"

#include <tsl/robin_map.h>

#include <algorithm>

#include "core/advice/editing.hpp"
#include "formats/system/paths.hpp"
#include "formats/unity/components/list.hpp"
#include "formats/unity/components/scope.hpp"
#include "formats/unity/scene/order.hpp"
#include "formats/unity/vrchat/parts.hpp"

namespace aaslint::unity {
namespace {

/// An avatar's components, before they are read.
struct Rooted {
  const Placed* root_component = nullptr;
  const SceneNode* root = nullptr;
  std::vector<const Placed*> parts;
  std::vector<const Placed*> editor_only_parts;

  void add(const Placed& part, bool editor_only) { (editor_only ? editor_only_parts : parts).push_back(&part); }
};

Roots roots_of(const Placed& placed) {
  return placed.component.type != nullptr ? placed.component.type->roots : Roots::nothing;
}

std::vector<Rooted> find_roots(const Expansion& expansion, const AssetFile& file) {
  Roots best = Roots::nothing;
  for (const Placed& placed : expansion.components) best = std::min(best, roots_of(placed));
  std::vector<Rooted> avatars;
  if (best == Roots::nothing || (best == Roots::add_on && paths::extension(file.name->shown) != ".prefab"))
    return avatars;
  for (const Placed& placed : expansion.components) {
    if (roots_of(placed) != best) continue;
    if (best == Roots::add_on) return {{&placed, &placed.lineage.back()}};
    avatars.push_back({&placed, &placed.object()});
  }
  return avatars;
}

/// A file is checked for its ChilloutVR avatars alone, but a VRChat avatar beside them may use the same controllers.
void add_vrchat_roots(const Expansion& expansion, std::vector<Rooted>& avatars) {
  tsl::robin_set<std::uint64_t> taken;
  for (const Rooted& avatar : avatars) taken.insert(avatar.root->identity);
  for (const Placed& placed : expansion.components) {
    if (roots_of(placed) == Roots::vrchat_avatar && taken.insert(placed.object().identity).second)
      avatars.push_back({&placed, &placed.object()});
  }
}

/// Gives each avatar its parts, and returns the components that belong to none.
std::vector<const Placed*> share_out(const Expansion& expansion, std::vector<Rooted>& avatars) {
  tsl::robin_map<std::uint64_t, std::vector<Rooted*>> on_object;
  tsl::robin_map<FileId, Rooted*, IdHash> by_component;
  for (Rooted& avatar : avatars) {
    on_object[avatar.root->identity].push_back(&avatar);
    by_component.emplace(avatar.root_component->component.id, &avatar);
  }
  std::vector<const Placed*> strays;
  for (const Placed& placed : expansion.components) {
    if (const ComponentType* type = placed.component.type; type != nullptr && !type->names_avatar.empty()) {
      if (const auto named = by_component.find(placed[type->names_avatar].component_id());
          named != by_component.end()) {
        named->second->parts.push_back(&placed);
        continue;
      }
      // It is for another avatar. With an empty slot it counts where it lies.
      if (!placed[type->names_avatar].reference().is_null()) continue;
    }
    bool shared = false;
    bool dropped = false;
    for (const SceneNode& node : placed.lineage) {
      if (const auto holders = on_object.find(node.identity); holders != on_object.end()) {
        for (Rooted* avatar : holders->second) avatar->add(placed, dropped);
        shared = shared || !dropped;
      }
      // Upload drops such an object with all below it.
      dropped = dropped || node.editor_only;
    }
    if (!shared) strays.push_back(&placed);
  }
  return strays;
}

void read_part(const Placed& part, AvatarScope& scope) {
  for (const Sighting& twin : part.twins) scope.note_twin(twin);
  switch (part.gap) {
    case Placed::Gap::absent_prefab: return scope.cannot_see(BlindSpot::Kind::absent_prefab, part);
    case Placed::Gap::unreadable_prefab: return scope.report(part.problem_here());
    case Placed::Gap::none:
      if (const auto read = part.component.type->read) scope.guarded([&] { read(part, scope); });
  }
}

bool writes_parameters(const Placed& placed) {
  return placed.component.type != nullptr && placed.component.type->writes_parameters;
}

std::vector<FileRef> sources_of(const Rooted& rooted) {
  std::vector<FileRef> files;
  tsl::robin_set<const void*, IdHash> seen;
  for (const Placed* part : rooted.parts) {
    if (part != rooted.root_component && !writes_parameters(*part)) continue;
    for (const Placed::Hop& hop : part->route) {
      const AssetFile& file = hop.hierarchy->file();
      if (hop.gives_fields && seen.insert(&file).second) files.push_back(file.name);
    }
  }
  return files;
}

/// It may aim at an Animator that runs some avatar's controller. Nothing else about it matters.
void read_stray_writer(const Placed& writer, Surroundings& surroundings) {
  Avatar nobody;
  AvatarScope scope(nobody, writer, 0, {}, surroundings);
  read_part(writer, scope);
}

void read_other_controllers(AvatarScope& scope) {
  Avatar& avatar = scope.avatar;
  const Placed& root = scope.root_component();
  if (!root.is(components::cvr_avatar)) return;
  if (runs_generated(avatar)) {
    const Value slot = root["avatarSettings"]["baseController"];
    if (scope.animators.idle(origin_of(slot))) avatar.base = scope.animators.behind(origin_of(slot));
  }
  for (const Placed* part : scope.parts()) {
    if (!part->is(components::unity_animator) || scope.is_root(part->lineage)) continue;
    if (const Value slot = (*part)["m_Controller"]; !slot.reference().is_null())
      avatar.other_animators.push_back(scope.animators.behind(origin_of(slot)));
  }
}

Avatar read_avatar(Rooted& rooted, const AssetFile& file, Surroundings& surroundings, const Inspect& inspect) {
  const auto needs_order = [](const Placed* part) {
    return part->component.type != nullptr && part->component.type->needs_order;
  };
  if (std::ranges::any_of(rooted.parts, needs_order)) sort_in_hierarchy_order(rooted.parts);
  const Placed& root = *rooted.root_component;
  Avatar avatar{std::string(rooted.root->name), {file.name, root.outer_line}};
  avatar.id = std::to_string(rooted.root->object);
  if (roots_of(root) == Roots::vrchat_avatar) avatar.kind = AvatarKind::vrchat_avatar;
  if (roots_of(root) == Roots::add_on) avatar.kind = AvatarKind::add_on;
  avatar.sources = sources_of(rooted);
  AvatarScope scope(avatar, root, rooted.root->identity, rooted.parts, surroundings);
  const bool root_goes_first = root.component.is_avatar();
  if (root_goes_first) read_part(root, scope);
  for (const Placed* part : rooted.parts) {
    if (part != &root || !root_goes_first) read_part(*part, scope);
  }
  read_vrchat_parts(scope);
  if (surroundings.for_household) scope.guarded([&] { read_other_controllers(scope); });
  scope.editor_only_parts = rooted.editor_only_parts;
  if (inspect) inspect(scope);
  return avatar;
}

}  // namespace

AvatarReader::AvatarReader(AssetStore& store)
    : store_(store), animators_(store), expander_(store, known_components()) {}

Loaded AvatarReader::avatars_in(const AssetFile& file, bool named_prefab) {
  return read(file, named_prefab, false, {});
}

Loaded AvatarReader::neighbours_in(const AssetFile& file, const Inspect& inspect) {
  return read(file, false, true, inspect);
}

Loaded AvatarReader::read(const AssetFile& file, bool named_prefab, bool for_household, const Inspect& inspect) {
  try {
    const Expansion expansion = expander_.expand(file);
    std::vector<Rooted> avatars = find_roots(expansion, file);
    if (for_household) add_vrchat_roots(expansion, avatars);
    Surroundings surroundings{animators_, store_, for_household};
    for (const Placed& placed : expansion.components) {
      if (placed.is(components::unity_animator)) surroundings.animator_on[placed.object().identity] = &placed;
    }
    Loaded loaded;
    for (const Placed* stray : share_out(expansion, avatars)) {
      const bool absent_base =
          stray->gap == Placed::Gap::absent_prefab && named_prefab && stray->lineage.size() == 1 && avatars.empty();
      if (stray->gap == Placed::Gap::unreadable_prefab || absent_base) loaded.problems.push_back(stray->problem_here());
      if (writes_parameters(*stray)) read_stray_writer(*stray, surroundings);
    }
    for (Rooted& avatar : avatars) loaded.avatars.push_back(read_avatar(avatar, file, surroundings, inspect));
    loaded.foreign_uses = std::move(surroundings.foreign_uses);
    return loaded;
  } catch (const InputError& error) {
    return {.problems = {error.in(file.name)}};
  }
}

Avatar AvatarReader::controller(const AssetFile& file) {
  return {std::string(paths::stem(file.name->shown)),
          {file.name},
          animators_.of_file(file),
          {},
          true,
          AvatarKind::controller};
}

}  // namespace aaslint::unity
