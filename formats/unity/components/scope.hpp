#pragma once

#include <tsl/robin_map.h>

#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "core/model/avatar.hpp"
#include "core/text/name_map.hpp"
#include "formats/unity/animation/animators.hpp"
#include "formats/unity/scene/value.hpp"

namespace aaslint::unity {

/// What the avatars of one file share.
struct Surroundings {
  Animators& animators;
  AssetStore& store;
  bool for_household = false;
  tsl::robin_map<std::uint64_t, const Placed*> animator_on;  ///< Those with a controller, by their object's identity.
  std::vector<ForeignUse> foreign_uses;
};

/// The avatar that a component is being read for, and all that the component may look up.
class AvatarScope {
 public:
  /// `parts` are the avatar's components, in the order in which they are read. `root` is an object's identity.
  AvatarScope(Avatar& target, const Placed& root_component, std::uint64_t root, std::span<const Placed* const> parts,
              Surroundings& surroundings)
      : avatar(target),
        animators(surroundings.animators),
        store(surroundings.store),
        surroundings_(surroundings),
        root_component_(root_component),
        root_(root),
        parts_(parts) {}

  Avatar& avatar;
  Animators& animators;
  AssetStore& store;
  std::span<const Placed* const> editor_only_parts;  ///< Upload drops them, but they are saved with the avatar.

  /// The component that makes this an avatar. For an add-on it is the first that makes it one.
  [[nodiscard]] const Placed& root_component() const { return root_component_; }
  /// All of its components, less those that `EditorOnly` drops.
  [[nodiscard]] std::span<const Placed* const> parts() const { return parts_; }
  /// The one of those that a reference leads to, or null.
  const Placed* component(const Value& reference);

  [[nodiscard]] bool is_root(const Lineage& object) const { return !object.empty() && object[0].identity == root_; }
  [[nodiscard]] bool contains(const Lineage& object) const { return below_root(object).size() < object.size(); }
  /// The object and its ancestors, without the avatar's root and what is above that.
  [[nodiscard]] std::span<const SceneNode> below_root(const Lineage& object) const;
  /// The names below the root, joined by slashes. A SceneNode that is `in_model` leaves it a guess.
  [[nodiscard]] std::string path_of(const Lineage& object) const;
  /// Whether the object and all above it are on. The root is on when it is uploaded, however it was saved.
  [[nodiscard]] bool is_active(const Lineage& object) const;

  /// The avatar's objects of this name, less those that lie in a model: see `has_model`.
  [[nodiscard]] std::vector<Lineage> objects_named(std::string_view name) const;
  /// Whether the avatar's file holds objects that cannot be known.
  [[nodiscard]] bool has_model() const { return root_component_.route.back().hierarchy->has_model(); }

  /// A controller that a tool builds on. For an add-on that is only outlined, it is unread and has just its GUID.
  std::shared_ptr<const Animator> controller_for_tool(const Origin& reference);

  /// Notes a use of a parameter on an object's Animator: the avatar's own, or another that runs some controller.
  void use_on(const Lineage& object, Use use);

  /// A script saved as an asset, at one address however it is reached. Null if the reference is null or the project
  /// lacks its GUID: see `absent`. An asset that is damaged or of another type is an InputError.
  const Placed* asset(const Origin& reference, const ComponentType& type);
  /// The error for an asset that the avatar cannot do without.
  InputError absent(const Origin& reference, const ComponentType& type);

  /// Notes a problem, once. The avatar is then incomplete.
  void report(const Problem& problem);
  /// Runs `read`, and reports its InputError, so that the rest is still read.
  template <class Read>
  void guarded(Read read) {
    try {
      read();
    } catch (const InputError& error) {
      report(error.in(avatar.where.file));
    }
  }
  void cannot_see(BlindSpot::Kind kind, const Placed& component);
  void note_twin(const Sighting& twin);

 private:
  Surroundings& surroundings_;
  const Placed& root_component_;
  std::uint64_t root_;
  std::span<const Placed* const> parts_;
  tsl::robin_map<FileId, const Placed*, IdHash> by_id_;
  std::unordered_map<const Component*, Placed> assets_;
  NameSet<std::string> told_;
};

/// A reference to an asset, as `Animators` and `AvatarScope::asset` take it.
inline Origin origin_of(const Value& value) { return {&value.file(), {value.reference(), value.where().line}}; }

}  // namespace aaslint::unity
