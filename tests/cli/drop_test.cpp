#include "cli/drop.hpp"

#include <gmock/gmock.h>

#include <filesystem>

#include "tests/support.hpp"

namespace aaslint::cli {
namespace {

using testing::HasSubstr;
using testing_support::file_text;

/// Presses each key in turn, and then Enter.
class FakeDesktop final : public os::Desktop {
 public:
  explicit FakeDesktop(std::string folder) : folder_(std::move(folder)) {}
  [[nodiscard]] std::string scratch_file(std::string_view suffix) const override {
    return folder_ + "/page" + std::string(suffix);
  }
  void show(const std::string& path) const override { shown.push_back(file_text(path)); }
  [[nodiscard]] char pressed_key() const override { return pressed_ < keys.size() ? keys[pressed_++] : '\n'; }

  std::string keys;
  mutable std::vector<std::string> shown;

 private:
  std::string folder_;
  mutable std::size_t pressed_ = 0;
};

class DropTest : public testing::Test {
 protected:
  void SetUp() override {
    std::filesystem::copy(AASLINT_SOURCE "/samples/FoxProject", project, std::filesystem::copy_options::recursive);
  }

  int drop(std::vector<std::string> paths, const std::string& keys) {
    FakeDesktop desktop(scratch.path);
    desktop.keys = keys;
    const int code = run_dropped(std::move(paths), {out, out}, desktop);
    shown = desktop.shown;
    return code;
  }

  const testing_support::ScratchFolder scratch;
  const std::string project = scratch.path + "/Fox";
  os::TextSink out;
  std::vector<std::string> shown;
};

TEST_F(DropTest, OpensTheReportOnce) {
  EXPECT_EQ(drop({project}, "X"), 1);
  EXPECT_THAT(shown, testing::ElementsAre(testing::StartsWith("<!doctype html>")));
  EXPECT_THAT(out.text, HasSubstr("Eyes-r"));
}

TEST_F(DropTest, AFixIsAppliedOnlyAfterItWasShownAndCanBeUndone) {
  const std::string prefab = project + "/Assets/Fox/Fox.prefab";
  std::string switched_off = file_text(prefab);
  const std::string_view key = "avatarUsesAdvancedSettings: ";
  switched_off[switched_off.find(key) + key.size()] = '0';
  real_storage().write(prefab, switched_off);
  for (const char* keys : {"Y", "F", "FNY"}) {
    EXPECT_EQ(drop({prefab}, keys), 1);
    EXPECT_EQ(file_text(prefab), switched_off) << keys;
  }
  EXPECT_EQ(drop({prefab}, "FYXXX"), 0) << "the report follows the fix";
  EXPECT_NE(file_text(prefab), switched_off);
  out.text.clear();
  drop({prefab}, "F");
  EXPECT_THAT(out.text, testing::Not(HasSubstr("press Y")));
  drop({prefab}, "U");
  EXPECT_EQ(file_text(prefab), switched_off);
}

TEST_F(DropTest, ADoubleClickSaysWhatToDo) {
  EXPECT_EQ(drop({}, ""), 2);
  EXPECT_THAT(out.text, HasSubstr("drop it on aaslint.exe"));
}

}  // namespace
}  // namespace aaslint::cli
