#include "formats/unity/asset.hpp"

#include "formats/unity/animation/object_reader.hpp"
#include "formats/unity/components/list.hpp"
#include "formats/unity/scene/object_reader.hpp"
#include "formats/unity/yaml/classes.hpp"

namespace aaslint::unity {
namespace {

class AssetReader final : public DocumentVisitor {
 public:
  AssetReader(AssetFile& file, std::uint64_t size)
      : file_(file), animation_(file.animation), scene_(file.scene, known_components(), size) {}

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
      if (is_animation && scene_.read_asset(document)) return;
    }
    if (is_animation) {
      animation_.read(document);
    } else {
      scene_.read(document);
    }
  }

  [[nodiscard]] bool wants_keyframes() const override { return false; }

  void visit_foreign(std::string_view start) override {
    file_.is_wasm_source = start.substr(0, start.find('\0')).find("WasmBehaviour") != std::string_view::npos;
  }

  void finish() { scene_.finish(); }

 private:
  AssetFile& file_;
  AnimationReader animation_;
  SceneReader scene_;
};

}  // namespace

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

}  // namespace aaslint::unity
