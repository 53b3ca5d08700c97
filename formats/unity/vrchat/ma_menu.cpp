#include "formats/unity/vrchat/parts_reader.hpp"

namespace aaslint::unity::components {
namespace {

/// The object that a slot names, or else the component's own.
vrchat::Index named_or_own(const Value& slot, const Placed& component, PartsReader& reader) {
  const vrchat::Index named = reader.object(slot.object());
  return named != vrchat::none ? named : reader.object(component);
}

}  // namespace

void read_menu_item(const Placed& component, PartsReader& reader) {
  const Value saved = component["Control"];
  vrchat::MenuItem item{.object = reader.object(component),
                        .control = PartsReader::control(saved),
                        .synced = component["isSynced"].flag(true),
                        .is_default = component["isDefault"].flag(),
                        .automatic_value = component["automaticValue"].flag()};
  const std::string& label = component["label"].text();
  item.control.name = label.empty() ? component.object().name : label;
  item.control.where = component.where();
  if (saved["type"].integer() == static_cast<int>(vrchat::Control::Type::submenu)) {
    if (component["MenuSource"].integer() == 1) {
      item.children_of = named_or_own(component["menuSource_otherObjectChildren"], component, reader);
    } else {
      item.control.submenu = reader.menu(origin_of(saved["subMenu"]));
    }
  }
  reader.parts.modular_avatar.items.push_back(std::move(item));
}

void read_menu_group(const Placed& component, PartsReader& reader) {
  reader.parts.modular_avatar.groups.push_back(
      {reader.object(component), named_or_own(component["targetObject"], component, reader)});
}

void read_menu_installer(const Placed& component, PartsReader& reader) {
  reader.parts.modular_avatar.installers.push_back(
      {reader.object(component), reader.menu(origin_of(component["menuToAppend"])),
       reader.menu(origin_of(component["installTargetMenu"])), component.enabled(), component.where()});
}

void read_install_target(const Placed& component, PartsReader& reader) {
  const Placed* installer = reader.scope.component(component["installer"]);
  reader.parts.modular_avatar.install_targets.push_back(
      {reader.object(component), installer != nullptr ? reader.object(*installer) : vrchat::none});
}

const ComponentType ma_menu_item{
    .name = "MA Menu Item",
    .scripts = {{"3b29d45007c5493d926d2cd45a489529"_guid}},
    .telltales = {"MenuSource", "Control"},
    .fields =
        "Control{name type parameter{name} value subMenu subParameters{name} labels{name}} MenuSource "
        "menuSource_otherObjectChildren isSynced isDefault automaticValue label",
    .roots = Roots::add_on,
    .needs_order = true,
    .expect_whole = [](const Document& saved, const Property&) { saved.expect_if_last("MenuSource"); },
};

const ComponentType ma_menu_group{
    .name = "MA Menu Group",
    .scripts = {{"97e46a47dd8a425eb4ce9411defe313d"_guid}},
    .fields = "targetObject",
    .roots = Roots::add_on,
};

const ComponentType ma_menu_installer{
    .name = "MA Menu Installer",
    .scripts = {{"7ef83cb0c23d4d7c9d41021e544a1978"_guid}},
    .telltales = {"menuToAppend", "installTargetMenu"},
    .fields = "menuToAppend installTargetMenu",
    .roots = Roots::add_on,
    .needs_order = true,
    .expect_whole = [](const Document& saved, const Property&) { saved.expect_if_last("installTargetMenu"); },
};

const ComponentType ma_install_target{
    .name = "MA Menu Install Target",
    .scripts = {{"1fad1419b52a42ae89b0df52eb861e47"_guid}},
    .fields = "installer",
    .roots = Roots::add_on,
};

}  // namespace aaslint::unity::components
