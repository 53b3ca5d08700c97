#include "formats/unity/scene/hierarchy.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/model/limits.hpp"
#include "formats/damage.hpp"
#include "formats/unity/scene/sort_by_id.hpp"
#include "formats/unity/yaml/classes.hpp"

// A prefab inside another file is not copied there. The outer file holds an instance, a list of differences, and a
// "stripped" stand-in for each inner object that it refers to. Copying would multiply the objects at each level of
// nesting, so a question goes inwards to the file that holds the object, and the answer is lifted outwards through
// each instance's differences. Models are binary: where the way leads into one, the answer is a guess at its root.
namespace aaslint::unity {
namespace {

/// What Unity has called the root of every imported FBX since 2019.
constexpr FileId usual_model_root = 919132149155446097;
constexpr FileId usual_model_transform = unsigned_id(-8679921383154817045);

/// The place in `scene.instances` of the instance that a stripped object belongs to.
std::optional<std::size_t> instance_of(const SceneObjects& scene, const Stripped& stripped) {
  const Instance* instance = with_id(scene.instances, stripped.instance);
  if (instance == nullptr) return std::nullopt;
  return static_cast<std::size_t>(instance - scene.instances.data());
}

SceneNode plain_node(FileId object, std::string_view name) {
  return {object, static_cast<std::uint64_t>(object), name};
}

InputError own_ancestor() { return damaged("its hierarchy has a cycle, in which an object is its own parent"); }

}  // namespace

std::span<const Modification> modifications_of(const Instance& instance, FileId target) {
  return {std::ranges::lower_bound(instance.modifications, target, {}, &Modification::target),
          std::ranges::upper_bound(instance.modifications, target, {}, &Modification::target)};
}

/// The allowance grows with what the file itself holds, so that only multiplication through nesting exhausts it.
Hierarchy::Effort::Effort(const AssetFile& file)
    : left_(steps_per_object *
            (limits::prefab_objects + 64 * (file.scene.instances.size() + file.scene.components.size()))) {}

void Hierarchy::Effort::step(std::size_t steps) {
  if (steps > left_) {
    throw InputError(
        fmt::format("This file's nested prefabs multiply past the limit of {} objects.", limits::prefab_objects),
        "Check the avatar in a scene or prefab of its own.");
  }
  left_ -= steps;
}

Hierarchy::Hierarchy(const AssetFile& file, std::vector<Source> sources)
    : file_(file), scene_(file.scene), sources_(std::move(sources)) {
  for (const Source& source : sources_) {
    if (source.hierarchy) height_ = std::max(height_, source.hierarchy->height_ + 1);
  }
  find_model_roots();
  find_likely_model();
}

/// An id that no prefab on the way knows belongs to some model, and nothing says to which. Bones that get additions are
/// the body's, so the model that gains an avatar ranks first, then the one that is the file's root, then any.
void Hierarchy::find_likely_model() {
  std::vector<bool> gains_avatar(sources_.size());
  for (const FileId holder : avatar_holders_) {
    if (const auto index = instance_of(scene_, *with_id(scene_.stripped, holder))) gains_avatar[*index] = true;
  }
  for (std::size_t index = 0; index < sources_.size(); ++index) {
    int rank = sources_[index].hierarchy ? sources_[index].hierarchy->model_rank_ : 1;
    if (rank == 0) continue;
    if (scene_.instances[index].parent == 0) rank = std::max(rank, 2);
    if (gains_avatar[index]) rank = 3;
    if (rank <= model_rank_) continue;
    model_rank_ = rank;
    model_instance_ = index;
  }
}

Lineage Hierarchy::likely_model(Effort& effort) const {
  if (model_rank_ == 0) return root(effort);
  const auto& inner = sources_[model_instance_].hierarchy;
  return lift(model_instance_, inner ? inner->likely_model(effort) : source_root(model_instance_, effort), effort);
}

/// A model cannot be read, so its root has to be told from what the file does to it.
void Hierarchy::find_model_roots() {
  for (std::size_t index = 0; index < sources_.size(); ++index) {
    const Instance& instance = scene_.instances[index];
    // Unity always lists the root's name among the modifications, and seldom another object's.
    const auto renamed = std::ranges::find(instance.modifications, "m_Name", &Modification::path);
    const bool usual = renamed == instance.modifications.end() || !modifications_of(instance, usual_model_root).empty();
    const ModelRoot& marked = sources_[index].model_root;
    // A .meta file keeps its old marks even where Unity has since given the model new ids.
    const bool by_mark = marked.object != 0 && modifications_of(instance, usual_model_root).empty();
    model_roots_.push_back(by_mark ? marked
                                   : ModelRoot{usual ? usual_model_root : renamed->target, usual_model_transform});
  }
  // The surest sign: an avatar is added to the root.
  for (const Component& component : scene_.components) {
    const Stripped* holder = component.is_avatar() ? with_id(scene_.stripped, component.object) : nullptr;
    if (const auto index = holder != nullptr ? instance_of(scene_, *holder) : std::nullopt) {
      model_roots_[*index].object = holder->source_id;
      avatar_holders_.push_back(holder->id);
    }
  }
  std::ranges::sort(avatar_holders_);
}

Lineage Hierarchy::lineage_of(FileId id, Effort& effort) const {
  if (id == 0) return {};
  // Instances that hang from each other would recurse for ever. Each level of a true chain takes a few calls.
  if (++effort.depth_ > 4 * limits::prefab_chain) throw own_ancestor();
  effort.step(1);
  Lineage lineage;
  const Transform* part = with_id(scene_.transforms, id);
  if (part == nullptr) part = with_id(scene_.animators, id);
  if (part != nullptr) {
    lineage = part->object_index != no_index ? own_lineage(scene_.objects[part->object_index], effort)
                                             : lineage_of(part->object, effort);
  } else if (const GameObject* object = with_id(scene_.objects, id)) {
    lineage = own_lineage(*object, effort);
  } else if (const Stripped* stripped = with_id(scene_.stripped, id)) {
    if (const auto index = instance_of(scene_, *stripped)) {
      lineage = lift(*index, lineage_in_source(*index, *stripped, effort), effort);
    }
  } else {
    lineage = search_instances(id, effort);
  }
  --effort.depth_;
  return lineage;
}

Lineage Hierarchy::own_lineage(const GameObject& start, Effort& effort) const {
  constexpr std::size_t usual_depth = 8;
  Lineage lineage;
  lineage.reserve(std::min(usual_depth, scene_.objects.size()));
  for (const GameObject* object = &start;;) {
    if (lineage.size() == scene_.objects.size()) throw own_ancestor();
    effort.spend(1);
    SceneNode& node = lineage.emplace_back(plain_node(object->id, scene_.name_of(*object)));
    node.editor_only = object->editor_only != 0;
    node.active = object->inactive == 0;
    if (object->transform == no_index) return lineage;
    const Transform& transform = scene_.transforms[object->transform];
    node.sibling = {this, transform.id};
    const Transform* father = with_id(scene_.transforms, transform.father);
    if (father == nullptr) {
      // The top of the file, or an object of an instance.
      append_ancestors(lineage, transform.father, effort);
      return lineage;
    }
    if (father->object_index == no_index)
      throw cut_short(fmt::format("it refers to its object {}, which is not there", father->object));
    object = &scene_.objects[father->object_index];
  }
}

void Hierarchy::append_ancestors(Lineage& lineage, FileId father, Effort& effort) const {
  const Lineage above = lineage_of(father, effort);
  lineage.insert(lineage.end(), above.begin(), above.end());
}

Lineage Hierarchy::lineage_in_source(std::size_t index, const Stripped& stripped, Effort& effort) const {
  const auto& inner = sources_[index].hierarchy;
  if (Lineage known = inner ? inner->lineage_of(stripped.source_id, effort) : Lineage(); !known.empty()) return known;
  // It is part of a model, where all that can be said is that it lies under the root.
  Lineage lineage = inner ? inner->likely_model(effort) : source_root(index, effort);
  // A GameObject gets a node of its own, so that a component on a bone is not taken to be on the avatar's root. For an
  // Animator the root is the best guess.
  const bool is_root = (!inner && stripped.source_id == model_roots_[index].object) ||
                       std::ranges::binary_search(avatar_holders_, stripped.id);
  if (stripped.class_id == classes::game_object && (!is_root || lineage.empty())) {
    lineage.insert(lineage.begin(), plain_node(stripped.source_id, "an object of the model"));
    lineage.front().in_model = true;
  } else if (stripped.class_id == classes::transform && stripped.source_id != model_roots_[index].transform &&
             !lineage.empty()) {
    lineage.front().in_model = true;
  }
  return lineage;
}

/// An object of an instance has a stripped document only if this very file refers to it. Outer files use its derived
/// id.
Lineage Hierarchy::search_instances(FileId id, Effort& effort) const {
  effort.step(sources_.size());
  for (std::size_t index = 0; index < sources_.size(); ++index) {
    const FileId inner_id = lifted_id(id, scene_.instances[index]);
    if (const auto& inner = sources_[index].hierarchy) {
      if (Lineage known = inner->lineage_of(inner_id, effort); !known.empty())
        return lift(index, std::move(known), effort);
    } else if (inner_id == model_roots_[index].object || inner_id == model_roots_[index].transform) {
      return lineage_of_instance(index, effort);
    }
  }
  return {};
}

Lineage Hierarchy::source_root(std::size_t index, Effort& effort) const {
  const Source& source = sources_[index];
  return source.hierarchy ? source.hierarchy->root(effort)
                          : Lineage{plain_node(model_roots_[index].object, source.name)};
}

Lineage Hierarchy::lineage_of_instance(std::size_t index, Effort& effort) const {
  return lift(index, source_root(index, effort), effort);
}

Lineage Hierarchy::lineage_in_instance(std::size_t index, FileId id, int class_id, Effort& effort) const {
  return lift(index, lineage_in_source(index, {.source_id = id, .class_id = class_id}, effort), effort);
}

/// A prefab has one root: in a variant it is an instance.
Lineage Hierarchy::root(Effort& effort) const {
  const auto variant_of = std::ranges::find(scene_.instances, 0, &Instance::parent);
  if (variant_of != scene_.instances.end())
    return lineage_of_instance(static_cast<std::size_t>(variant_of - scene_.instances.begin()), effort);
  const auto own = std::ranges::find(scene_.transforms, 0, &Transform::father);
  return own == scene_.transforms.end() ? Lineage() : lineage_of(own->object, effort);
}

Lineage Hierarchy::lift(std::size_t index, Lineage inner, Effort& effort) const {
  const Instance& instance = scene_.instances[index];
  effort.spend(inner.size());
  // Modifications name their targets by the source's ids, so each id is changed last.
  for (SceneNode& node : inner) {
    for (const Modification& change : modifications_of(instance, node.object)) {
      if (change.path == "m_Name") node.name = change.value;
      if (change.path == "m_IsActive") node.active = change.value != "0";
      if (change.path == "m_TagString") node.editor_only = change.value == "EditorOnly";
    }
    node.removed = node.removed || std::ranges::binary_search(instance.removed, node.object);
    node.object = lifted_id(node.object, instance);
    node.identity = lifted_identity(node.identity, instance.id);
  }
  if (!inner.empty()) {
    inner.back().sibling = {this, instance.id};
    inner.back().is_instance_root = true;
  }
  append_ancestors(inner, instance.parent, effort);
  return inner;
}

FileId Hierarchy::without_alias(FileId id) const {
  const Stripped* stripped = with_id(scene_.stripped, id);
  return stripped != nullptr ? stripped->source_id ^ stripped->instance : id;
}

}  // namespace aaslint::unity
