#include "core/advice/retyped.hpp"

#include <gtest/gtest.h>

#include <algorithm>

namespace aaslint {
namespace {

void expect_same_truth(const Condition& condition, ParameterType from, ParameterType to) {
  const auto conditions = retyped(condition, from, to);
  if (!conditions) {
    EXPECT_EQ(condition.comparison, Comparison::not_equal);
    return;
  }
  const int highest = from == ParameterType::boolean || to == ParameterType::boolean ? 1 : 4;
  for (int value = 0; value <= highest; ++value) {
    const auto holds = [&](const Condition& one) { return one.fits(to) && one.holds(value); };
    EXPECT_EQ(std::ranges::all_of(*conditions, holds), condition.holds(value)) << condition.text() << " at " << value;
  }
}

TEST(Retyped, HoldsForTheSameValues) {
  using enum ParameterType;
  for (const int mode : {1, 2, 3, 4, 6, 7}) {
    for (const double threshold : {-1.0, 0.0, 0.5, 1.0, 2.0}) {
      const Condition condition{static_cast<Comparison>(mode), threshold};
      for (const ParameterType from : {floating, integer, boolean}) {
        if (!condition.fits(from)) continue;
        for (const ParameterType to : {floating, integer, boolean}) expect_same_truth(condition, from, to);
      }
    }
  }
}

}  // namespace
}  // namespace aaslint
