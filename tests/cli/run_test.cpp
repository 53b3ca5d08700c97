#include "cli/run.hpp"

#include <gmock/gmock.h>

#include <filesystem>
#include <fstream>
#include <nlohmann/json.hpp>
#include <random>

#include "cli/progress.hpp"
#include "tests/support.hpp"

namespace aaslint::cli {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;
using testing_support::file_text;
using testing_support::TextSink;

class RunTest : public testing::Test {
 protected:
  void SetUp() override { fs::copy(AASLINT_SOURCE "/samples", folder, fs::copy_options::recursive); }

  int aaslint(std::vector<std::string> arguments) {
    out.text.clear();
    return run(std::move(arguments), {out, err});
  }

  nlohmann::json figures() {
    nlohmann::json all;
    const nlohmann::json report = nlohmann::json::parse(out.text);
    for (const auto& avatar : report["avatars"])
      all.push_back({avatar["name"], avatar["budget"], avatar["parameters"], avatar["missing"]});
    return all;
  }

  const testing_support::ScratchFolder scratch;
  const fs::path folder = scratch.path;
  const fs::path fox = folder / "FoxProject/Assets/Fox";
  TextSink out;
  TextSink err;
};

TEST_F(RunTest, AUnityFileCutAtAnyByteIsRefusedOrStillRight) {
  const std::vector<std::string> arguments{(fox / "Arctic.prefab").string(), "--format", "json", "--jobs", "1"};
  ASSERT_EQ(aaslint(arguments), 1);
  const nlohmann::json whole = figures();
  std::mt19937 chance(1);  // NOLINT(cert-msc32-c,cert-msc51-cpp,bugprone-random-generator-seed)
  for (const char* name :
       {"Arctic.prefab", "Fox.prefab", "Fox.overrideController", "Fox.controller", "Clips/Wag.anim"}) {
    const std::string text = file_text((fox / name).string());
    for (std::size_t size = 0; size < text.size(); ++size) {
      // Every line's end, where a cut is hardest to see, and a seeded choice of the rest.
      if (size > 0 && text[size - 1] != '\n' && chance() % 16 != 0) continue;
      std::ofstream(fox / name, std::ios::binary) << text.substr(0, size);
      if (aaslint(arguments) != 2) {
        EXPECT_EQ(figures(), whole) << name << " cut to " << size;
      }
    }
    std::ofstream(fox / name, std::ios::binary) << text;
  }
}

TEST_F(RunTest, ADescriptionCutAtAnyByteIsRefusedOrTrueOfWhatIsLeft) {
  for (const char* name : {"missing-suffix.aas.yaml", "wrong-types.aas.json"}) {
    const std::string path = (folder / name).string();
    const std::string text = file_text(path);
    for (std::size_t size = 0; size < text.size(); ++size) {
      const std::string left = text.substr(0, size);
      std::ofstream(path, std::ios::binary) << left;
      if (aaslint({path, "--format", "json"}) == 2) continue;
      // Each parameter and each control is one pair of braces; JSON has one more around all.
      const auto avatar = nlohmann::json::parse(out.text)["avatars"][0];
      const auto rows = static_cast<std::size_t>(std::ranges::count(left, '}') - (left.starts_with('{') ? 1 : 0));
      EXPECT_EQ(avatar["parameters"].size() + avatar["menu"].size(), rows) << name << " cut to " << size;
    }
  }
}

TEST(Progress, ShowsOnlyOnATerminalAfterAWhileAndWipesItself) {
  const auto shown = [](std::optional<int> columns, std::chrono::milliseconds patience) {
    TextSink err;
    err.columns = columns;
    Progress(err, 9, patience).advance();
    return err.text;
  };
  EXPECT_EQ(shown(80, {}), "\rChecked 1 of 9 files\r" + std::string(21, ' ') + '\r');
  EXPECT_EQ(shown(80, std::chrono::hours(1)), "");
  EXPECT_EQ(shown(std::nullopt, {}), "");
}

}  // namespace
}  // namespace aaslint::cli
