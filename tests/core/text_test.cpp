#include <gtest/gtest.h>

#include <array>

#include "core/text/glob.hpp"
#include "core/text/name_index.hpp"
#include "core/text/spelling.hpp"
#include "core/text/unicode.hpp"

namespace aaslint {
namespace {

TEST(Spelling, SuggestsOnlyWhatIsNear) {
  const std::array<std::string_view, 4> known{"Hat", "float", "FT/v2/JawOpen", "parameters"};
  EXPECT_EQ(nearest("Hta", known), "Hat");
  EXPECT_EQ(nearest("FLOAT", known), "float");
  EXPECT_EQ(nearest("paramaters", known), "parameters");
  EXPECT_EQ(nearest("jawopen", known), "FT/v2/JawOpen");
  EXPECT_EQ(nearest("Tail", known), "");
}

TEST(NameIndex, FindsEachNameAfterGrowingAndCopying) {
  std::vector<std::string> names;
  NameIndex index;
  // Enough that some share the 32 bits of their hash.
  constexpr NameIndex::Place count = 200'000;
  for (NameIndex::Place i = 0; i < count; ++i) {
    ASSERT_EQ(index.add(std::to_string(i), names), std::pair(i, true));
    names.push_back(std::to_string(i));
  }
  NameIndex copy = index;
  for (NameIndex::Place i = 0; i < count; ++i) ASSERT_EQ(copy.add(names[i], names), std::pair(i, false));
  EXPECT_EQ(index.find("7", names), 7U);
  EXPECT_EQ(index.find("07", names), std::nullopt);
}

TEST(Glob, ANamePatternCrossesSlashes) {
  EXPECT_TRUE(name_matches("FT/*", "FT/v2/Jaw"));
  EXPECT_TRUE(name_matches("?子*", "帽子"));
  EXPECT_TRUE(name_matches("*a*b", "aXbab"));
  EXPECT_FALSE(name_matches("FT/*", "MyFT/Jaw"));
  EXPECT_FALSE(name_matches("Hat", "Hats"));
}

TEST(Glob, APathPatternWorksAsInGitignore) {
  for (const char* pattern :
       {"Old", "Old/", "O*", "Assets/Old", "*/Old", "**/Old", "Assets/**", "Assets\\Old", "./Assets/Old"}) {
    EXPECT_TRUE(path_matches(pattern, "Assets/Old", true)) << pattern;
  }
  for (const char* pattern : {"Ol", "/Old", "/*", "Assets/Old/**", ""}) {
    EXPECT_FALSE(path_matches(pattern, "Assets/Old", true)) << pattern;
  }
  EXPECT_FALSE(path_matches("Old/", "Assets/Old", false));
}

TEST(Unicode, CommandsAreSpeltOutAndTextIsKept) {
  EXPECT_EQ(printable("a long enough name\n\x1b[2J\xC2\x9B\xFF帽"), "a long enough name\\n\\x1b[2J\\x9b\xEF\xBF\xBD帽");
  EXPECT_EQ(display_width("帽子 e\xCC\x81"), 6U);
  EXPECT_TRUE(is_utf8("帽子\xEF\xBF\xBD"));
  EXPECT_FALSE(is_utf8("Gr\xF6sse"));
}

}  // namespace
}  // namespace aaslint
