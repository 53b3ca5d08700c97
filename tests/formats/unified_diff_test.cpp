#include "formats/writers/unified_diff.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "tests/support.hpp"

namespace aaslint {
namespace {

std::string patch_of(std::optional<std::string_view> before, std::string_view after, bool exact = true) {
  testing_support::TextSink sink;
  Output out(sink);
  write_unified_diff(out, "a b", before, after, exact);
  out.finish();
  return sink.text;
}

TEST(UnifiedDiff, JoinsHunksOnlyWhenTheyTouch) {
  EXPECT_EQ(patch_of("a\nb\nc\nd\ne\nf\ng\nh\ni\nj\nk\n", "A\nb\nc\nd\ne\nf\ng\nh\nj\nK"),
            "--- a b\t\n+++ a b\t\n@@ -1,4 +1,4 @@\n-a\n+A\n b\n c\n d\n"
            "@@ -6,6 +6,5 @@\n f\n g\n h\n-i\n j\n-k\n+K\n\\ No newline at end of file\n");
}

TEST(UnifiedDiff, ShowsANewFileAndKeepsCommandsFromATerminal) {
  EXPECT_EQ(patch_of({}, "\x1b\r\n"), "--- /dev/null\n+++ a b\t\n@@ -0,0 +1,1 @@\n+\x1b\r\n");
  EXPECT_EQ(patch_of({}, "\x1b\r\n", false), "--- /dev/null\n+++ a b\t\n@@ -0,0 +1,1 @@\n+\\x1b\n");
}

TEST(UnifiedDiff, StaysMinimalOverThousandsOfEdits) {
  std::string before;
  std::string after;
  for (int i = 0; i < 5000; ++i) {
    before += fmt::format("name {}\ntype 1\n", i);
    after += fmt::format("name {}\ntype 4\n", i);
  }
  EXPECT_EQ(std::ranges::count(patch_of(before, after), '\n'), 3 + 3 * 5000);
}

}  // namespace
}  // namespace aaslint
