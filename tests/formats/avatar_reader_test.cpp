#include "formats/unity/avatar_reader.hpp"

#include <gmock/gmock.h>

#include <map>

#include "formats/unity/model_meta.hpp"

namespace aaslint::unity {
namespace {

constexpr Guid fox_controller = "cccccccccccccccccccccccccccccccc"_guid;

/// A controller, and the prefab that a test gives.
class OnePrefab final : public AssetStore {
 public:
  Loaded load(const std::string& documents) {
    const auto read = [](const std::string& text, const File& name) {
      const std::string whole = "%YAML 1.1\n" + text;
      MemorySource source(whole);
      auto file = read_asset(source);
      file->set_name(std::make_shared<const File>(name));
      return file;
    };
    controller_ = read("--- !u!91 &9100000\nAnimatorController:\n  m_AnimatorParameters: []\n  m_AnimatorLayers: []\n",
                       {.shown = "Fox.controller", .guid = fox_controller.text()});
    resolved_[fox_controller.text()].file = controller_.get();
    prefab_ = read(documents, {"Fox.prefab"});
    return AvatarReader(*this).avatars_in(*prefab_, true);
  }
  const Resolved& resolve(const Guid& guid) override { return resolved_[guid.text()]; }
  std::string where_it_looked() override { return "the test"; }

 private:
  std::unique_ptr<AssetFile> controller_;
  std::unique_ptr<AssetFile> prefab_;
  std::map<std::string, Resolved> resolved_;
};

TEST(AvatarReader, AWriteToAnotherAnimatorIsKeptWithItsController) {
  const Loaded loaded = OnePrefab().load(R"(--- !u!1 &1
GameObject:
  m_Name: Prop
--- !u!95 &2
Animator:
  m_GameObject: {fileID: 1}
  m_Controller: {fileID: 9100000, guid: cccccccccccccccccccccccccccccccc, type: 2}
--- !u!114 &3
MonoBehaviour:
  m_GameObject: {fileID: 1}
  m_Script: {fileID: 11500000, guid: 85325d81a0074483a716c31506478354, type: 3}
  animators:
  - {fileID: 2}
  animatorParameters:
  - Glow
)");
  ASSERT_EQ(loaded.foreign_uses.size(), 1U);
  EXPECT_EQ(loaded.foreign_uses[0].use.parameter, "Glow");
  EXPECT_EQ(loaded.foreign_uses[0].controller, fox_controller.text());
}

TEST(AvatarReader, AnOldModelMarksItsRootInItsMetaFile) {
  for (const std::string_view meta :
       {"  fileIDToRecycleName:\r\n    100002: Hips\r\n    100004: //RootNode\r\n    400004: //RootNode\r\n    "
        "9500000: //RootNode\r\n",
        "  - first:\n      1: 100004\n    second: //RootNode\n  - first:\n      4: 400004\n    second: //RootNode\n"}) {
    EXPECT_EQ(model_root_in(meta).object, 100004);
    EXPECT_EQ(model_root_in(meta).transform, 400004);
  }
  EXPECT_EQ(model_root_in("ModelImporter:\n").object, 0);
}

}  // namespace
}  // namespace aaslint::unity
