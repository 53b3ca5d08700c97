#include "formats/project/copies.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <tuple>

#include "core/model/limits.hpp"
#include "core/text/blanks.hpp"

namespace aaslint {
namespace {

/// All that counts of a file that holds only clips is what each of them animates. Empty for any other file.
auto curves_in(const unity::AssetFile& file) {
  std::set<std::tuple<unity::FileId, std::string_view, std::string>> curves;
  const unity::AnimationObjects& animation = file.animation;
  for (const auto& [id, object] : animation.by_id) {
    const auto* clip = unity::as_kind<unity::Clip>(&object);
    if (clip == nullptr) return decltype(curves)();
    curves.emplace(id, "clip", "");
    for (const auto& [kind, names] :
         {std::pair{"own", &clip->curves}, {"script", &clip->script_curves}, {"child", &clip->child_curves}}) {
      for (const graph::Name& name : *names) curves.emplace(id, kind, animation.mentions.names[name.text]);
    }
    for (const graph::HashedCurve& curve : clip->hashed_curves) curves.emplace(id, "hash", std::to_string(curve.crc));
  }
  return curves;
}

/// Where something stands in the scene or in the Animator window.
bool is_layout(std::string_view line) {
  static constexpr auto keys = std::to_array<std::string_view>(
      {"m_Position", "m_AnyStatePosition", "m_EntryPosition", "m_ExitPosition", "m_ParentStateMachinePosition",
       "m_LocalPosition", "m_LocalRotation", "m_LocalScale", "m_LocalEulerAnglesHint"});
  line = trimmed(line);
  return line.ends_with('}') && std::ranges::find(keys, line.substr(0, line.find(": {x: "))) != keys.end();
}

/// Without layout, line ends, and the name that Unity gives a controller after its file.
std::string substance(Disk& disk, const unity::AssetFile& file) {
  std::string bytes = read_all(*disk.open(file.name->path), limits::asset_bytes);
  if (!without_bom(bytes).starts_with("%YAML")) return bytes;
  std::erase(bytes, '\r');
  std::string kept;
  bool in_controller = false;
  for (std::string_view left = without_bom(bytes); !left.empty();) {
    const std::string_view line = left.substr(0, left.find('\n'));
    left.remove_prefix(std::min(left.size(), line.size() + 1));
    if (!line.starts_with(' ')) in_controller = line == "AnimatorController:" || line == "AnimatorOverrideController:";
    if (!is_layout(line) && !(in_controller && line.starts_with("  m_Name:"))) kept.append(line).push_back('\n');
  }
  return kept;
}

}  // namespace

bool give_the_same_result(Disk& disk, const unity::AssetFile& one, const unity::AssetFile& other) {
  if (one.is_model || other.is_model) return one.is_model && other.is_model;
  const auto is_sound_clip = [](const unity::AssetFile& file) {
    return !file.problem && unity::asset_kind(file.name->path) == unity::AssetKind::other_unity;
  };
  if (is_sound_clip(one) && is_sound_clip(other)) {
    if (const auto curves = curves_in(one); !curves.empty()) return curves == curves_in(other);
  }
  try {
    return substance(disk, one) == substance(disk, other);
  } catch (const InputError&) {
    return false;
  }
}

}  // namespace aaslint
