#pragma once

#include <tsl/robin_map.h>

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "formats/unity/scene/catalogue.hpp"
#include "formats/unity/scene/placed.hpp"

namespace aaslint::unity {

/// A file with its instances applied. Only the components that matter are carried outwards; for objects there is the
/// hierarchy to ask.
struct Expansion {
  std::shared_ptr<const Hierarchy> hierarchy;
  std::vector<Placed> components;
  tsl::robin_map<FileId, const ComponentType*, IdHash> types;  ///< By id. Filled once the file is a source.
  std::size_t menu_copies = 0;  ///< Menu entries that it, and the variants on the way to it, copied to modify.
};

/// What the GUID of an instance led to.
struct OpenedSource {
  std::shared_ptr<const Expansion> expansion;  ///< Null for a model, and where there is a problem.
  std::string_view name = "an absent prefab";
  std::shared_ptr<const Problem> problem;
  bool absent = false;
  std::optional<Sighting> twin;
  ModelRoot model_root;
};

/// Places the file's own components, and those of `sources`, which has one for each of its instances.
Expansion place_components(const AssetFile& file, std::span<const OpenedSource* const> sources, AssetStore& store,
                           const Catalogue& catalogue);

}  // namespace aaslint::unity
