#include "formats/unity/objects/asset_file.hpp"

#include <algorithm>
#include <array>

#include "formats/system/paths.hpp"

namespace aaslint::unity {

void AssetFile::set_name(FileRef file) {
  name = std::move(file);
  const AssetKind kind = asset_kind(name->shown);
  is_model = kind == AssetKind::model || (kind == AssetKind::unknown && foreign);
  if (is_model) problem.reset();
  if (problem) problem->where.file = name;
}

AssetKind asset_kind(std::string_view path) {
  static constexpr auto models = std::to_array<std::string_view>(
      {".fbx", ".blend", ".obj", ".dae", ".vrm", ".glb", ".gltf", ".max", ".ma", ".mb", ".3ds", ".c4d", ".pmx"});
  const std::string extension = paths::extension(path);
  if (extension == ".prefab" || extension == ".unity") return AssetKind::hierarchy;
  if (extension == ".controller" || extension == ".overridecontroller") return AssetKind::controller;
  if (extension == ".anim" || extension == ".asset" || extension == ".blendtree") return AssetKind::other_unity;
  return std::ranges::find(models, extension) != models.end() ? AssetKind::model : AssetKind::unknown;
}

}  // namespace aaslint::unity
