#include <gmock/gmock.h>
#include <yaml-cpp/yaml.h>

#include <cctype>
#include <filesystem>
#include <functional>

#include "core/text/spelling.hpp"
#include "formats/unity/asset.hpp"
#include "formats/unity/scene/sort_by_id.hpp"
#include "formats/unity/yaml/documents.hpp"
#include "tests/support.hpp"

namespace aaslint::unity {
namespace {

using testing::HasSubstr;

class EachDocument final : public DocumentVisitor {
 public:
  explicit EachDocument(std::function<void(const Document&)> visit) : visit_(std::move(visit)) {}
  bool wants(const Header& header) override { return header.class_id != unwanted; }
  void visit(const Document& document) override { visit_(document); }

  static constexpr int unwanted = 43;

 private:
  std::function<void(const Document&)> visit_;
};

void each_document(std::string_view text, std::function<void(const Document&)> visit) {
  MemorySource source(text);
  EachDocument visitor(std::move(visit));
  if (const auto problem = read_documents(source, visitor)) throw InputError(*problem);
}

constexpr std::string_view file_start = "%YAML 1.1\n--- !u!1 &5\nThing:\n";

std::string text_of(const std::string& value) {
  std::string text = "never visited";
  each_document(std::string(file_start) + "  name:" + value + "\n  after: 1\n",
                [&](const Document& document) { text = document.fields["name"].text(); });
  return text;
}

std::string fault_in(const std::string& text) {
  MemorySource source(text);
  const auto problem = read_asset(source)->problem;
  return problem ? std::to_string(problem->where.line) + ' ' + problem->cause : "none";
}

TEST(UnityYaml, ScalarsStayText) {
  for (const std::string name : {"1", "Off", "null", "-r", "a #b", "007", "a, b"}) EXPECT_EQ(text_of(' ' + name), name);
  EXPECT_EQ(text_of(""), "");
  EXPECT_EQ(text_of(" "), "");
}

TEST(UnityYaml, QuotesAndEscapesAreDecoded) {
  EXPECT_EQ(text_of(" ' it''s: '"), " it's: ");
  EXPECT_EQ(text_of(R"( "\xE9\u5E3D\U0001F3A9\uD83C\uDFA9\n\"\\")"), "é帽🎩🎩\n\"\\");
  EXPECT_EQ(text_of(R"( "\uD83Cx")"), "\xEF\xBF\xBDx");
}

TEST(UnityYaml, WrappedScalarsAreFolded) {
  EXPECT_EQ(text_of(" one\r\n    - two\r\n\r\n    three"), "one - two\nthree");
  EXPECT_EQ(text_of(" \"one\\\n    two\n    three\""), "onetwo three");
  EXPECT_EQ(text_of(" \"\\uD83C\\\n    \\uDFA9\""), "🎩");
  EXPECT_EQ(text_of(" 'ends\n\n'"), "ends\n");
}

TEST(UnityYaml, EveryLineOfABlockIsAccountedFor) {
  const auto fault_after = [](const std::string& lines) {
    return fault_in("%YAML 1.1\n--- !u!1 &1\nGameObject:\n  m_Name: Hat\n" + lines);
  };
  EXPECT_EQ(fault_after("    and coat\n"), "none");
  EXPECT_THAT(fault_after("  m_Name: Cap\n"), HasSubstr("5 This file is damaged: the key m_Name is repeated"));
  EXPECT_THAT(fault_after("    # note: 1\n"), HasSubstr("5 This file is damaged: it holds a comment"));
  EXPECT_THAT(fault_after("  \tm_Layer: 0\n"), HasSubstr("5 This file is damaged: a line is indented with a tab"));
  for (const std::string stray : {"  stray\n", "    stray: 1\n", " stray: 1\n", "  - stray\n", "'\n"})
    EXPECT_THAT(fault_after(stray), HasSubstr("5 This file is damaged")) << stray;
  EXPECT_THAT(fault_after("--- !u!43 &1\nMesh:\n  a: 1\n"), HasSubstr("5 This file is damaged: two objects"));
  EXPECT_THAT(fault_after("--- !u!1660057539 &2\nSceneRoots:\n  m_Roots:\n  - {fileID: 3}\n"),
              HasSubstr("8 This file is cut short: it refers to its object 3"));
}

TEST(UnityYaml, ABlockMayHaveAnyNumberOfKeys) {
  std::string many;
  for (int i = 0; i < 200; ++i) many += "  key" + std::to_string(i) + ": 1\n";
  const std::string object = "%YAML 1.1\n--- !u!1 &1\nGameObject:\n" + many + "  m_Name: Hat\n";
  EXPECT_EQ(fault_in(object), "none");
  EXPECT_THAT(fault_in(object + "  key150: 1\n"), HasSubstr("205 This file is damaged: the key key150"));
}

TEST(UnityYaml, EachFieldIsVisitedWhateverItsLengthOrPlace) {
  std::vector<std::string> keys;
  std::string text(file_start);
  for (int i = 0; i < 70; ++i)
    text += "  " + keys.emplace_back(i % 2 == 0 ? i + 1 : 240 + i, 'k') + ":\n    inner: 1\n";
  std::vector<std::string> visited;
  each_document(text, [&](const Document& document) {
    document.fields.each_field([&](std::string_view key, const Node& value) {
      if (value["inner"].integer() == 1) visited.emplace_back(key);
    });
  });
  EXPECT_EQ(visited, keys);
}

TEST(UnityYaml, AGuidIsExactlyItsHexDigits) {
  const std::string digits = "0123456789abcdeffedcba9876543210";
  EXPECT_EQ(Guid::parse(digits), (Guid{0x0123456789ABCDEF, 0xFEDCBA9876543210}));
  for (std::size_t at = 0; at < digits.size(); ++at) {
    for (int code = 0; code < 256; ++code) {
      std::string text = digits;
      text[at] = static_cast<char>(code);
      const std::string read = Guid::parse(text) ? Guid::parse(text).value_or(Guid()).text() : "none";
      ASSERT_EQ(read, std::isxdigit(code) != 0 ? lowercase(text) : "none");
    }
  }
}

TEST(UnityYaml, AnIdEndsAtAnyByteThatIsNoDigit) {
  for (std::size_t at = 0; at < 19; ++at) {
    for (int code = 0; code < 256; ++code) {
      std::string text = "1234567890123456789}";
      text[at] = static_cast<char>(code);
      FileId ours = 1;
      FileId theirs = 1;
      ASSERT_TRUE(parse_id(text.data(), &text.back(), ours) == std::from_chars(text.data(), &text.back(), theirs));
      ASSERT_EQ(ours, theirs);
    }
  }
}

TEST(UnityYaml, IdsReadAsFromCharsReadsThem) {
  for (const std::string_view text : {"0}", "-7,", "123456789", "9223372036854775807}", "-9223372036854775808",
                                      "9223372036854775808", "18446744073709551617", "-", "x", ""}) {
    FileId ours = 1;
    FileId theirs = 1;
    const char* end = text.data() + text.size();
    EXPECT_TRUE(parse_id(text.data(), end, ours) == std::from_chars(text.data(), end, theirs)) << text;
    EXPECT_EQ(ours, theirs);
  }
}

TEST(UnityYaml, AnIdIsFoundHoweverIdsAreSpread) {
  std::vector<Stripped> even;
  std::vector<Stripped> skewed;
  for (FileId i = 0; i < 2000; ++i) {
    even.push_back({3 * i});
    skewed.push_back({3 * i * i * i * i});
  }
  for (const auto& items : {even, skewed}) {
    for (const Stripped& item : items) {
      ASSERT_EQ(with_id(items, item.id), &item);
      ASSERT_EQ(with_id(items, item.id + 1), nullptr);
    }
  }
}

TEST(UnityYaml, AMapOfUnity5IsAListOfPairs) {
  std::string firsts;
  each_document(std::string(file_start) + "  map:\n    data:\n      first: a\n    data:\n      first: b\n",
                [&](const Document& document) {
                  document.fields["map"].each_item([&](const Node& pair) { firsts += pair["first"].text(); });
                });
  EXPECT_EQ(firsts, "ab");
}

TEST(UnityYaml, LinesAreCountedAcrossChunksAndSkippedDocuments) {
  std::string text = "%YAML 1.1\n--- !u!43 &1\nMesh:\n  data: " + std::string(500'000, '0') + '\n';
  for (int i = 0; i < 30'000; ++i) text += "  more: 1\n";
  text += "--- !u!1 &2 stripped\nThing:\n  list:\n";
  for (int i = 0; i < 30'000; ++i) text += "  - 1\n";
  text += "  target: {fileID: -9, guid: 0123456789ABCDEF0123456789abcdef,\n    type: 3}\n";
  std::vector<std::string> seen;
  each_document(text, [&](const Document& document) {
    const Node target = document.fields["target"];
    seen = {std::to_string(target.line()), std::to_string(target.reference().id), target.reference().guid.text()};
  });
  EXPECT_THAT(seen, testing::ElementsAre("60008", "-9", "0123456789abcdef0123456789abcdef"));
}

TEST(UnityYaml, PassingOverKeyframesKeepsLinesAndOffsets) {
  for (const int keys : {1, 300, 20'000}) {
    std::string curve = "  - curve:\n      m_Curve:\n";
    for (int i = 0; i < keys; ++i) curve += "      - time: " + std::to_string(i) + "\r\n";
    std::string text = "%YAML 1.1\n";
    for (const std::string id : {"1", "2"}) {
      text.append("--- !u!74 &").append(id).append("\nAnimationClip:\n  m_FloatCurves:\n");
      for (const std::string_view name : {"A", "B"})
        text.append(curve).append("    attribute: ").append(name).append(id).append("\n    classID: 95\n");
      text += "  m_Events: []\n";
    }
    MemorySource source(text);
    const auto file = read_asset(source);
    const Mentions& mentions = file->animation.mentions;
    ASSERT_EQ(mentions.all.size(), 4U);
    for (const Mention& mention : mentions.all) {
      EXPECT_EQ(text.substr(mention.offset, mention.size), mentions.names[mention.name]);
      EXPECT_EQ(mention.line, 1 + std::count(text.begin(), text.begin() + mention.offset, '\n'));
    }
    text[text.rfind("time")] = '\0';
    EXPECT_THAT(fault_in(text), HasSubstr(std::to_string(mentions.all.back().line - 1) + " This file is damaged"));
  }
}

TEST(UnityYaml, DamageIsFoundInDocumentsThatNobodyReads) {
  const std::string mesh = "%YAML 1.1\n--- !u!43 &1\nMesh:\n  data: 0\n";
  EXPECT_EQ(fault_in(mesh), "none");
  EXPECT_THAT(fault_in(mesh + "<<<<<<< ours\n  a: 1\n"), HasSubstr("5 This file is in a merge conflict"));
  EXPECT_THAT(fault_in(mesh + "  a: " + '\0' + '\n'), HasSubstr("5 This file is damaged: it holds zero bytes"));
  EXPECT_THAT(fault_in(mesh + "\ta: 1\n"), HasSubstr("5 This file is damaged"));
  EXPECT_THAT(fault_in(mesh + "  a: 1"), HasSubstr("5 This file is cut short"));
  EXPECT_THAT(fault_in(mesh + "  a: {fileID: 1,\n"), HasSubstr("5 This file is cut short"));
  EXPECT_THAT(fault_in(mesh + "--- !u!43 &2\nMesh:\n"), HasSubstr("5 This file is cut short"));
  EXPECT_THAT(fault_in(mesh + std::string(600, ' ') + "a: 1\n"), HasSubstr("limit of 256"));
}

/// Returns how many scalars it compared.
std::size_t expect_same_tree(const Node& ours, const YAML::Node& theirs) {
  std::size_t scalars = 0;
  std::size_t index = 0;
  if (ours.shape() == Node::Shape::scalar) {
    // yaml-cpp makes a null of what Unity means as the text "null" or "~".
    const bool null_alike = theirs.IsNull() && (ours.text().empty() || ours.text() == "null" || ours.text() == "~");
    if (!null_alike && !(theirs.IsScalar() && theirs.Scalar() == ours.text()))
      ADD_FAILURE() << "line " << ours.line() << ": " << ours.source();
    return 1;
  }
  if (ours.shape() == Node::Shape::list) {
    ours.each_item([&](const Node& item) { scalars += expect_same_tree(item, theirs[index++]); });
  } else {
    auto field = theirs.begin();
    ours.each_field([&](std::string_view key, const Node& value) {
      if (field == theirs.end() || field->first.Scalar() != key) FAIL() << "line " << value.line() << ": " << key;
      if (ours.shape() == Node::Shape::map && ours[key].line() != value.line()) FAIL() << "look-up of " << key;
      scalars += expect_same_tree(value, (field++)->second);
      ++index;
    });
  }
  if (index != theirs.size()) ADD_FAILURE() << "line " << ours.line() << ": the sizes differ";
  return scalars;
}

std::size_t compare_with_yaml_cpp(const std::filesystem::path& folder) {
  std::size_t scalars = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    const std::string text = entry.is_regular_file() ? testing_support::file_text(entry.path().string()) : "";
    if (!text.starts_with("%YAML")) continue;
    SCOPED_TRACE(entry.path().string());
    each_document(text, [&](const Document& document) {
      scalars += expect_same_tree(document.fields, YAML::Load("  " + std::string(document.fields.source())));
    });
  }
  return scalars;
}

TEST(UnityYamlDifferential, TheSamplesReadAsYamlCppReadsThem) {
  EXPECT_GT(compare_with_yaml_cpp(AASLINT_SOURCE "/samples"), 100U);
}

TEST(UnityYamlDifferential, TheCorpusReadsAsYamlCppReadsIt) {
  if (!std::filesystem::exists(AASLINT_SHARED "/corpus")) GTEST_SKIP() << "there is no corpus";
  EXPECT_GT(compare_with_yaml_cpp(AASLINT_SHARED "/corpus"), 100'000U);
}

}  // namespace
}  // namespace aaslint::unity
