#include <fmt/format.h>
#include <gmock/gmock.h>

#include <array>
#include <deque>
#include <map>

#include "formats/unity/components/scope.hpp"
#include "formats/unity/scene/expander.hpp"
#include "formats/unity/scene/object_reader.hpp"
#include "formats/unity/scene/order.hpp"

namespace aaslint::unity {
namespace {

using testing::ElementsAre;

const ComponentType probe{
    .name = "probe",
    .scripts = {{"aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"_guid, -7}},
    .fields = "label other rows{name} content@",
    .classes = "Toggle{name}",
};

/// Prefabs whose GUID is their number, with `probe` as the one known script.
class Probed : public testing::Test, public AssetStore, public DocumentVisitor {
 public:
  static std::string guid(int number) { return fmt::format("{:032}", number); }

  static std::string object(int id, std::string_view name, int father, const std::vector<int>& children = {},
                            const std::vector<int>& components = {}) {
    std::string text =
        fmt::format("--- !u!1 &{}\nGameObject:\n  m_Component:\n  - component: {{fileID: {}}}\n", id, id + 1);
    for (const int component : components) text += fmt::format("  - component: {{fileID: {}}}\n", component);
    text += fmt::format("  m_Name: {}\n--- !u!4 &{}\nTransform:\n  m_GameObject: {{fileID: {}}}\n  m_Children:{}\n",
                        name, id + 1, id, children.empty() ? " []" : "");
    for (const int child : children) text += fmt::format("  - {{fileID: {}}}\n", child);
    return text + fmt::format("  m_Father: {{fileID: {}}}\n", father);
  }

  static std::string script(int id, int owner, std::string_view fields, int in_dll = -7) {
    return fmt::format(
        "--- !u!114 &{}\nMonoBehaviour:\n  m_GameObject: {{fileID: {}}}\n  m_Script: {{fileID: {}, guid: {}, type: "
        "3}}\n{}",
        id, owner, in_dll, std::string(32, 'a'), fields);
  }

  static std::string change(int target, std::string_view path, std::string_view value) {
    return fmt::format(
        "    - target: {{fileID: {}}}\n      propertyPath: {}\n      value: {}\n      objectReference: {{fileID: 0}}\n",
        target, path, value);
  }

  /// Instance 4096 of the first file.
  static std::string variant(std::string_view changes) {
    return fmt::format(
        "--- !u!1001 &4096\nPrefabInstance:\n  m_Modification:\n    m_TransformParent: {{fileID: 0}}\n"
        "    m_Modifications:\n{}  m_SourcePrefab: {{fileID: 100100000, guid: {}, type: 3}}\n",
        changes, guid(1));
  }

  const std::vector<const Placed*>& add(const std::string& documents) {
    AssetFile& file = files_.emplace_back();
    file.set_name(file_shown_as("file.prefab"));
    resolved_[guid(static_cast<int>(files_.size()))].file = &file;
    const std::string text = "%YAML 1.1\n" + documents;
    MemorySource source(text);
    SceneReader reader(file.scene, catalogue_, 0);
    reader_ = &reader;
    read_documents(source, *this);
    reader.sort();
    reader.finish();
    reader_ = nullptr;
    expansion_ = expander_.expand(file);
    parts_.clear();
    for (const Placed& placed : expansion_.components) parts_.push_back(&placed);
    sort_in_hierarchy_order(parts_);
    return parts_;
  }

  AvatarScope scope() { return {avatar_, *parts_[0], parts_[0]->lineage.back().identity, parts_, surroundings_}; }

  std::vector<std::string> labels() {
    std::vector<std::string> found;
    found.reserve(parts_.size());
    for (const Placed* part : parts_) found.push_back((*part)["label"].text());
    return found;
  }

  const Resolved& resolve(const Guid& id) override { return resolved_[id.text()]; }
  std::string where_it_looked() override { return "the test"; }
  bool wants(const Header& header) override {
    reader_->notice(header);
    return true;
  }
  void visit(const Document& document) override {
    if (document.id != 11400000 || !reader_->read_asset(document)) reader_->read(document);
  }

 private:
  Catalogue catalogue_{std::array{&probe}};
  std::deque<AssetFile> files_;
  std::map<std::string, Resolved> resolved_;
  SceneReader* reader_ = nullptr;
  Expander expander_{*this, catalogue_};
  Expansion expansion_;
  std::vector<const Placed*> parts_;
  Animators animators_{*this};
  Surroundings surroundings_{animators_, *this};
  Avatar avatar_;
};

TEST_F(Probed, AFieldThatWasNotNamedCannotBeRead) {
  const Placed& part = *add(object(10, "Root", 0) + script(12, 10, "  label: A\n  forgotten: 1\n"))[0];
  EXPECT_FALSE(part["other"].present());
  EXPECT_THROW(part["forgotten"], std::logic_error);
  EXPECT_THROW(part["rows"]["forgotten"], std::logic_error);
}

TEST_F(Probed, AClassOfADllIsToldByItsFileId) {
  add(object(10, "Root", 0) + script(12, 10, "  label: A\n") + script(13, 10, "  label: B\n", -8));
  EXPECT_THAT(labels(), ElementsAre("A"));
}

TEST_F(Probed, HierarchyOrderFollowsTheListsAndEachInsertIndex) {
  add(object(10, "Root", 0, {31, 21}, {13, 12}) + object(20, "Late", 11) + object(30, "Early", 11) +
      script(22, 20, "  label: late\n") + script(12, 10, "  label: second\n") + script(32, 30, "  label: early\n") +
      script(13, 10, "  label: first\n"));
  EXPECT_THAT(labels(), ElementsAre("first", "second", "early", "late"));
  const std::string additions =
      "    m_AddedGameObjects:\n    - insertIndex: -1\n      addedObject: {fileID: 41}\n"
      "    - insertIndex: 1\n      addedObject: {fileID: 51}\n";
  add(variant(change(30, "m_IsActive", "0") + change(30, "m_Name", "Off") + additions) +
      "--- !u!4 &7 stripped\nTransform:\n  m_CorrespondingSourceObject: {fileID: 11}\n  m_PrefabInstance: {fileID: "
      "4096}\n" +
      object(40, "Last", 7) + object(50, "Between", 7) + script(42, 40, "  label: last\n") +
      script(52, 50, "  label: between\n"));
  EXPECT_THAT(labels(), ElementsAre("first", "second", "early", "between", "late", "last"));
  const AvatarScope avatar = scope();
  EXPECT_EQ(avatar.path_of(avatar.parts()[2]->lineage), "Off");
  EXPECT_FALSE(avatar.is_active(avatar.parts()[2]->lineage));
  EXPECT_TRUE(avatar.is_active(avatar.parts()[3]->lineage));
}

TEST_F(Probed, ReferencesLeadThroughAVariant) {
  add(object(10, "Root", 0, {21}) + object(20, "Hat", 11) + script(12, 10, "  other: {fileID: 22}\n") +
      script(22, 20, "  other: {fileID: 20}\n"));
  const auto& parts = add(variant(change(20, "m_Name", "Cap") + change(22, "m_Enabled", "0")));
  AvatarScope avatar = scope();
  EXPECT_EQ(avatar.component((*parts[0])["other"]), parts[1]);
  EXPECT_EQ(avatar.path_of((*parts[1])["other"].object()), "Cap");
  EXPECT_EQ(avatar.objects_named("Cap").at(0).at(0).identity, parts[1]->object().identity);
  EXPECT_TRUE(avatar.objects_named("Hat").empty());
  EXPECT_TRUE(parts[0]->enabled());
  EXPECT_FALSE(parts[1]->enabled());
}

TEST_F(Probed, AnAssetIsReadByTheSameList) {
  add(script(11400000, 0, "  rows:\n  - name: Hat\n"));
  const auto& parts =
      add(object(10, "Root", 0) + script(12, 10, "  other: {fileID: 11400000, guid: " + guid(1) + ", type: 2}\n"));
  AvatarScope avatar = scope();
  EXPECT_EQ((*avatar.asset(origin_of((*parts[0])["other"]), probe))["rows"].items().at(0)["name"].text(), "Hat");
  EXPECT_THROW(avatar.asset(origin_of((*parts[0])["other"]), ComponentType{}), InputError);
}

TEST_F(Probed, AManagedReferenceCanBeModifiedAndReplaced) {
  const auto name = [](const std::vector<const Placed*>& parts) {
    const std::optional<Value> block = (*parts[0])["content"].managed();
    return block ? block->text() + ' ' + (*block)["name"].text() : "null";
  };
  EXPECT_EQ(name(add(object(10, "Root", 0) +
                     script(12, 10,
                            "  content:\n    rid: 70\n  references:\n    version: 2\n    RefIds:\n    - rid: 70\n"
                            "      type: {class: Toggle, ns: N, asm: A}\n      data:\n        name: Hat\n"))),
            "Toggle Hat");
  EXPECT_EQ(name(add(variant(change(12, "managedReferences[70].name", "Cap")))), "Toggle Cap");
  EXPECT_EQ(name(add(variant(change(12, "content", "-2")))), "null");
  EXPECT_EQ(name(add(variant(change(12, "managedReferences[5].name", "New") + change(12, "content", "5") +
                             change(12, "managedReferences[5]", "A N.Toggle")))),
            "Toggle New");
  EXPECT_EQ(name(add(object(10, "Root", 0) +
                     script(12, 10,
                            "  content:\n    id: 10\n  references:\n    version: 1\n    0000000A:\n"
                            "      type: {class: Toggle, ns: N, asm: A}\n      data:\n        name: Old\n"))),
            "Toggle Old");
}

}  // namespace
}  // namespace aaslint::unity
