#include "formats/unity/yaml/file_parts.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <filesystem>

#include "formats/unity/asset.hpp"
#include "tests/support.hpp"

namespace aaslint::unity {
namespace {

void list_property(const Property& property, std::string& out) {
  out += fmt::format(" ({} {} {}", property.line, property.text, property.reference.id);
  for (const Property& child : property.children) list_property(child, out);
  out += ')';
}

void list_components(const std::vector<Component>& components, std::string& out) {
  for (const Component& item : components) {
    out += fmt::format("\ncomponent {} {} {} {}", item.id, item.object, item.type->name, item.line);
    list_property(*item.properties, out);
  }
}

/// All that is kept of a file, or its problem.
std::string as_read(ByteSource&& source, unsigned threads) {
  const auto file = read_asset(source, threads);
  if (file->problem)
    return fmt::format("problem {} {} {}", file->foreign, file->problem->where.line, file->problem->cause);
  const SceneObjects& scene = file->scene;
  std::string out = fmt::format("{} animation objects", file->animation.by_id.size());
  for (const Mention& item : file->animation.mentions.all)
    out += fmt::format("\nmention {} {} {}", item.name, item.offset, item.line);
  for (const GameObject& item : scene.objects)
    out += fmt::format("\nobject {} {} {}", item.id, scene.name_of(item), item.transform);
  for (const Transform& item : scene.transforms)
    out += fmt::format("\ntransform {} {} {}", item.id, item.father, item.object_index);
  for (const Transform& item : scene.animators) out += fmt::format("\nanimator {}", item.id);
  for (const Position& item : scene.positions) out += fmt::format("\nposition {} {}", item.id, item.index);
  for (const Stripped& item : scene.stripped) out += fmt::format("\nstripped {} {}", item.id, item.instance);
  for (const UnknownScript& item : scene.unknown_scripts)
    out += fmt::format("\nscript {} {} {}", item.id, item.line, fmt::join(item.animators, " "));
  for (const Instance& item : scene.instances) {
    out += fmt::format("\ninstance {} {}", item.id, item.line);
    for (const Modification& change : item.modifications) out += fmt::format(" {} {}", change.path, change.line);
    list_components(item.implied, out);
  }
  list_components(scene.components, out);
  list_components(scene.assets, out);
  return out;
}

std::string as_read(std::string_view text, unsigned threads) { return as_read(MemorySource(text), threads); }

/// A file that was cut off after its size was taken.
class ShrunkSource final : public RandomAccessSource {
 public:
  ShrunkSource(std::string_view text, std::size_t left) : size_(text.size()), rest_(text.substr(0, left)) {}
  std::size_t read(std::span<char> buffer) override { return rest_.read(buffer); }
  [[nodiscard]] std::size_t read_at(std::uint64_t offset, std::span<char> buffer) const override {
    return rest_.read_at(offset, buffer);
  }
  [[nodiscard]] std::optional<std::uint64_t> size() const override { return size_; }

 private:
  std::uint64_t size_;
  MemorySource rest_;
};

/// Each kind of document, several times over, with ids out of order and references to the far end of the file.
std::string mixed_scene() {
  constexpr int groups = 12;
  const auto id = [](int group, int part) { return 100 * (group * 7 % groups + 1) + part; };
  std::string text = "%YAML 1.1\n";
  for (int i = 0; i < groups; ++i) {
    text += fmt::format(R"(--- !u!1 &{0}
GameObject:
  m_Component:
  - component: {{fileID: {1}}}
  - component: {{fileID: {2}}}
  m_Name: Thing {0}
--- !u!4 &{1}
Transform:
  m_GameObject: {{fileID: {0}}}
  m_Father: {{fileID: {6}}}
--- !u!95 &{2}
Animator:
  m_GameObject: {{fileID: {0}}}
  m_Controller: {{fileID: 9100000, guid: {8}, type: 2}}
--- !u!114 &{3}
MonoBehaviour:
  m_GameObject: {{fileID: {0}}}
  m_Script: {{fileID: 11500000, guid: {8}, type: 3}}
  aim: {{fileID: {7}}}
--- !u!1001 &{4}
PrefabInstance:
  m_Modification:
    m_TransformParent: {{fileID: {6}}}
    m_Modifications:
    - target: {{fileID: 5, guid: {8}, type: 3}}
      propertyPath: aim
      value:
      objectReference: {{fileID: {7}}}
  m_SourcePrefab: {{fileID: 100100000, guid: {8}, type: 3}}
--- !u!74 &{5}
AnimationClip:
  m_FloatCurves:
  - curve:
      m_Curve: []
    attribute: Curve {0}
    path:
    classID: 95
  m_SampleRate: 60
)",
                        id(i, 0), id(i, 1), id(i, 2), id(i, 3), id(i, 4), id(i, 5), id(groups - 1 - i, 1),
                        id(groups - 1 - i, 2), std::string(32, 'a'));
  }
  return text;
}

TEST(FileParts, EachStartsAtAHeaderAndKnowsItsLine) {
  const std::string text = mixed_scene();
  const std::vector<FilePart> parts = divide(MemorySource(text), 5);
  ASSERT_EQ(parts.size(), 5U);
  for (std::size_t i = 1; i < parts.size(); ++i) {
    const auto [number, offset] = parts[i].start;
    EXPECT_EQ(offset, parts[i - 1].end);
    EXPECT_EQ(text.substr(offset - 1, 5), "\n--- ");
    EXPECT_EQ(number, 1 + std::ranges::count(text.substr(0, offset), '\n'));
    EXPECT_EQ(parts[i].is_last, i == 4);
  }
  EXPECT_EQ(parts.back().end, text.size());
}

TEST(FileParts, OneLongDocumentIsNotDivided) {
  const std::string text = "%YAML 1.1\n--- !u!43 &1\nMesh:\n  data: " + std::string(900'000, '0') + "\n";
  EXPECT_EQ(divide(MemorySource(text), 4).size(), 1U);
  EXPECT_EQ(as_read(text, 4), "0 animation objects");
}

TEST(FileParts, AnyNumberOfThreadsReadsTheSame) {
  const std::string text = mixed_scene();
  const std::string expected = as_read(text, 1);
  ASSERT_THAT(expected, testing::AllOf(testing::StartsWith("12 animation"),
                                       testing::ContainsRegex("script [0-9]+ [0-9]+ [0-9]+")));
  for (unsigned threads = 2; threads < 12; ++threads) EXPECT_EQ(as_read(text, threads), expected) << threads;
}

TEST(FileParts, DamageIsFoundAtTheSameLine) {
  const std::string clean = mixed_scene();
  int refused = 0;
  unsigned turn = 0;
  for (std::size_t at = 0, next = 0; at < clean.size(); at = next) {
    next = clean.find('\n', at) + 1;
    const std::string before = clean.substr(0, at);
    const auto inserting = [&](std::string_view lines) { return std::string(clean).insert(at, lines); };
    for (const std::string& text :
         {before, before + clean.substr(next), inserting("stray\n"), inserting("--- !u!43 &101\nMesh:\n  data: 0\n")}) {
      const std::string expected = as_read(text, 1);
      refused += expected.starts_with("problem") ? 1 : 0;
      ASSERT_EQ(as_read(text, 2 + turn++ % 3), expected) << at;
    }
  }
  EXPECT_GT(refused, 1000);
}

TEST(FileParts, TheSameOfSeveralFaultsIsFound) {
  const std::string clean = mixed_scene();
  const std::string twin = "--- !u!43 &101\nMesh:\n  data: 0\n";
  for (std::size_t at = clean.find("--- "); at != std::string::npos; at = clean.find("--- ", at + 1)) {
    for (const std::string& text : {std::string(clean).insert(at, twin).append(twin),
                                    std::string(clean).insert(at, "stray\n").append(1, '\0').append("\n")}) {
      ASSERT_THAT(as_read(text, 1), testing::StartsWith("problem"));
      ASSERT_EQ(as_read(text, 3), as_read(text, 1)) << at;
    }
  }
}

TEST(FileParts, AFileThatShrinksMeanwhileIsRefused) {
  std::string text = "%YAML 1.1\n";
  for (int i = 1; i < 20; ++i) text += fmt::format("--- !u!43 &{}\nMesh:\n  data: 0\n", i);
  for (std::size_t left = 0; left < text.size(); ++left)
    ASSERT_THAT(as_read(ShrunkSource(text, left), 2), testing::HasSubstr("became shorter")) << left;
}

TEST(FileParts, TheCorpusReadsTheSameInParts) {
  if (!std::filesystem::exists(AASLINT_SHARED "/corpus")) GTEST_SKIP() << "there is no corpus";
  int compared = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(AASLINT_SHARED "/corpus")) {
    if (entry.path().extension() != ".prefab") continue;
    const std::string text = testing_support::file_text(entry.path().string());
    EXPECT_EQ(as_read(text, 2 + compared++ % 3), as_read(text, 1)) << entry.path();
  }
  EXPECT_GT(compared, 100);
}

}  // namespace
}  // namespace aaslint::unity
