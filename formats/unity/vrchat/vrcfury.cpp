#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/text/number.hpp"
#include "formats/damage.hpp"
#include "formats/unity/vrchat/parts_reader.hpp"

namespace aaslint::unity::components {
namespace {

constexpr FileId main_controller_id = 9100000;
constexpr FileId main_script_id = 11400000;

/// VRCFury keeps an asset three ways: as a reference, as `GUID[:FILEID]|PATH`, and in its oldest files as two keys.
Origin asset_in(const Value& wrapper, FileId main_id) {
  if (!wrapper["objRef"].reference().is_null()) return origin_of(wrapper["objRef"]);
  const bool has_id = Guid::parse(std::string_view(wrapper["id"].text()).substr(0, 32)).has_value();
  const Value source = wrapper[has_id ? "id" : "guid"];
  const std::string_view key = std::string_view(source.text()).substr(0, source.text().find('|'));
  Origin origin = origin_of(source);
  if (const auto guid = Guid::parse(key.substr(0, 32))) {
    const std::string_view id = has_id ? key.substr(std::min<std::size_t>(33, key.size())) : wrapper["fileID"].text();
    const FileId given = parse_number<FileId>(id).value_or(0);
    origin.link.target = {*guid, given != 0 ? given : main_id};
  }
  return origin;
}

vrchat::FullController read_full_controller(const Value& saved, PartsReader& reader) {
  vrchat::FullController full{.unlisted_are_global = saved["allNonsyncedAreGlobal"].flag(),
                              .toggle_parameter = saved["toggleParam"].text()};
  // Old files have one of each directly on the feature, under the keys that a list's items have now.
  const auto each = [&](std::string_view list, auto read) {
    for (const Value& item : saved[list].items()) reader.guarded([&] { read(item, "prefix"); });
    reader.guarded([&] { read(saved, "submenu"); });
  };
  each("controllers", [&](const Value& item, std::string_view /*folder*/) {
    vrchat::Slot slot =
        reader.slot(asset_in(item["controller"], main_controller_id), item["type"], vrchat::LayerType::fx);
    if (slot.controller) full.controllers.push_back(std::move(slot));
  });
  each("prms", [&](const Value& item, std::string_view /*folder*/) {
    if (const auto rows = reader.parameter_list(asset_in(item["parameters"], main_script_id)))
      full.parameters.insert(full.parameters.end(), rows->begin(), rows->end());
  });
  each("menus", [&](const Value& item, std::string_view folder) {
    full.menus.push_back({reader.menu(asset_in(item["menu"], main_script_id)), item[folder].text()});
  });
  for (const Value& name : saved["globalParams"].items()) full.global_names.push_back(name.text());
  return full;
}

vrchat::FuryToggle read_fury_toggle(const Value& saved) {
  using Type = vrchat::Control::Type;
  vrchat::FuryToggle toggle{saved["name"].text(), saved["useGlobalParam"].flag() ? saved["globalParam"].text() : ""};
  if (saved["holdButton"].flag()) toggle.type = Type::button;
  if (saved["slider"].flag()) toggle.type = Type::radial;
  toggle.default_value = saved[toggle.type == Type::radial ? "defaultSliderValue" : "defaultOn"].number();
  for (const std::string_view key :
       {"hasTransition", "hasExitTime", "securityEnabled", "enableExclusiveTag", "enableDriveGlobalParam"})
    toggle.is_plain = toggle.is_plain && !saved[key].flag();
  for (std::string_view names = saved["driveGlobalParam"].text();
       saved["enableDriveGlobalParam"].flag() && !names.empty();) {
    if (const std::string_view name = trimmed(take_word(names, ",")); !name.empty())
      toggle.driven_names.emplace_back(name);
  }
  return toggle;
}

vrchat::FuryToggle hidden_switch(std::string name) {
  return {.path = std::move(name), .is_plain = false, .in_menu = false};
}

/// The synced names that a feature other than a full controller makes.
std::vector<vrchat::FuryToggle> toggles_of(const Value& feature) {
  const std::string& kind = feature.text();
  std::vector<vrchat::FuryToggle> toggles;
  if (kind == "Toggle") toggles.push_back(read_fury_toggle(feature));
  if (kind == "SecurityLock" || kind == "Blinking") toggles.push_back(hidden_switch(kind));
  if (kind == "Modes") {
    for (std::size_t mode = 1, count = feature["modes"].items().size(); mode <= count; ++mode)
      toggles.push_back({.path = fmt::format("{}/Mode {}", feature["name"].text(), mode), .is_plain = false});
  }
  if (kind == "Puppet") {
    for (const std::string_view axis : {"x", "y"}) {
      if (std::ranges::any_of(feature["stops"].items(), [&](const Value& stop) { return stop[axis].flag(); }))
        toggles.push_back(
            {.path = fmt::format("{}_{}", feature["name"].text(), axis), .type = vrchat::Control::Type::radial});
    }
  }
  if (kind == "GestureDriver") {
    for (const Value& gesture : feature["gestures"].items()) {
      if (gesture["enableLockMenuItem"].flag())
        toggles.push_back({.path = gesture["lockMenuItem"].text(), .is_plain = false});
    }
  }
  return toggles;
}

void read_feature(const Value& feature, const Placed& component, PartsReader& reader) {
  static constexpr auto not_modelled =
      std::to_array<std::string_view>({"Toes", "Breathing", "AvatarScale", "SenkyGestureDriver", "ZawooIntegration"});
  const auto add = [&](auto content) {
    reader.parts.fury.push_back({reader.object(component), std::move(content), component.where()});
  };
  const std::string& kind = feature.text();
  if (kind == "FullController") add(read_full_controller(feature, reader));
  if (kind == "DirectTreeOptimizer") add(vrchat::DirectTreeOptimizer{});
  std::ranges::for_each(toggles_of(feature), add);
  if (std::ranges::find(not_modelled, kind) != not_modelled.end())
    reader.cannot_bound(fmt::format("VRCFury's {} feature adds parameters of its own", kind), component);
}

}  // namespace

void read_vrcfury(const Placed& component, PartsReader& reader) {
  std::vector<Value> pointers = component["config"]["features"].items();
  pointers.push_back(component["content"]);
  for (const Value& pointer : pointers) {
    if (const std::optional<Value> feature = pointer.managed()) {
      read_feature(*feature, component, reader);
    } else if (parse_number<FileId>(pointer.text()).value_or(-1) >= 0) {
      throw InputError(
          damaged("a VRCFury feature's settings are missing", pointer.where().line).in(pointer.file().name));
    }
  }
}

void read_haptics(const Placed& component, PartsReader& reader) {
  reader.cannot_bound("VRCFury's haptics add toggles and contacts of their own", component);
}

const ComponentType vrcfury{
    .name = "VRCFury",
    .scripts = {{"d9e94e501a2d4c95bff3d5601013d923"_guid}},
    .fields = "content@ config{features@}",
    .classes =
        "FullController{controllers{controller{objRef id guid fileID} type} menus{menu{objRef id guid fileID} prefix} "
        "prms{parameters{objRef id guid fileID}} globalParams allNonsyncedAreGlobal toggleParam "
        "controller{objRef id guid fileID} type menu{objRef id guid fileID} submenu parameters{objRef id guid fileID}} "
        "Toggle{name slider holdButton defaultOn defaultSliderValue useGlobalParam globalParam hasTransition "
        "hasExitTime securityEnabled enableExclusiveTag enableDriveGlobalParam driveGlobalParam} "
        "Modes{name modes{state}} Puppet{name stops{x y}} GestureDriver{gestures{enableLockMenuItem lockMenuItem}}",
    .roots = Roots::add_on,
    .needs_order = true,
};

const ComponentType vrcfury_plug{
    .name = "VRCFury plug",
    .telltales = {"autoRadius", "autoLength"},
    .roots = Roots::add_on,
};

const ComponentType vrcfury_socket{
    .name = "VRCFury socket",
    .telltales = {"addLight", "enableHandTouchZone2"},
    .roots = Roots::add_on,
};

}  // namespace aaslint::unity::components
