#include "core/runtime/wearer.hpp"

#include <gmock/gmock.h>

#include <random>

#include "tests/support.hpp"

namespace aaslint {
namespace {

using enum ParameterType;
using testing::ElementsAre;

class WearerTest : public testing::Test {
 protected:
  double own(std::string_view name) { return wearer.values()[registry.index_of(*registry.find(name))]; }
  double others(std::string_view name) {
    return wearer.seen_by_others(wearer.take_packet())[registry.index_of(*registry.find(name))];
  }

  const std::vector<Parameter> parameters = [] {
    std::vector<Parameter> list{{"Size", floating, 0.5},
                                {"Coat", integer, 3},
                                {"Hat", boolean, 1},
                                {"#Own"},
                                {"Poke", trigger},
                                {"Curve", floating, 0, true},
                                {"GestureRight"},
                                {"GestureRightIdx", integer},
                                {"Emote"},
                                {"IsLocal", boolean},
                                {"Swimming", boolean},
                                {"AFK", boolean}};
    for (const Parameter& filler : testing_support::floats_then(98, {{"Late"}})) list.push_back(filler);
    return list;
  }();
  const std::vector<MenuEntry> menu{{"", "Late"}, {"", "Coat"}, {"", "Curve"}, {"", "#Own"}};
  const Registry registry{parameters, menu};
  Wearer wearer{registry};
};

TEST_F(WearerTest, TheCachesStartAtTheDefaults) {
  EXPECT_FALSE(wearer.dirty());
  const Packet packet = wearer.take_packet();
  EXPECT_EQ(packet.floats.size(), 99U);
  EXPECT_EQ(packet.floats[0], 0.5F);
  EXPECT_THAT(packet.ints, ElementsAre(3));
  EXPECT_THAT(packet.bytes, ElementsAre(1));
}

TEST_F(WearerTest, AWriteTakesTheAnimatorsType) {
  for (const auto& [written, held] :
       {std::pair{0.5, 0}, {1.5, 2}, {2.5, 2}, {-2.5, -2}, {2.6, 3}, {1e12, 2147483647}}) {
    wearer.write("Coat", written);
    EXPECT_EQ(own("Coat"), held) << written;
  }
  for (const auto& [written, held] : {std::pair{0.5, 0}, {0.51, 1}, {-1.0, 0}}) {
    wearer.write("Hat", written);
    EXPECT_EQ(own("Hat"), held) << written;
  }
}

TEST_F(WearerTest, OnlyTakingAPacketClearsTheDirtyFlag) {
  wearer.write("Size", 0.5);
  wearer.write("#Own", 1);
  EXPECT_EQ(wearer.save().size(), 3U);
  EXPECT_TRUE(wearer.dirty());
  wearer.take_packet();
  EXPECT_FALSE(wearer.dirty());
}

TEST_F(WearerTest, CoreAndCurveParametersIgnoreWrites) {
  for (const char* name : {"Emote", "GestureRightIdx", "Curve"}) {
    EXPECT_FALSE(wearer.write(name, 1)) << name;
    EXPECT_EQ(own(name), 0) << name;
  }
  EXPECT_FALSE(wearer.write("Undeclared", 1));
  EXPECT_FALSE(wearer.dirty());
}

TEST_F(WearerTest, WhatIsNotSyncedChangesForTheWearerAlone) {
  for (const char* name : {"#Own", "Poke", "Late", "Swimming", "AFK"}) {
    EXPECT_TRUE(wearer.write(name, 1)) << name;
    EXPECT_FALSE(wearer.dirty()) << name;
    EXPECT_EQ(std::pair(own(name), others(name)), std::pair(1.0, 0.0)) << name;
  }
}

TEST_F(WearerTest, AGestureSetsItsTwinOnEveryClient) {
  wearer.drive(*find_engine_name("GestureRight"), 2.5);
  EXPECT_FALSE(wearer.dirty());
  EXPECT_EQ(std::pair(own("GestureRight"), own("GestureRightIdx")), std::pair(2.5, 2.0));
  EXPECT_EQ(std::pair(others("GestureRight"), others("GestureRightIdx")), std::pair(2.5, 2.0));
}

TEST_F(WearerTest, TheMovementPacketHoldsTwelveValuesDeclaredOrNot) {
  wearer.drive(*find_engine_name("Toggle"), 4);
  wearer.drive(*find_engine_name("VelocityY"), 9);
  EXPECT_EQ(wearer.core_packet().size(), 12U);
  EXPECT_THAT(wearer.core_packet(), testing::Contains(NamedValue{"Toggle", 4}));
}

TEST_F(WearerTest, IsLocalAndSwimmingAreTheWearersAlone) {
  wearer.drive(*find_engine_name("Swimming"), 1);
  for (const char* name : {"IsLocal", "Swimming"})
    EXPECT_EQ(std::pair(own(name), others(name)), std::pair(1.0, 0.0)) << name;
}

TEST_F(WearerTest, AProfileIsOneWriteAValueAndSavesTheSaveable) {
  wearer.apply({{"Coat", 1.2}, {"Late", 0.25}, {"Curve", 1}, {"Gone", 1}, {"Size", 1}});
  EXPECT_TRUE(wearer.dirty());
  EXPECT_EQ(own("Size"), 1);
  EXPECT_THAT(wearer.save(), ElementsAre(NamedValue{"Coat", 1}, NamedValue{"#Own", 0}, NamedValue{"Late", 0.25}));
}

TEST(Packet, BoolsGoEightToAByteFromTheLowestBit) {
  std::vector<Parameter> parameters;
  std::vector<double> values;
  for (int i = 0; i < 10; ++i) {
    parameters.push_back({std::to_string(i), boolean});
    values.push_back(i == 1 || i == 7 || i == 8 ? 1 : 0);
  }
  EXPECT_THAT(pack(Registry(parameters, {}), values).bytes, ElementsAre(0b10000010, 1));
}

std::vector<Parameter> random_parameters(std::mt19937& chance) {
  std::vector<Parameter> parameters(chance() % 300);
  for (Parameter& parameter : parameters) {
    parameter.name = std::string(chance() % 10 == 0 ? "#" : "") + std::to_string(chance() % 2000);
    if (chance() % 20 == 0) parameter.name = engine_names()[chance() % engine_names().size()].name;
    if (chance() % 100 == 0) parameter.name.clear();
    parameter.type = std::array{floating, floating, integer, boolean, boolean, trigger}.at(chance() % 6);
    parameter.curve_controlled = chance() % 15 == 0;
  }
  return parameters;
}

TEST(ModelProperty, UsedIsTheSumOfBitsAndNothingSyncsAfterADemotion) {
  int with_demotions = 0;
  for (unsigned seed = 0; seed < 500; ++seed) {
    std::mt19937 chance(seed);
    const auto parameters = random_parameters(chance);
    const Registry registry(parameters, {});
    int sum = 0;
    bool demoted = false;
    for (const Registered& item : registry.all()) {
      ASSERT_FALSE(demoted && item.status == Status::synced) << seed;
      demoted = demoted || item.status == Status::demoted;
      sum += item.bits;
    }
    ASSERT_EQ(registry.budget().used, sum) << seed;
    ASSERT_LE(sum, 3231) << seed;
    ASSERT_TRUE(!demoted || sum >= 3200) << seed;
    with_demotions += demoted ? 1 : 0;
  }
  EXPECT_GT(with_demotions, 20);
}

TEST(ModelProperty, APacketCarriesExactlyTheSyncedValues) {
  for (unsigned seed = 0; seed < 300; ++seed) {
    std::mt19937 chance(seed);
    const auto parameters = random_parameters(chance);
    const Registry registry(parameters, {});
    Wearer wearer(registry);
    for (const Parameter& parameter : parameters)
      wearer.write(parameter.name, std::uniform_real_distribution(-3.0, 4.0)(chance));
    const Packet packet = wearer.take_packet();
    std::vector<double> received(parameters.size());
    unpack(registry, packet, received);
    ASSERT_EQ(pack(registry, received), packet) << seed;
    for (std::size_t i = 0; i < received.size(); ++i) {
      ASSERT_EQ(received[i], registry.all()[i].status == Status::synced ? wearer.values()[i] : 0) << seed;
    }
  }
}

}  // namespace
}  // namespace aaslint
