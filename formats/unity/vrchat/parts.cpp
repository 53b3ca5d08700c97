#include "formats/unity/vrchat/parts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "formats/unity/vrchat/parts_reader.hpp"

namespace aaslint::unity {
namespace {

enum class Maker : std::uint8_t { vrchat, vrc3cvr, modular_avatar, vrcfury };

struct PartType {
  const ComponentType* type;
  Maker maker;
  void (*read)(const Placed&, PartsReader&);
};

const PartType* part_type_of(const Placed& component) {
  using namespace components;
  static constexpr auto types = std::to_array<PartType>({
      {&vrchat_descriptor, Maker::vrchat, read_descriptor},
      {&vrchat_receiver, Maker::vrchat, read_contact},
      {&vrchat_sender, Maker::vrchat, read_contact},
      {&vrc3cvr, Maker::vrc3cvr, read_vrc3cvr},
      {&ma_merge_animator, Maker::modular_avatar, read_merge_animator},
      {&ma_merge_blend_tree, Maker::modular_avatar, read_merge_blend_tree},
      {&ma_parameters, Maker::modular_avatar, read_parameter_rows},
      {&ma_menu_item, Maker::modular_avatar, read_menu_item},
      {&ma_menu_group, Maker::modular_avatar, read_menu_group},
      {&ma_menu_installer, Maker::modular_avatar, read_menu_installer},
      {&ma_install_target, Maker::modular_avatar, read_install_target},
      {&ma_reaction, Maker::modular_avatar, read_reaction},
      {&ma_mesh_reaction, Maker::modular_avatar, read_reaction},
      {&ma_platform_filter, Maker::modular_avatar, nullptr},
      {&ma_other, Maker::modular_avatar, nullptr},
      {&vrcfury, Maker::vrcfury, read_vrcfury},
      {&vrcfury_plug, Maker::vrcfury, read_haptics},
      {&vrcfury_socket, Maker::vrcfury, read_haptics},
  });
  const auto* found = std::ranges::find(types, component.component.type, &PartType::type);
  return found == types.end() ? nullptr : found;
}

/// The objects that Modular Avatar's platform filters delete from a VRChat build, by identity.
tsl::robin_set<std::uint64_t> filtered_out(PartsReader& reader) {
  tsl::robin_set<std::uint64_t> excluded;
  tsl::robin_map<std::uint64_t, bool> included;
  for (const Placed* filter : reader.scope.parts()) {
    if (!filter->is(components::ma_platform_filter)) continue;
    reader.guarded([&] {
      const bool names_vrchat = (*filter)["m_platform"].text() == "nadena.dev.ndmf.vrchat.avatar3";
      if (!(*filter)["m_excludePlatform"].flag(true)) {
        included[filter->object().identity] |= names_vrchat;
      } else if (names_vrchat) {
        excluded.insert(filter->object().identity);
      }
    });
  }
  for (const auto& [object, names_vrchat] : included) {
    if (!names_vrchat) excluded.insert(object);
  }
  return excluded;
}

void read_versions(PartsReader& reader) {
  using Tool = vrchat::ToolVersion::Tool;
  for (const auto& [tool, package] : {std::pair{Tool::modular_avatar, "nadena.dev.modular-avatar"},
                                      {Tool::vrcfury, "com.vrcfury.vrcfury"},
                                      {Tool::vrc3cvr, "vrc3cvr"}}) {
    const std::optional<std::string> version = reader.scope.store.package_version(package);
    if (version) reader.parts.versions.push_back({tool, *version});
    if (version && tool == Tool::modular_avatar) reader.parts.modular_avatar.installed = true;
  }
}

/// Modular Avatar takes types from the Animators that it leaves on the avatar. It skips one with no controller.
void read_other_animators(std::span<const Placed* const> all, PartsReader& reader) {
  tsl::robin_set<std::uint64_t> deleted;
  for (const Placed* part : all) {
    if (part->is(components::ma_merge_animator) && (*part)["deleteAttachedAnimator"].flag())
      deleted.insert(part->object().identity);
  }
  for (const Placed* part : all) {
    if (!part->is(components::unity_animator) || deleted.contains(part->object().identity)) continue;
    if (const Value slot = (*part)["m_Controller"]; !slot.reference().is_null())
      reader.parts.other_animators.push_back(reader.scope.controller_for_tool(origin_of(slot)));
  }
}

void note_plugins(std::span<const Placed* const> all, PartsReader& reader) {
  for (const Placed* part : all) {
    if (!part->is(components::unknown_script)) continue;
    const std::string& plugin = reader.scope.store.script((*part)["m_Script"].reference().guid).ndmf_plugin;
    if (!plugin.empty()) reader.cannot_bound(fmt::format("the NDMF plugin {} may add anything", plugin), *part);
  }
}

}  // namespace

void read_vrchat_parts(AvatarScope& scope) {
  if (std::ranges::none_of(scope.parts(), [](const Placed* part) { return part_type_of(*part) != nullptr; })) return;
  PartsReader reader(scope);
  const tsl::robin_set<std::uint64_t> dropped = filtered_out(reader);
  const auto is_dropped = [&](const SceneNode& node) { return dropped.contains(node.identity); };
  std::vector<const Placed*> kept;
  for (const Placed* part : scope.parts()) {
    const PartType* type = part_type_of(*part);
    if (type != nullptr && type->maker == Maker::modular_avatar) reader.parts.modular_avatar.installed = true;
    if (std::ranges::any_of(scope.below_root(part->lineage), is_dropped)) continue;
    kept.push_back(part);
    // Objects are numbered in hierarchy order, before any reference can name one early.
    if (type != nullptr) reader.object(*part);
  }
  for (const Placed* part : kept) {
    const PartType* type = part_type_of(*part);
    if (type == nullptr) continue;
    if (type->maker == Maker::vrcfury) reader.parts.has_fury = true;
    if (type->read != nullptr) reader.guarded([&] { type->read(*part, reader); });
  }
  reader.read_menus();
  read_versions(reader);
  if (reader.parts.modular_avatar.installed) reader.guarded([&] { read_other_animators(kept, reader); });
  note_plugins(kept, reader);
  scope.avatar.vrchat_parts = std::make_shared<const vrchat::Parts>(std::move(reader.parts));
}

}  // namespace aaslint::unity
