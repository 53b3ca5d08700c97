#include <array>
#include "formats/damage.hpp"
#include "formats/unity/components/list.hpp"
#include "formats/unity/components/name_field.hpp"
#include "formats/unity/components/scope.hpp"

namespace aaslint::unity::components {
namespace {

constexpr std::array<std::string_view, menu_type_names.size()> menu_blocks{
    "toggleSettings",    "dropDownSettings",    "materialColorSettings", "sliderSettings",      "joystick2DSetting",
    "joystick3DSetting", "inputSingleSettings", "inputVector2Settings",  "inputVector3Settings"};

void expect_whole_menu(const Document& document, const Property& avatar) {
  const Property& menu = avatar["avatarSettings"]["settings"];
  const bool ends_at_key =
      menu.line == document.fields.last_line() && document.fields["avatarSettings"]["settings"].source().empty();
  if (document.is_last && (menu.line == 0 || ends_at_key))
    throw cut_short("the CVRAvatar ends before its menu", document.fields.last_line());
  for (const Property& entry : menu.children) {
    if (entry["machineName"].line == 0) throw cut_short("a menu entry has no machineName", entry.line);
  }
}

MenuEntry read_menu_entry(const Value& item) {
  const Value type = item["type"];
  const Value machine_name = item["machineName"];
  const double type_number = type.number();
  if (!(type_number >= 0 && type_number < menu_blocks.size())) {
    throw InputError("A menu control has a type that aaslint does not know: " + type.text() + '.',
                     "Pick its type again in Advanced Settings. If a newer CCK added the type, update aaslint.",
                     type.where());
  }
  MenuEntry entry{item["name"].text(), machine_name.text(), static_cast<MenuType>(static_cast<int>(type_number))};
  // The names that a control writes follow from these two, so it is at whichever a variant set last.
  const Value& named = machine_name.present() ? machine_name : item;
  entry.where = (type.set_after(named) ? type : named).where();

  const Value block = item[menu_blocks.at(static_cast<std::size_t>(entry.type))];
  const Value given = block["defaultValue"];
  std::array<double, 3>& defaults = entry.defaults.emplace();
  std::size_t slot = 0;
  for (const std::string_view suffix : suffixes_of(entry.type))
    defaults.at(slot++) = (suffix.empty() ? given : given[suffix.substr(1)]).number();
  if (entry.type == MenuType::dropdown) {
    std::vector<std::string>& options = entry.options.emplace();
    for (const Value& option : block["options"].items()) options.push_back(option["name"].text());
  }
  return entry;
}

void read_cvr_avatar(const Placed& component, AvatarScope& scope) {
  if (&component != &scope.root_component()) return;
  Avatar& avatar = scope.avatar;
  const Value settings = component["avatarSettings"];
  avatar.animator = scope.animators.behind(origin_of(component["overrides"]));
  avatar.overrides_where = component["overrides"].where();
  avatar.advanced_settings = component["avatarUsesAdvancedSettings"].flag();
  avatar.advanced_settings_where = component["avatarUsesAdvancedSettings"].where();
  const std::vector<Value> items = settings["settings"].items();
  avatar.menu.reserve(items.size());
  for (const Value& item : items) scope.guarded([&] { avatar.menu.push_back(read_menu_entry(item)); });
  for (const std::string_view slot : {"animator", "baseController"}) {
    if (auto idle = scope.animators.idle(origin_of(settings[slot]))) {
      idle->generated = slot == "animator";
      avatar.idle_controllers.push_back(std::move(*idle));
    }
  }
  if (const Guid& guid = settings["overrides"].reference().guid; !guid.empty()) {
    if (const AssetFile* generated = scope.store.resolve(guid).file) avatar.generated_overrides = generated->name;
  }
}

std::vector<NameField> names_in_menu(const Placed& component, const AvatarScope& /*scope*/) {
  std::vector<NameField> fields;
  for (const Value& item : component["avatarSettings"]["settings"].items()) {
    const std::string entry = item_path("avatarSettings.settings", fields.size());
    const MenuEntry control = read_menu_entry(item);
    NameField& field = fields.emplace_back(NameField{
        .path = entry + ".machineName", .name = control.machine_name, .entry = entry, .control = control.type});
    // Create Controller makes every other control of Floats.
    if (control.type != MenuType::toggle && control.type != MenuType::dropdown) continue;
    field.type_path = fmt::format("{}.{}.usedType", entry, menu_blocks.at(static_cast<std::size_t>(control.type)));
    field.type_numbers = {"1", "2", control.type == MenuType::toggle ? "3" : "", ""};
  }
  return fields;
}

}  // namespace

std::map<std::string, Reference> controller_slots(const Placed& avatar) {
  std::map<std::string, Reference> slots{{attached_slot, avatar["overrides"].reference()}};
  for (const std::string key : {"baseController", "baseOverrideController", "animator", "overrides"})
    slots.emplace("avatarSettings." + key, avatar["avatarSettings"][key].reference());
  return slots;
}

const ComponentType cvr_avatar{
    .name = "CVR Avatar",
    .scripts = {{"e197bf28ecd22dd4ea1528dbc81dfe70"_guid}},
    .telltales = {"avatarUsesAdvancedSettings", "avatarSettings"},
    // Each menu entry stores all nine blocks, and most hold only zeros.
    .fields =
        "overrides avatarUsesAdvancedSettings avatarSettings{baseController baseOverrideController animator overrides "
        "settings{type name machineName toggleSettings?{defaultValue?} dropDownSettings?{defaultValue? options?{name}} "
        "materialColorSettings?{defaultValue?{r? g? b?}} sliderSettings?{defaultValue?} "
        "joystick2DSetting?{defaultValue?{x? y?}} joystick3DSetting?{defaultValue?{x? y? z?}} "
        "inputSingleSettings?{defaultValue?} inputVector2Settings?{defaultValue?{x? y?}} "
        "inputVector3Settings?{defaultValue?{x? y? z?}}}}",
    .roots = Roots::avatar,
    .own_paths =
        "overrides avatarSettings. avatarUsesAdvancedSettings viewPosition. voicePosition. voiceParent bodyMesh "
        "useEyeMovement useBlinkBlendshapes blinkBlendshape. useVisemeLipsync visemeBlendshapes. "
        "enableAdvancedTagging advancedTaggingList.",
    .menu_size = [](const Property& avatar) { return avatar["avatarSettings"]["settings"].children.size(); },
    .expect_whole = expect_whole_menu,
    .read = read_cvr_avatar,
    .names = names_in_menu,
};

}  // namespace aaslint::unity::components
