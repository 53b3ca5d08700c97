#include "core/runtime/registry.hpp"

#include <gmock/gmock.h>

#include <algorithm>

#include "core/runtime/cck_meter.hpp"
#include "core/runtime/core_names.hpp"
#include "tests/support.hpp"

namespace aaslint {
namespace {

using enum ParameterType;
using testing::ElementsAre;
using testing::IsEmpty;
using testing_support::floats_then;

Status status_of(const Parameter& parameter) { return Registry({&parameter, 1}, {}).all()[0].status; }

std::vector<std::string_view> engine_names_of(EngineName::Kind kind, ParameterType type) {
  std::vector<std::string_view> names;
  for (const EngineName& engine : engine_names()) {
    if (engine.kind == kind && engine.type == type) names.push_back(engine.name);
  }
  return names;
}

TEST(CoreNames, TwelveTravelWithMovement) {
  constexpr auto kind = EngineName::Kind::core_synced;
  EXPECT_THAT(engine_names_of(kind, floating), ElementsAre("MovementX", "MovementY", "GestureLeft", "GestureRight"));
  EXPECT_THAT(engine_names_of(kind, integer), ElementsAre("Toggle", "Emote"));
  EXPECT_THAT(engine_names_of(kind, boolean),
              ElementsAre("Grounded", "Crouching", "Prone", "Flying", "Sitting", "CancelEmote"));
}

TEST(CoreNames, TenAreComputedByEachClient) {
  constexpr auto kind = EngineName::Kind::core_local;
  EXPECT_THAT(engine_names_of(kind, floating),
              ElementsAre("DistanceTo", "VisemeLoudness", "VelocityX", "VelocityY", "VelocityZ"));
  EXPECT_THAT(engine_names_of(kind, integer), ElementsAre("GestureLeftIdx", "GestureRightIdx", "VisemeIdx"));
  EXPECT_THAT(engine_names_of(kind, boolean), ElementsAre("IsLocal", "IsFriend"));
}

TEST(CoreNames, SwimmingAndAfkAreNotAmongTheTwentyTwo) {
  EXPECT_EQ(std::ranges::count_if(engine_names(), &EngineName::is_core), 22);
  EXPECT_EQ(status_of({"Swimming", boolean}), Status::engine_local);
  EXPECT_EQ(status_of({"AFK", boolean}), Status::engine_local);
}

TEST(Registry, TheFirstRowThatFitsGivesTheStatus) {
  EXPECT_EQ(status_of({"", trigger, 0, true}), Status::invalid);
  EXPECT_EQ(status_of({"Emote", trigger, 0, true}), Status::core_synced);
  EXPECT_EQ(status_of({"IsLocal", floating, 0, true}), Status::core_local);
  EXPECT_EQ(status_of({"#Smooth", floating, 0, true}), Status::curve);
  EXPECT_EQ(status_of({"#Poke", trigger}), Status::local);
  EXPECT_EQ(status_of({"AFK", trigger}), Status::trigger);
}

TEST(Registry, NamesAreComparedByteForByte) {
  for (const char* name : {"emote", "Emote ", " #Late", "afk"}) EXPECT_EQ(status_of({name}), Status::synced) << name;
}

TEST(Registry, FloatsAndIntsCost32AndBoolsOne) {
  std::vector<Parameter> parameters{{"A"}, {"B", integer}, {"C", trigger}, {"#D"}};
  for (int i = 0; i < 9; ++i) parameters.push_back({std::to_string(i), boolean});
  const Budget budget = Registry(parameters, {}).budget();
  EXPECT_EQ(budget.used, 73);
  EXPECT_EQ(std::tuple(budget.floats, budget.ints, budget.bools, budget.bytes()), std::tuple(1, 1, 9, 2));
}

TEST(Registry, TheCapIsTestedBeforeTheAddition) {
  Budget budget{.used = 3199};
  EXPECT_TRUE(budget.admit(floating));
  EXPECT_EQ(budget.used, 3231);
  EXPECT_EQ(budget.free(), 0);
  EXPECT_FALSE(budget.admit(boolean));
}

TEST(Registry, AllCandidatesPastTheCapAreDemoted) {
  const auto parameters = floats_then(100, {{"Late", boolean}, {"#Free"}, {"Prone", boolean}, {"Later", integer}});
  const Registry registry(parameters, {});
  EXPECT_THAT(registry.demoted(), ElementsAre("Late", "Later"));
  EXPECT_EQ(registry.budget().used, 3200);
  EXPECT_EQ(registry.budget().requested, 3233);
}

TEST(Registry, TheFirstOfTwoDeclarationsStands) {
  const std::vector<Parameter> parameters{{"A", boolean}, {"A"}, {""}, {""}};
  const Registry registry(parameters, {});
  EXPECT_EQ(registry.find("A")->type(), boolean);
  EXPECT_EQ(registry.all()[1].status, Status::duplicate);
  EXPECT_EQ(registry.all()[3].status, Status::invalid);
  EXPECT_EQ(registry.budget().used, 1);
}

TEST(Menu, EachTypeExpectsItsSuffixes) {
  using enum MenuType;
  const auto names = [](MenuType type) { return expected_names({"Label", "N", type}); };
  EXPECT_THAT(names(color), ElementsAre("N-r", "N-g", "N-b"));
  for (const MenuType type : {joystick_3d, input_vector3}) EXPECT_THAT(names(type), ElementsAre("N-x", "N-y", "N-z"));
  for (const MenuType type : {joystick_2d, input_vector2}) EXPECT_THAT(names(type), ElementsAre("N-x", "N-y"));
  for (const MenuType type : {toggle, dropdown, slider, input_single}) EXPECT_THAT(names(type), ElementsAre("N"));
  EXPECT_THAT(expected_names({"Label", "", color}), IsEmpty());
}

TEST(Menu, MissingNamesFollowTheMenuOnceEach) {
  const std::vector<Parameter> parameters{{"Fur"}, {"Fur-g"}};
  const std::vector<MenuEntry> menu{{"", "Hat"}, {"", "Fur", MenuType::color}, {"", "Hat"}};
  EXPECT_THAT(Registry(parameters, menu).missing(), ElementsAre("Hat", "Fur-r", "Fur-b"));
}

TEST(Menu, ProfilesSaveWhatTheMenuNamesAndCanBeWritten) {
  const auto parameters = floats_then(100, {{"Late"}, {"#Own"}, {"Emote"}, {"Curve", floating, 0, true}, {"AFK"}});
  const std::vector<MenuEntry> menu{{"", "AFK"}, {"", "Curve"}, {"", "Emote"}, {"", "#Own"}, {"", "Late"}, {"", "F7"}};
  EXPECT_THAT(Registry(parameters, menu).saveable(), ElementsAre("F7", "Late", "#Own", "AFK"));
}

TEST(CckMeter, ChargesForCurvesAndWholeBytesAndBeforeVersion4ForLocalCoreNames) {
  const std::vector<Parameter> parameters{{"Hat", boolean},
                                          {"Curve", floating, 0, true},
                                          {"VelocityX"},
                                          {"AFK", boolean},
                                          {"Swimming", boolean},
                                          {"Emote"},
                                          {"#Own"},
                                          {"Poke", trigger},
                                          {"Hat"}};
  const Registry registry(parameters, {});
  EXPECT_EQ(cck_meter(registry, 0).bits, 40);
  EXPECT_EQ(cck_meter(registry, 4).bits, 40);
  EXPECT_EQ(cck_meter(registry, 3).bits, 72);
  EXPECT_THAT(cck_meter(registry, 3).difference, testing::HasSubstr("+33 for the game's own names"));
}

}  // namespace
}  // namespace aaslint
