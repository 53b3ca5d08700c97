#include <algorithm>
#include <array>

#include "formats/unity/vrchat/parts_reader.hpp"

namespace aaslint::unity::components {

void read_vrc3cvr(const Placed& component, PartsReader& reader) {
  using vrchat::Converter;
  static constexpr auto switches = std::to_array<std::pair<std::string_view, bool Converter::*>>({
      {"autoBake", &Converter::auto_bake},
      {"convertLocomotionLayer", &Converter::converts_locomotion},
      {"convertAdditiveLayer", &Converter::converts_additive},
      {"convertGestureLayer", &Converter::converts_gesture},
      {"convertActionLayer", &Converter::converts_action},
      {"convertFXLayer", &Converter::converts_fx},
      {"convertSittingLayer", &Converter::converts_sitting},
      {"preserveParameterSyncState", &Converter::preserves_sync},
      {"adjustContactParameterSync", &Converter::syncs_contacts},
      {"feedGameStateParameters", &Converter::feeds_game_state},
      {"addActionMenuModAnnotations", &Converter::marks_buttons},
      {"convertVRCContactSendersAndReceivers", &Converter::converts_contacts},
      {"adjustToVrcMenuOrder", &Converter::keeps_menu_order},
      {"useHierarchicalMenuName", &Converter::full_labels},
      {"useHierarchicalDropdownMenuName", &Converter::full_option_names},
      {"splitIntMenuByHierarchy", &Converter::splits_int_menus},
  });
  AvatarScope& scope = reader.scope;
  const Value config = component["convertConfig"];
  // Each of the last three releases added one of these.
  const bool is_modelled = config["autoBake"].present() && config["convertSittingLayer"].present() &&
                           config["splitIntMenuByHierarchy"].present();
  const bool has_descriptor = std::ranges::any_of(
      scope.parts(), [&](const Placed* part) { return part->is(vrchat_descriptor) && scope.is_root(part->lineage); });
  if (!is_modelled || !has_descriptor || !scope.is_root(component.lineage)) {
    scope.cannot_see(BlindSpot::Kind::upload_tool, component);
    if (!is_modelled) scope.avatar.blind_spots.back().name = "a vrc3cvr older than 3.0.0-rc.4";
    return;
  }
  Converter& settings = reader.parts.converter.emplace();
  scope.avatar.kind = AvatarKind::avatar;
  for (const auto& [key, setting] : switches) settings.*setting = config[key].flag(settings.*setting);
}

const ComponentType vrc3cvr{
    .name = "vrc3cvr",
    .scripts = {{"2f1ec8d534ebe574a8466900e9c144a4"_guid}},
    .telltales = {"convertConfig", "convertConfig"},
    .fields =
        "convertConfig{autoBake convertLocomotionLayer convertAdditiveLayer convertGestureLayer convertActionLayer "
        "convertFXLayer convertSittingLayer preserveParameterSyncState adjustContactParameterSync "
        "feedGameStateParameters addActionMenuModAnnotations convertVRCContactSendersAndReceivers "
        "adjustToVrcMenuOrder useHierarchicalMenuName useHierarchicalDropdownMenuName splitIntMenuByHierarchy}",
};

}  // namespace aaslint::unity::components
