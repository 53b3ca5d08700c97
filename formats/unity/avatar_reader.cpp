#include "formats/unity/avatar_reader.hpp"

#include <tsl/robin_map.h>

#include <algorithm>
#include <array>

#include "core/text/number.hpp"
#include "formats/damage.hpp"
#include "formats/system/paths.hpp"
#include "formats/unity/scene/writers.hpp"

namespace aaslint::unity {
namespace {

MenuEntry read_menu_entry(const Placed& avatar, const Property& item) {
  static constexpr std::array<std::string_view, menu_type_names.size()> blocks{
      "toggleSettings",    "dropDownSettings",    "materialColorSettings", "sliderSettings",      "joystick2DSetting",
      "joystick3DSetting", "inputSingleSettings", "inputVector2Settings",  "inputVector3Settings"};
  const Property& type = item["type"];
  const Property& machine_name = item["machineName"];
  const double type_number = number_of(avatar, type);
  if (!(type_number >= 0 && type_number < blocks.size())) {
    throw InputError("A menu control has a type that aaslint does not know: " + type.text + '.',
                     "Pick its type again in Advanced Settings. If a newer CCK added the type, update aaslint.",
                     avatar.where(type));
  }
  MenuEntry entry{item["name"].text, machine_name.text, static_cast<MenuType>(static_cast<int>(type_number))};
  // The names that a control writes follow from these two, so it is at whichever a variant set last.
  const Property& named = machine_name.line != 0 ? machine_name : item;
  entry.where = avatar.where(avatar.hop_of(type) > avatar.hop_of(named) ? type : named);

  const Property& block = item[blocks.at(static_cast<std::size_t>(entry.type))];
  const Property& given = block["defaultValue"];
  std::array<double, 3>& defaults = entry.defaults.emplace();
  std::size_t slot = 0;
  for (const std::string_view suffix : suffixes_of(entry.type))
    defaults.at(slot++) = number_of(avatar, suffix.empty() ? given : given[suffix.substr(1)]);
  if (entry.type == MenuType::dropdown) {
    std::vector<std::string>& options = entry.options.emplace();
    for (const Property& option : block["options"].children) options.push_back(option["name"].text);
  }
  return entry;
}

Origin origin_of(const Placed& placed, const Property& property) {
  return {&placed.file_of(property), {property.reference, placed.where(property).line}};
}

template <class Item, class Same>
void add_unless_known(std::vector<Item>& items, const Item& item, Same same) {
  if (std::ranges::none_of(items, [&](const Item& known) { return same(known, item); })) items.push_back(item);
}

/// Notes what a component that lies under the avatar means for it.
void attach(const Placed& placed, std::uint64_t root, Avatar& avatar) {
  const auto note = [&](BlindSpot::Kind kind) {
    avatar.blind_spots.push_back(
        {kind, std::string(placed.component.tool), std::string(placed.lineage.front().name), placed.where({})});
  };
  for (const Sighting& twin : placed.twins) {
    add_unless_known(avatar.twin_assets, twin,
                     [](const Sighting& one, const Sighting& other) { return one.name == other.name; });
  }
  switch (placed.component.kind) {
    case ComponentKind::avatar: return;
    case ComponentKind::upload_tool: return note(BlindSpot::Kind::upload_tool);
    case ComponentKind::lua: return note(BlindSpot::Kind::script);
    case ComponentKind::absent_prefab: return note(BlindSpot::Kind::absent_prefab);
    case ComponentKind::unreadable_prefab:
      return add_unless_known(avatar.problems, *placed.problem,
                              [](const Problem& one, const Problem& other) { return one.same_as(other); });
    case ComponentKind::asset_info: {
      const std::string& version = (*placed.component.properties)["cckVersion"].text;
      avatar.cck_major_version = parse_number<int>(std::string_view(version).substr(0, version.find('.'))).value_or(0);
      return;
    }
    default: return add_component_uses(placed, root, avatar.component_uses);
  }
}

/// A fault in one component leaves its avatar incomplete, and the others whole.
template <class Read>
void guarded(Avatar& avatar, Read read) {
  try {
    read();
  } catch (const InputError& error) {
    avatar.problems.push_back(error.in(avatar.where.file));
  }
}

}  // namespace

void AvatarReader::read_avatar(const Placed& placed, Avatar& avatar) {
  const Property& fields = *placed.component.properties;
  const Property& settings = fields["avatarSettings"];
  avatar.animator = animators_.behind(origin_of(placed, fields["overrides"]));
  avatar.overrides_where = placed.where(fields["overrides"]);
  avatar.advanced_settings = number_of(placed, fields["avatarUsesAdvancedSettings"]) != 0;
  avatar.advanced_settings_where = placed.where(fields["avatarUsesAdvancedSettings"]);
  avatar.menu.reserve(settings["settings"].children.size());
  for (const Property& item : settings["settings"].children)
    guarded(avatar, [&] { avatar.menu.push_back(read_menu_entry(placed, item)); });
  for (const std::string_view slot : {"animator", "baseController"}) {
    if (auto idle = avatar.menu.empty() ? std::nullopt : animators_.idle(origin_of(placed, settings[slot]))) {
      idle->generated = slot == "animator";
      avatar.idle_controllers.push_back(std::move(*idle));
    }
  }
}

Loaded AvatarReader::avatars_in(const AssetFile& file, bool named_prefab) {
  Loaded loaded;
  Expansion expansion;
  try {
    expansion = expander_.expand(file);
  } catch (const InputError& error) {
    return {.problems = {error.in(file.name)}};
  }
  tsl::robin_map<std::uint64_t, std::vector<std::size_t>> avatars_on;
  for (const Placed& placed : expansion.components) {
    if (!is_avatar(placed)) continue;
    avatars_on[placed.lineage.front().identity].push_back(loaded.avatars.size());
    Avatar& avatar =
        loaded.avatars.emplace_back(Avatar{std::string(placed.lineage.front().name), {file.name, placed.outer_line}});
    guarded(avatar, [&] { read_avatar(placed, avatar); });
  }
  for (const Placed& placed : expansion.components) {
    bool accounted_for = false;
    for (const SceneNode& node : placed.lineage) {
      if (const auto holders = avatars_on.find(node.identity); holders != avatars_on.end()) {
        for (const std::size_t index : holders->second)
          guarded(loaded.avatars[index], [&] { attach(placed, node.identity, loaded.avatars[index]); });
        accounted_for = true;
      }
      // Upload drops such an object with all below it.
      if (node.editor_only) break;
    }
    const ComponentKind kind = placed.component.kind;
    const bool absent_base =
        kind == ComponentKind::absent_prefab && named_prefab && placed.lineage.size() == 1 && loaded.avatars.empty();
    if (!accounted_for && (kind == ComponentKind::unreadable_prefab || absent_base))
      loaded.problems.push_back(*placed.problem);
  }
  return loaded;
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
