#include "formats/unity/vrchat/parts_reader.hpp"

#include <algorithm>
#include <array>

namespace aaslint::unity {
namespace {

/// The type of slot for which VRChat ships the controller with this GUID.
std::optional<vrchat::LayerType> default_controller_for(const Guid& guid) {
  using enum vrchat::LayerType;
  using Default = std::pair<Guid, vrchat::LayerType>;
  static constexpr auto defaults = std::to_array<Default>({
      {"4e4e1a372a526074884b7311d6fc686b"_guid, base},
      {"573a1373059632b4d820876efe2d277f"_guid, additive},
      {"404d228aeae421f4590305bc4cdaba16"_guid, gesture},
      {"5ecf8b95a27552840aef66909bdf588f"_guid, gesture},
      {"3e479eeb9db24704a828bffb15406520"_guid, action},
      {"d40be620cf6c698439a2f0a5144919fe"_guid, fx},
      {"1268460c14f873240981bf15aa88b21a"_guid, sitting},
      {"74c2e15937e5c95478edd251f20e126f"_guid, sitting},
      {"00121b5812372b74f9012473856d8acf"_guid, t_pose},
      {"a9b90a833b3486e4b82834c9d1f7c4ee"_guid, ik_pose},
  });
  const auto* found = std::ranges::find(defaults, guid, &Default::first);
  return found == defaults.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace

PartsReader::PartsReader(AvatarScope& avatar_scope)
    : scope(avatar_scope), is_add_on_(scope.avatar.kind == AvatarKind::add_on) {
  // An add-on hangs directly under an avatar that has nothing else.
  parts.objects.push_back({scope.avatar.name});
  if (is_add_on_) parts.objects.push_back({scope.avatar.name, 0, true, true});
}

vrchat::Index PartsReader::object(const Lineage& lineage) {
  if (!scope.contains(lineage)) return vrchat::none;
  vrchat::Index place = is_add_on_ ? 1 : 0;
  const std::span<const SceneNode> nodes = scope.below_root(lineage);
  for (auto node = nodes.rbegin(); node != nodes.rend(); ++node) {
    const auto [known, fresh] = objects_.emplace(node->identity, parts.objects.size());
    if (fresh) parts.objects.push_back({std::string(node->name), place, node->active, node->is_instance_root});
    place = known->second;
  }
  return place;
}

std::string PartsReader::path_of(const Lineage& lineage) const {
  std::string path = scope.path_of(lineage);
  return is_add_on_ ? scope.avatar.name + (path.empty() ? "" : "/") + path : std::move(path);
}

bool PartsReader::may_have_object(const std::string& path) {
  if (is_add_on_ || scope.has_model()) return true;
  const auto [paths, fresh] = paths_by_name_.try_emplace(path.substr(path.rfind('/') + 1));
  if (fresh) {
    for (const Lineage& namesake : scope.objects_named(paths->first)) paths.value().insert(scope.path_of(namesake));
  }
  return paths->second.contains(path);
}

vrchat::Slot PartsReader::slot(const Origin& controller, const Value& layer_type, vrchat::LayerType if_absent) {
  const int type = layer_type.integer(static_cast<int>(if_absent));
  if (type < 0 || type > static_cast<int>(vrchat::LayerType::ik_pose)) {
    throw InputError("A playable layer has a type that aaslint does not know: " + layer_type.text() + '.',
                     "Pick its type again in the Inspector. If a newer SDK added the type, update aaslint.",
                     layer_type.where());
  }
  vrchat::Slot slot{static_cast<vrchat::LayerType>(type)};
  const Reference& target = controller.link.target;
  if (target.is_null()) return slot;
  const auto built_in = default_controller_for(target.guid);
  const bool stands_in =
      built_in && scope.store.resolve(target.guid).file == nullptr && !scope.store.resolve(target.guid).clash;
  slot.controller = stands_in ? vrchat::default_controller(*built_in) : scope.controller_for_tool(controller);
  slot.is_override = !slot.controller->overrides.empty();
  return slot;
}

void PartsReader::cannot_bound(std::string clause, const Placed& component) {
  parts.blind_spots.push_back(
      {BlindSpot::Kind::unbounded, std::move(clause), std::string(component.object().name), component.where()});
}

}  // namespace aaslint::unity
