#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <unordered_map>
#include <vector>

#include "formats/unity/scene/catalogue.hpp"
#include "formats/unity/scene/placed.hpp"

namespace aaslint::unity {

struct Expansion {
  std::shared_ptr<const Hierarchy> hierarchy;
  std::vector<Placed> components;
  tsl::robin_map<FileId, const ComponentType*, IdHash> types;  ///< By id. Filled once the file is a source.
};

/// Applies variants, nesting and modifications. Each source is expanded once.
class Expander {
 public:
  Expander(AssetStore& store, const Catalogue& catalogue) : store_(store), catalogue_(catalogue) {}

  /// A source that cannot be read becomes a gap. A fault of `file` itself throws.
  Expansion expand(const AssetFile& file);

 private:
  struct Opened;
  using Chain = std::vector<const AssetFile*>;

  Expansion expand(const AssetFile& file, Chain& chain);
  Opened open_source(const AssetFile& file, const Instance& instance, Chain& chain);
  std::shared_ptr<const Expansion> shared_expansion(const AssetFile& file, Chain& chain);

  void place_own(Expansion& expansion, Hierarchy::Effort& effort);
  static void place_instance(Expansion& expansion, std::size_t index, const Opened& source, Hierarchy::Effort& effort);

  AssetStore& store_;
  const Catalogue& catalogue_;
  std::mutex lock_;
  std::unordered_map<const AssetFile*, std::shared_ptr<const Expansion>> done_;
};

}  // namespace aaslint::unity
