#include "formats/unity/asset.hpp"

#include <algorithm>
#include <array>

#include "formats/system/paths.hpp"
#include "formats/unity/animation/object_reader.hpp"
#include "formats/unity/classes.hpp"
#include "formats/unity/scene/object_reader.hpp"

namespace aaslint::unity {
namespace {

class AssetReader final : public DocumentVisitor {
 public:
  AssetReader(AssetFile& file, std::uint64_t size) : animation_(file.animation), scene_(file.scene, size) {}

  bool wants(const Header& header) override {
    scene_.notice(header);
    return SceneReader::reads(header) ||
           (!header.stripped && (AnimationReader::reads(header.class_id) || header.class_id == classes::script));
  }

  void visit(const Document& document) override {
    bool is_animation = AnimationReader::reads(document.class_id);
    if (document.class_id == classes::script) {
      document.expect_if_last("m_Script");
      is_animation = document.fields["m_GameObject"].reference().is_null();
    }
    if (is_animation) {
      animation_.read(document);
    } else {
      scene_.read(document);
    }
  }

  void finish() { scene_.finish(); }

 private:
  AnimationReader animation_;
  SceneReader scene_;
};

}  // namespace

void AssetFile::set_name(FileRef file) {
  name = std::move(file);
  const AssetKind kind = asset_kind(name->shown);
  is_model = kind == AssetKind::model || (kind == AssetKind::unknown && foreign);
  if (is_model) problem.reset();
  if (problem) problem->where.file = name;
}

std::unique_ptr<AssetFile> read_asset(ByteSource& source) {
  auto file = std::make_unique<AssetFile>();
  try {
    AssetReader reader(*file, source.size().value_or(0));
    file->problem = read_documents(source, reader);
    file->foreign = file->problem.has_value();
    reader.finish();
  } catch (const InputError& error) {
    file = std::make_unique<AssetFile>();
    file->problem = error.problem();
  }
  return file;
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
