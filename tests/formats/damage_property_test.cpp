#include <gmock/gmock.h>

#include <filesystem>
#include <map>
#include <random>

#include "core/report/report.hpp"
#include "formats/unity/avatar_reader.hpp"
#include "formats/writers/check/writers.hpp"
#include "tests/support.hpp"

namespace aaslint::unity {
namespace {

using Texts = std::map<std::string, std::string>;

/// The sample project's assets, by GUID.
Texts sample_texts() {
  Texts texts;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(AASLINT_SOURCE "/samples/FoxProject/Assets")) {
    const std::string path = entry.path().string();
    if (!entry.is_regular_file() || path.ends_with(".meta")) continue;
    const std::string meta = testing_support::file_text(path + ".meta");
    texts[meta.substr(meta.find("guid: ") + 6, 32)] = testing_support::file_text(path);
  }
  return texts;
}

class TextProject final : public AssetStore {
 public:
  explicit TextProject(const Texts& texts) {
    for (const auto& [guid, text] : texts) {
      MemorySource source(text);
      files_.push_back(read_asset(source));
      files_.back()->set_name(file_shown_as(guid + ".prefab"));
      resolved_[guid].file = files_.back().get();
    }
  }

  /// All that a report says, less its line numbers. Nothing if a file is refused.
  std::optional<std::string> outcome() {
    AvatarReader reader(*this);
    Report report;
    for (const auto& file : files_) {
      Loaded loaded = reader.avatars_in(*file, false);
      if (!loaded.problems.empty()) return std::nullopt;
      for (Avatar& avatar : loaded.avatars) report.avatars.push_back(check(std::move(avatar), {}));
    }
    if (!report.fully_read()) return std::nullopt;
    testing_support::TextSink sink;
    {
      Output out(sink);
      write_json(report, out);
      out.finish();
    }
    std::string text = sink.text;
    for (std::size_t at = 0; (at = text.find("\"line\":", at)) != std::string::npos;)
      text.erase(at, text.find_first_of(",}", at) - at);
    return text;
  }

  const Resolved& resolve(const Guid& guid) override { return resolved_[guid.text()]; }
  std::string where_it_looked() override { return "the sample"; }

 private:
  std::vector<std::unique_ptr<AssetFile>> files_;
  std::map<std::string, Resolved> resolved_;
};

/// A stray line, a tab or a repeated key, at the line that starts at `start`.
std::string spoiled(std::string text, std::size_t start, std::mt19937& chance) {
  const std::string line = text.substr(start, text.find('\n', start) + 1 - start);
  const std::size_t content = line.find_first_not_of(" -");
  const std::string indent(chance() % (content + 4), ' ');
  switch (chance() % 6) {
    case 0: return text.insert(start, indent + "# note\n");
    case 1: return text.insert(start, indent + "stray: 1\n");
    // Any deeper, bare words would be the rest of a wrapped name.
    case 2: return text.insert(start, std::string(chance() % 3, ' ') + "stray words\n");
    case 3: return text.insert(start + chance() % (content + 1), "\t");
    case 4: return text.insert(start, indent + "\tstray: 1\n");
    default: {
      const std::size_t colon = line.find(':');
      if (line[content] == '{' || colon == std::string::npos) return text.insert(start, "\n");
      return text.insert(start + line.size(),
                         std::string(content, ' ') + line.substr(content, colon - content) + ": 7\n");
    }
  }
}

TEST(DamageProperty, AStrayLineATabOrARepeatedKeyIsRefusedOrChangesNothing) {
  const Texts clean = sample_texts();
  const std::optional<std::string> expected = TextProject(clean).outcome();
  ASSERT_THAT(expected, testing::Optional(testing::HasSubstr("Fox")));
  std::mt19937 chance(9);  // NOLINT(cert-msc32-c,cert-msc51-cpp,bugprone-random-generator-seed)
  int refused = 0;
  for (const auto& [guid, text] : clean) {
    for (std::size_t start = 0; start < text.size(); start = text.find('\n', start) + 1) {
      for (int round = 0; round < 2; ++round) {
        Texts texts = clean;
        texts[guid] = spoiled(text, start, chance);
        const std::optional<std::string> outcome = TextProject(texts).outcome();
        refused += outcome ? 0 : 1;
        ASSERT_TRUE(!outcome || outcome == expected)
            << texts[guid].substr(start - std::min<std::size_t>(start, 99), 200);
      }
    }
  }
  EXPECT_GT(refused, 500);
}

}  // namespace
}  // namespace aaslint::unity
