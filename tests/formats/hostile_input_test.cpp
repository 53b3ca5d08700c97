#include <gmock/gmock.h>

#include "formats/data/parse.hpp"
#include "tests/fuzz/targets.hpp"
#include "tests/support.hpp"

/// Inputs for the fuzzers' targets. They matter most under the sanitizers, where CI replays them.
namespace aaslint {
namespace {

const std::string avatar_on_object_1 =
    "--- !u!114 &3\nMonoBehaviour:\n  m_GameObject: {fileID: 1}\n  m_Script: {fileID: 1}\n"
    "  avatarUsesAdvancedSettings: 1\n  avatarSettings:\n    settings: []\n";

TEST(HostileInput, TheSamplesAreAccepted) {
  EXPECT_TRUE(
      fuzz::unity_text(testing_support::file_text(AASLINT_SOURCE "/samples/FoxProject/Assets/Fox/Fox.controller")));
  EXPECT_TRUE(fuzz::description(testing_support::file_text(AASLINT_SOURCE "/samples/over-budget.aas.yaml")));
  EXPECT_TRUE(fuzz::property_paths("avatarSettings.settings.Array.data[1].name=Hat"));
  EXPECT_TRUE(fuzz::tar(std::string(1024, '\0')));
}

TEST(HostileInput, AnObjectThatIsItsOwnParent) {
  const std::string object =
      "%YAML 1.1\n--- !u!1 &1\nGameObject:\n  m_Name: A\n--- !u!4 &2\nTransform:\n  m_GameObject: {fileID: 1}\n";
  EXPECT_TRUE(fuzz::unity_text(object + "  m_Father: {fileID: 0}\n" + avatar_on_object_1));
  EXPECT_FALSE(fuzz::unity_text(object + "  m_Father: {fileID: 2}\n" + avatar_on_object_1));
}

TEST(HostileInput, ATransformThatIsItsOwnObject) {
  EXPECT_FALSE(
      fuzz::unity_text("%YAML 1.1\n--- !u!4 &1\nTransform:\n  m_GameObject: {fileID: 1}\n" + avatar_on_object_1));
}

TEST(HostileInput, ListSizesThatMultiply) {
  std::string changes = "avatarSettings.settings.Array.size=100000\n";
  for (int i = 0; i < 1000; ++i)
    changes += "avatarSettings.settings.Array.data[" + std::to_string(i) + "].options.Array.size=100000\n";
  EXPECT_FALSE(fuzz::property_paths(changes));
  EXPECT_FALSE(fuzz::property_paths("avatarSettings.settings.Array.size=-1"));
}

TEST(HostileInput, TarThatIsNotOrEndsEarly) {
  EXPECT_FALSE(fuzz::tar(""));
  EXPECT_FALSE(fuzz::tar(std::string(512, '\xFF')));
}

TEST(HostileInput, NothingButEmptyLists) {
  std::string lists = "{\"parameters\": [";
  for (int i = 0; i < 210'000; ++i) lists += "[],";
  lists += "[]]}";
  for (const std::string_view name : {"a.json", "a.yaml"}) {
    EXPECT_THAT([&] { parse_data(lists, name); }, testing::ThrowsMessage<InputError>(testing::HasSubstr("limit")));
  }
}

TEST(HostileInput, YamlThatNeverEnds) {
  EXPECT_FALSE(fuzz::description(","));
  EXPECT_FALSE(fuzz::description("&a [*a]"));
}

}  // namespace
}  // namespace aaslint
