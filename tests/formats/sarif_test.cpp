#include <gmock/gmock.h>

#include <string>
#include <string_view>

#include "formats/writers/check/writers.hpp"
#include "tests/support.hpp"

namespace aaslint {
namespace {

TEST(Sarif, StaysUnder25000ResultsAndKeepsTheWorst) {
  Report report;
  report.unread.assign(25'000, {.occurrences = {{.message = "mild"}}, .rule = all_rules()[0], .level = Level::note});
  report.unread.push_back({.occurrences = {{.message = "worst"}}, .rule = all_rules()[0]});
  testing_support::TextSink sink;
  Output out(sink);
  write_sarif(report, out);
  out.finish();

  const std::string_view text = sink.text;
  std::size_t results = 0;
  for (std::size_t at = 0; (at = text.find("\"ruleId\"", at)) != std::string_view::npos; ++at) ++results;
  EXPECT_EQ(results, 24'999U);
  EXPECT_LT(text.find("\"worst"), text.find("\"mild"));
  EXPECT_THAT(sink.text, testing::HasSubstr("The 2 least severe findings are left out."));
}

}  // namespace
}  // namespace aaslint
