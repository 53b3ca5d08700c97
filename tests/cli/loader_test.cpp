#include "cli/loader.hpp"

#include <gmock/gmock.h>

#include "formats/system/memory_storage.hpp"
#include "tests/support.hpp"

namespace aaslint::cli {
namespace {

using testing::ElementsAre;

/// The sample project, with whatever a test lays over it.
class LoaderTest : public testing::Test {
 protected:
  const Avatar& load(const std::string& path, Extent extent) {
    return loader.load({&path, 1}, Depth::figures, extent).avatars.at(0).avatar();
  }

  const std::string project = AASLINT_SOURCE "/samples/FoxProject";
  const std::string fox = project + "/Assets/Fox/Fox.prefab";
  MemoryStorage overlay{&real_storage()};
  Disk disk{overlay, 2, true};
  Options options;
  os::TextSink err;
  Loader loader{options, disk, err};
};

TEST_F(LoaderTest, AHouseholdHasTheWholeProjectButWhatIsExcluded) {
  overlay.put(project + "/.aaslint.yaml", "exclude: [Drafts]");
  for (const char* name : {"Old.unity", "Drafts/A.prefab", "ABI.CCK/B.prefab"})
    overlay.put(project + "/Assets/" + name, "?");
  const Avatar& avatar = load(fox, Extent::household);
  const Household& household = *avatar.household;
  EXPECT_EQ(avatar.product, project);
  EXPECT_EQ(household.folder, project);
  ASSERT_EQ(household.avatars.size(), 2U);
  EXPECT_EQ(household.avatars[1].where.file, avatar.where.file);
  EXPECT_EQ(household.avatars[0].animator, avatar.animator);
  EXPECT_THAT(
      household.unread,
      ElementsAre(testing::Field(&Problem::where, testing::Property(&Location::path, project + "/Assets/Old.unity"))));
  EXPECT_EQ(household.controller_paths.size(), 2U);
}

TEST_F(LoaderTest, OnlyWhatIsAskedForIsLoaded) { EXPECT_FALSE(load(fox, Extent::given).household); }

TEST_F(LoaderTest, ANamedAssetKnowsItsGuid) {
  const std::string guid = load(fox, Extent::given).where.file->guid;
  EXPECT_EQ(guid.size(), 32U);
  EXPECT_THAT(testing_support::file_text(fox + ".meta"), testing::HasSubstr(guid));
}

}  // namespace
}  // namespace aaslint::cli
