#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <unordered_map>
#include <vector>

#include "formats/unity/scene/hierarchy.hpp"

namespace aaslint::unity {

/// A component as the outermost file has it.
struct Placed {
  /// One file on the way out. Each but the first was entered through `instance`.
  struct Hop {
    const Hierarchy* hierarchy = nullptr;
    FileId instance = 0;
  };

  Component component;  ///< Its id and properties are the outermost file's; its line is in the first.
  Lineage lineage;
  std::vector<Hop> route;
  int outer_line = 0;
  std::shared_ptr<const Problem> problem;  ///< For an absent or unreadable prefab.
  std::vector<Sighting> twins;             ///< Prefabs on the route that share their GUID with an identical file.

  /// The file that last set a property.
  [[nodiscard]] const AssetFile& file_of(const Property& property) const {
    return property.modified_in != nullptr ? *property.modified_in : route.front().hierarchy->file();
  }
  [[nodiscard]] Location where(const Property& property) const {
    return {file_of(property).name, property.line != 0 ? property.line : component.line};
  }
  /// Where that file is on the route.
  [[nodiscard]] std::vector<Hop>::const_iterator hop_of(const Property& property) const;
  /// Whether a reference among its properties leads to the object with this identity, or to its Animator.
  [[nodiscard]] bool points_at(const Property& property, std::uint64_t identity) const;
};

inline bool is_avatar(const Placed& placed) { return placed.component.kind == ComponentKind::avatar; }

struct Expansion {
  std::shared_ptr<const Hierarchy> hierarchy;
  std::vector<Placed> components;
  std::size_t height = 0;  ///< The longest chain of instances below it.
};

/// Applies variants, nesting and modifications. Each source is expanded once.
class Expander {
 public:
  explicit Expander(AssetStore& store) : store_(store) {}

  /// A source that cannot be read becomes an `unreadable_prefab` component. A fault of `file` itself throws.
  Expansion expand(const AssetFile& file);

 private:
  struct Opened;
  using Chain = std::vector<const AssetFile*>;

  Expansion expand(const AssetFile& file, Chain& chain);
  Opened open_source(const AssetFile& file, const Instance& instance, Chain& chain);
  std::shared_ptr<const Expansion> shared_expansion(const AssetFile& file, Chain& chain);

  static void place_own(Expansion& expansion, Hierarchy::Effort& effort);
  static void place_instance(Expansion& expansion, std::size_t index, const Opened& source, Hierarchy::Effort& effort);

  AssetStore& store_;
  std::mutex lock_;
  std::unordered_map<const AssetFile*, std::shared_ptr<const Expansion>> done_;
};

}  // namespace aaslint::unity
