#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "core/model/avatar.hpp"
#include "formats/system/once_map.hpp"
#include "formats/unity/objects/asset_file.hpp"

namespace aaslint::unity {

class Hierarchy;

/// Says where to look up a place among siblings, since only a few avatars need the answer.
struct Sibling {
  const Hierarchy* file = nullptr;  ///< Null where the order is unknown.
  FileId id = 0;                    ///< Of a Transform, a component or an instance.

  /// Grows from one sibling to the next.
  [[nodiscard]] std::uint64_t rank() const;
};

/// A GameObject as one file sees it, after the modifications of every instance on the way.
struct SceneNode {
  FileId object = 0;
  std::uint64_t identity = 0;  ///< Unlike ids, which are only XORed, these do not collide between instances.
  std::string_view name;
  Sibling sibling;
  bool active = true;
  bool in_model = false;  ///< It stands for an object somewhere in a model, so the path through it is a guess.
  bool is_instance_root = false;
  bool editor_only = false;
  bool removed = false;
};

/// An object first, then its ancestors up to the root.
using Lineage = std::vector<SceneNode>;

inline bool is_removed(const Lineage& lineage) { return std::ranges::any_of(lineage, &SceneNode::removed); }

/// What an instance is an instance of.
struct Source {
  std::shared_ptr<const Hierarchy> hierarchy;  ///< Null for a model, or a prefab that is absent or unreadable.
  std::string_view name;                       ///< Of the root, when there is no hierarchy.
  ModelRoot model_root;
};

/// Answers where an object of a file hangs, through any depth of instances, without copying their objects.
class Hierarchy {
 public:
  /// Counts the objects visited, because nesting can multiply them without bound.
  class Effort {
   public:
    explicit Effort(const AssetFile& file);
    /// For objects that are copied.
    void spend(std::size_t objects) { step(objects * steps_per_object); }
    /// For those that are only looked at.
    void step(std::size_t steps);

   private:
    friend Hierarchy;
    static constexpr std::size_t steps_per_object = 16;
    std::size_t left_;
    std::size_t depth_ = 0;
  };

  /// `sources` has one for each of the file's instances.
  Hierarchy(const AssetFile& file, std::vector<Source> sources);

  [[nodiscard]] const AssetFile& file() const { return file_; }
  [[nodiscard]] std::size_t height() const { return height_; }

  /// Of a GameObject, a Transform or an Animator. Empty for an id that the file does not know.
  [[nodiscard]] Lineage lineage_of(FileId id, Effort& effort) const;
  /// Of the root of the file's instance number `index`.
  [[nodiscard]] Lineage lineage_of_instance(std::size_t index, Effort& effort) const;
  /// Of what the source of that instance calls `id`. One that it does not know is taken for a part of its model.
  [[nodiscard]] Lineage lineage_in_instance(std::size_t index, FileId id, int class_id, Effort& effort) const;
  [[nodiscard]] std::vector<Lineage> objects_named(std::string_view name, Effort& effort) const;
  /// Whether it holds, at any depth, a model or an absent prefab, whose objects are unknown.
  [[nodiscard]] bool has_model() const { return model_rank_ > 0; }
  /// Carries a lineage from the source of that instance into this file.
  [[nodiscard]] Lineage lift(std::size_t index, Lineage inner, Effort& effort) const;

  /// The id by which outer files know an object. In a scene, that of its stripped document is arbitrary.
  [[nodiscard]] FileId without_alias(FileId id) const;

  static FileId lifted_id(FileId id, const Instance& instance) { return id ^ instance.id; }
  static std::uint64_t lifted_identity(std::uint64_t identity, FileId instance) {
    return scramble(scramble(identity) + scramble(~static_cast<std::uint64_t>(instance)));
  }

 private:
  friend Sibling;

  struct Named {
    FileId id = 0;
    std::optional<std::size_t> instance;  ///< Set when an instance gives the name, to the object `id` of its source.
  };
  using Names = std::unordered_multimap<std::string_view, Named>;

  [[nodiscard]] Names index_names() const;
  [[nodiscard]] std::vector<Position> sorted_positions() const;
  [[nodiscard]] std::optional<std::uint32_t> unlisted_turn(FileId id) const;
  void append_ancestors(Lineage& lineage, FileId father, Effort& effort) const;
  [[nodiscard]] Lineage own_lineage(const GameObject& start, Effort& effort) const;
  [[nodiscard]] Lineage lineage_in_source(std::size_t index, const Stripped& stripped, Effort& effort) const;
  [[nodiscard]] Lineage search_instances(FileId id, Effort& effort) const;
  [[nodiscard]] Lineage source_root(std::size_t index, Effort& effort) const;
  [[nodiscard]] Lineage root(Effort& effort) const;
  [[nodiscard]] Lineage likely_model(Effort& effort) const;
  void find_model_roots();
  void find_likely_model();

  const AssetFile& file_;
  const SceneObjects& scene_;
  std::vector<Source> sources_;
  mutable Once<std::vector<Position>> positions_;
  mutable Once<Names> names_;
  std::uint32_t height_ = 0;  ///< The longest chain of instances below it.
  std::vector<ModelRoot> model_roots_;
  std::vector<FileId> avatar_holders_;  ///< The stripped objects to which this file adds a CVRAvatar, sorted.
  std::size_t model_instance_ = 0;      ///< The way to the model that an unknown object most likely belongs to.
  int model_rank_ = 0;                  ///< How likely; 0 when there is no model at any depth.
};

std::span<const Modification> modifications_of(const Instance& instance, FileId target);

}  // namespace aaslint::unity
