#include <gmock/gmock.h>

#include "core/model/problem.hpp"
#include "formats/system/memory_storage.hpp"
#include "tests/support.hpp"

namespace aaslint {
namespace {

enum class Medium : std::uint8_t { real, memory, overlay };

/// The three storages must behave alike, or tests on one say nothing of the others.
class StorageTest : public testing::TestWithParam<Medium> {
 protected:
  void SetUp() override {
    if (GetParam() == Medium::memory) return memory.put(top + "/old", "before");
    real_storage().write(top + "/old", "before");
  }

  [[nodiscard]] std::string text(const std::string& name) const { return read_all(*storage.open(top + name), 99); }
  [[nodiscard]] std::vector<std::string> names(const Storage& where) const {
    std::vector<std::string> found;
    for (const os::Entry& entry : where.list(top)) found.push_back(entry.name);
    return found;
  }

  const testing_support::ScratchFolder scratch;
  const std::string top = scratch.path;
  MemoryStorage memory{GetParam() == Medium::overlay ? &real_storage() : nullptr};
  Storage& storage = GetParam() == Medium::real ? real_storage() : memory;
};

TEST_P(StorageTest, WritesRenamesAndRemoves) {
  storage.make_folder(top + "/sub");
  storage.write(top + "/sub/new", "after");
  EXPECT_THAT(names(storage), testing::UnorderedElementsAre("old", "sub"));
  EXPECT_THROW(storage.remove(top + "/sub"), InputError);
  storage.rename(top + "/sub/new", top + "/old");
  EXPECT_EQ(text("/old"), "after");
  EXPECT_EQ(storage.kind_of(top + "/sub/new"), os::Kind::absent);
  storage.remove(top + "/sub");
  storage.remove(top + "/old");
  EXPECT_THAT(names(storage), testing::IsEmpty());
  EXPECT_THROW(storage.write(top + "/sub/new", ""), InputError);
  if (GetParam() == Medium::overlay) {
    EXPECT_THAT(names(real_storage()), testing::ElementsAre("old"));
  }
}

TEST_P(StorageTest, ALockHasOneHolderAtATime) {
  Storage::Lock first = storage.lock(top + "/lock");
  EXPECT_TRUE(first);
  EXPECT_FALSE(storage.lock(top + "/lock"));
  first.reset();
  EXPECT_TRUE(storage.lock(top + "/lock"));
}

TEST_P(StorageTest, AnOutputAppearsOnlyWhenCommitted) {
  storage.create(top + "/old")->write("lost");
  EXPECT_EQ(text("/old"), "before");
  const auto sink = storage.create(top + "/old");
  sink->write("kept");
  sink->commit();
  EXPECT_EQ(text("/old"), "kept");
  EXPECT_THAT(names(storage), testing::ElementsAre("old"));
}

INSTANTIATE_TEST_SUITE_P(Each, StorageTest, testing::Values(Medium::real, Medium::memory, Medium::overlay));

}  // namespace
}  // namespace aaslint
