#include "formats/unity/scene/object_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <functional>

#include "core/model/limits.hpp"
#include "formats/damage.hpp"
#include "formats/system/parallel.hpp"
#include "formats/unity/scene/sort_by_id.hpp"
#include "formats/unity/yaml/classes.hpp"

namespace aaslint::unity {
namespace {

constexpr std::uint64_t least_document = 256;

FileId id_of(const Node& reference) { return unsigned_id(reference.reference().id); }

/// Before Unity 2018.3 some fields had other names.
Node either(const Node& fields, std::string_view key, std::string_view old_key) {
  const Node node = fields[key];
  return node ? node : fields[old_key];
}

template <class Item>
void append(std::vector<Item>& to, std::vector<Item>& from) {
  to.insert(to.end(), std::make_move_iterator(from.begin()), std::make_move_iterator(from.end()));
}

template <class Item>
void merge(std::vector<Item>& to, std::vector<Item>& from) {
  const auto middle = std::ssize(to);
  append(to, from);
  // Only the stretch where the two overlap has to move.
  const auto by_id = [](const Item& one, const Item& other) { return one.id < other.id; };
  const auto first = from.empty() ? to.end() : std::upper_bound(to.begin(), to.begin() + middle, from.front(), by_id);
  if (first < to.begin() + middle) std::inplace_merge(first, to.begin() + middle, to.end(), by_id);
}

}  // namespace

SceneReader::SceneReader(SceneObjects& objects, const Catalogue& catalogue, std::uint64_t file_size)
    : out_(objects),
      catalogue_(catalogue),
      most_documents_(std::min(file_size, limits::asset_bytes) / least_document) {}

/// Growing a long list touches fresh memory each time, so one that proves long gets all its room at once.
template <class List>
List& SceneReader::with_room(List& list) const {
  constexpr std::size_t long_list = 4096;
  if (list.size() == long_list) [[unlikely]]
    list.reserve(most_documents_);
  return list;
}

bool SceneReader::reads(const Header& header) {
  using namespace classes;
  const int id = header.class_id;
  return id == game_object || id == transform || id == rect_transform || id == animator || id == prefab_instance ||
         id == scene_roots;
}

void SceneReader::notice(const Header& header) {
  const FileId id = with_room(present_).emplace_back(IdAt{unsigned_id(header.id), header.line}).id;
  // A Transform mostly follows the object that lists it, which spares sorting that entry.
  if (!expected_.empty() && expected_.back().id == id) expected_.pop_back();
}

FileId SceneReader::expect(const Node& reference) {
  const FileId id = id_of(reference);
  if (id != 0) with_room(expected_).push_back({id, reference.line()});
  return id;
}

void SceneReader::expect_at(const Node& reference, std::uint32_t index) {
  const FileId id = expect(reference);
  if (index != 0) with_room(out_.positions).push_back({id, index});
}

void SceneReader::read_additions(const Node& list) {
  // An insertIndex counts the additions before it too.
  tsl::robin_map<FileId, std::int64_t, IdHash> inserted_under;
  std::uint32_t turn = 0;
  list.each_item([&](const Node& item) {
    Position position{expect(item["addedObject"]), Position::last, ++turn};
    if (const Node given = item["insertIndex"]; given && given.integer() >= 0) {
      const std::int64_t earlier = inserted_under[id_of(item["targetCorrespondingSourceObject"])]++;
      position.index =
          static_cast<std::uint32_t>(std::clamp<std::int64_t>(given.integer() - earlier, 0, Position::last));
    }
    out_.positions.push_back(position);
  });
}

void SceneReader::read_game_object(const Document& document) {
  document.expect_if_last("m_Name");
  const Node& fields = document.fields;
  const std::string_view name = fields["m_Name"].text(scratch_);
  GameObject& object =
      with_room(out_.objects)
          .emplace_back(GameObject{unsigned_id(document.id), static_cast<std::uint32_t>(out_.names.size())});
  object.name_size = name.size() & 0x3FFFFFFFU;
  object.inactive = fields["m_IsActive"].source() == "0" ? 1 : 0;
  object.editor_only = fields["m_TagString"].source() == "EditorOnly" ? 1 : 0;
  out_.names += name;
  std::uint32_t index = 0;
  fields["m_Component"].each_item([&](const Node& item) {
    // The one key is `component`, or in old files the component's class.
    item.each_field([&](std::string_view /*key*/, const Node& value) { expect_at(value, index++); });
  });
}

void SceneReader::read_transform(const Document& document) {
  document.expect_if_last("m_Father");
  const Node& fields = document.fields;
  with_room(out_.transforms)
      .push_back({unsigned_id(document.id), id_of(fields["m_GameObject"]), expect(fields["m_Father"]),
                  static_cast<std::uint32_t>(fields["m_RootOrder"].integer())});
  std::uint32_t index = 0;
  fields["m_Children"].each_item([&](const Node& child) { expect_at(child, index++); });
}

void SceneReader::read_modification(const Node& change, Instance& instance) {
  const std::string_view path = change["propertyPath"].text(scratch_);
  if (path.starts_with("m_Local")) return;
  const FileId target = id_of(change["target"]);
  const Node object = change["objectReference"];
  const Reference reference = object.reference();
  if (catalogue_.is_avatar_path(path)) instance.avatar_targets.push_back(target);
  if (!reference.is_null() && path == "m_Controller") {
    instance.implied.push_back(catalogue_.animator(target, 0, reference, object.line()));
  } else if (!reference.is_null() && reference.guid.empty()) {
    loose_links_.push_back({unsigned_id(reference.id), out_.instances.size(), target, object.line()});
  }
  const bool of_object = path == "m_Name" || path == "m_TagString" || path == "m_IsActive" || path == "m_RootOrder";
  if (!of_object && !catalogue_.may_keep(path)) return;
  const Node value = change["value"];
  instance.modifications.push_back(
      {target, std::string(path), value.text(), reference, reference.is_null() ? value.line() : object.line()});
}

void SceneReader::read_instance(const Document& document) {
  const Node source =
      document.fields["m_ParentPrefab"] ? document.fields["m_ParentPrefab"] : document.required("m_SourcePrefab");
  Instance instance{.id = unsigned_id(document.id), .source = source.reference().guid, .line = document.line};
  // An old prefab describes itself with such a document, and holds its objects in full.
  if (instance.source.empty() && document.fields["m_ParentPrefab"]) return;
  const Node changes = document.fields["m_Modification"];
  instance.parent = expect(changes["m_TransformParent"]);
  changes["m_Modifications"].each_item([&](const Node& change) { read_modification(change, instance); });
  std::ranges::stable_sort(instance.modifications, {}, &Modification::target);
  for (const std::string_view list : {"m_RemovedComponents", "m_RemovedGameObjects"}) {
    changes[list].each_item([&](const Node& item) { instance.removed.push_back(id_of(item)); });
  }
  sort_by_id(instance.removed);
  sort_by_id(instance.avatar_targets);
  instance.avatar_targets.erase(std::unique(instance.avatar_targets.begin(), instance.avatar_targets.end()),
                                instance.avatar_targets.end());
  read_additions(changes["m_AddedComponents"]);
  read_additions(changes["m_AddedGameObjects"]);
  out_.instances.push_back(std::move(instance));
}

void SceneReader::read_stripped(const Document& document) {
  const Node instance = either(document.fields, "m_PrefabInstance", "m_PrefabInternal");
  if (!instance) throw cut_short("a stripped object lacks its instance", document.line);
  out_.stripped.push_back({unsigned_id(document.id),
                           id_of(either(document.fields, "m_CorrespondingSourceObject", "m_PrefabParentObject")),
                           expect(instance), document.class_id});
}

void SceneReader::read_animator(const Document& document) {
  const Transform animator{unsigned_id(document.id), id_of(document.fields["m_GameObject"])};
  out_.animators.push_back(animator);
  const Node controller = document.fields["m_Controller"];
  if (!controller.reference().is_null() && animator.object != 0)
    out_.components.push_back(
        catalogue_.animator(animator.id, animator.object, controller.reference(), controller.line()));
}

void SceneReader::read_script(const Document& document) {
  const Node& fields = document.fields;
  if (auto component = catalogue_.read(document, true)) {
    component->object = expect(fields["m_GameObject"]);
    return out_.components.push_back(std::move(*component));
  }
  const Node script = fields["m_Script"];
  constexpr std::string_view lead = "{fileID: ";
  const std::string_view text = fields.source().substr(script ? script.offset() - fields.offset() : 0);
  for (std::size_t at = text.find(lead); at != std::string_view::npos; at = text.find(lead, at + 1)) {
    FileId id = 0;
    const char* after = std::from_chars(text.data() + at + lead.size(), text.data() + text.size(), id).ptr;
    if (id != 0 && *after == '}') loose_links_.push_back({unsigned_id(id), out_.unknown_scripts.size()});
  }
  out_.unknown_scripts.push_back(
      {unsigned_id(document.id), id_of(fields["m_GameObject"]), script.reference().guid, document.line});
}

void SceneReader::link_animators() {
  for (const LooseLink& link : loose_links_) {
    const Stripped* stripped = with_id(out_.stripped, link.target);
    if (stripped != nullptr ? stripped->class_id != classes::animator : with_id(out_.animators, link.target) == nullptr)
      continue;
    if (link.line == 0) {
      out_.unknown_scripts[link.holder].animators.push_back(link.target);
    } else {
      out_.instances[link.holder].implied.push_back(
          catalogue_.unknown({link.modified, 0, {}, link.line, {link.target}}));
    }
  }
}

void SceneReader::read(const Document& document) {
  if (document.stripped) return read_stripped(document);
  switch (document.class_id) {
    case classes::game_object: return read_game_object(document);
    case classes::prefab_instance: return read_instance(document);
    case classes::animator: return read_animator(document);
    case classes::scene_roots: return document.fields["m_Roots"].each_item([&](const Node& root) { expect(root); });
    case classes::script: return read_script(document);
    default: return read_transform(document);
  }
}

bool SceneReader::read_asset(const Document& document) {
  auto asset = catalogue_.read(document, false);
  if (asset) out_.assets.push_back(std::move(*asset));
  return asset.has_value();
}

void SceneReader::drop_met_expectations() {
  if (expected_.empty()) return;
  auto next = present_.begin();
  auto unmet = expected_.begin();
  for (const IdAt& wanted : expected_) {
    while (next != present_.end() && next->id < wanted.id) ++next;
    if (next == present_.end() || next->id != wanted.id) *unmet++ = wanted;
  }
  expected_.erase(unmet, expected_.end());
}

void SceneReader::link_transforms() {
  auto next = out_.objects.begin();
  for (Transform& transform : out_.transforms) {
    // In a scene, objects and their Transforms come in the same order.
    const bool in_step = next != out_.objects.end() && next->id == transform.object;
    const GameObject* object = in_step ? &*next : with_id(out_.objects, transform.object);
    if (object == nullptr) continue;
    transform.object_index = static_cast<std::uint32_t>(object - out_.objects.data());
    next = out_.objects.begin() + transform.object_index;
    (next++)->transform = static_cast<std::uint32_t>(&transform - out_.transforms.data());
  }
}

void SceneReader::sort() {
  sort_by_id(present_, &IdAt::id);
  sort_by_id(expected_, &IdAt::id);
  sort_by_id(out_.objects, &GameObject::id);
  sort_by_id(out_.transforms, &Transform::id);
  drop_met_expectations();
}

void SceneReader::absorb(SceneReader& later, unsigned threads) {
  SceneObjects& rest = later.out_;
  for (GameObject& object : rest.objects) object.name_start += static_cast<std::uint32_t>(out_.names.size());
  for (LooseLink& link : later.loose_links_)
    link.holder += link.line == 0 ? out_.unknown_scripts.size() : out_.instances.size();
  out_.names += rest.names;
  append(loose_links_, later.loose_links_);
  append(out_.animators, rest.animators);
  append(out_.components, rest.components);
  append(out_.assets, rest.assets);
  append(out_.unknown_scripts, rest.unknown_scripts);
  append(out_.positions, rest.positions);
  append(out_.stripped, rest.stripped);
  append(out_.instances, rest.instances);
  const std::array<std::function<void()>, 3> long_lists{[&] {
                                                          merge(present_, later.present_);
                                                          merge(expected_, later.expected_);
                                                          drop_met_expectations();
                                                        },
                                                        [&] { merge(out_.transforms, rest.transforms); },
                                                        [&] { merge(out_.objects, rest.objects); }};
  parallel_for(long_lists.size(), threads, [&](std::size_t i) { long_lists.at(i)(); });
}

void SceneReader::finish() {
  if (const auto twin = std::ranges::adjacent_find(present_, {}, &IdAt::id); twin != present_.end())
    throw damaged("two objects have the same id", std::max(twin[0].line, twin[1].line));
  if (!expected_.empty()) {
    const IdAt first =
        std::ranges::min(expected_, {}, [](const IdAt& unmet) { return std::pair(unmet.id, unmet.line); });
    throw cut_short(fmt::format("it refers to its object {}, which is not there", first.id), first.line);
  }
  sort_by_id(out_.animators, &Transform::id);
  sort_by_id(out_.assets, &Component::id);
  sort_by_id(out_.stripped, &Stripped::id);
  link_animators();
  sort_by_id(out_.instances, &Instance::id);
  link_transforms();
}

}  // namespace aaslint::unity
