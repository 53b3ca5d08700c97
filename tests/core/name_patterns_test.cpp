#include "core/text/name_patterns.hpp"

#include <gtest/gtest.h>

#include <string>

#include "core/text/glob.hpp"

namespace aaslint {
namespace {

TEST(NamePatterns, AgreeWithTryingEachPattern) {
  for (const char* pattern : {"", "*", "?", "??", "a", "ab", "a*", "*b", "*ab*", "a?b", "a*ab?", "*a*b*", "é?"}) {
    NamePatterns patterns;
    patterns.add("zz*");
    patterns.add(pattern);
    for (const std::string name : {"", "a", "b", "ab", "ba", "aab", "abab", "aabb", "é", "éa"})
      EXPECT_EQ(patterns.match(name), name_matches(pattern, name)) << pattern << " on " << name;
  }
}

}  // namespace
}  // namespace aaslint
