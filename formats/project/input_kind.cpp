#include "formats/project/input_kind.hpp"

#include "formats/system/paths.hpp"
#include "formats/unity/asset.hpp"

namespace aaslint {

std::optional<InputKind> kind_by_extension(std::string_view path) {
  const std::string extension = paths::extension(path);
  if (extension == ".json" || extension == ".yaml" || extension == ".yml") return InputKind::description;
  if (extension == ".unitypackage") return InputKind::package;
  switch (unity::asset_kind(path)) {
    case unity::AssetKind::hierarchy: return InputKind::hierarchy;
    case unity::AssetKind::controller: return InputKind::controller;
    case unity::AssetKind::other_unity:
    case unity::AssetKind::model:
    case unity::AssetKind::unknown: break;
  }
  return std::nullopt;
}

std::optional<InputKind> kind_in_folder(std::string_view name) {
  if (name.ends_with(".meta") || name.ends_with(".anim") || name.ends_with(".png")) return std::nullopt;  // Most files.
  const auto kind = kind_by_extension(name);
  return kind == InputKind::description && paths::extension(paths::stem(name)) != ".aas" ? std::nullopt : kind;
}

}  // namespace aaslint
