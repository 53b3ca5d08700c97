#pragma once

#include <memory>
#include <mutex>
#include <unordered_map>

#include "formats/unity/scene/catalogue.hpp"
#include "formats/unity/scene/placing.hpp"

namespace aaslint::unity {

/// Follows instances from file to file. Each source is expanded once, however many files hold it.
class Expander {
 public:
  Expander(AssetStore& store, const Catalogue& catalogue) : store_(store), catalogue_(catalogue) {}

  /// A source that cannot be read becomes a gap. A fault of `file` itself throws.
  Expansion expand(const AssetFile& file);

 private:
  /// The files that are being expanded, the outermost first.
  using Chain = std::vector<const AssetFile*>;

  Expansion expand(const AssetFile& file, Chain& chain);
  OpenedSource open_source(const AssetFile& file, const Instance& instance, Chain& chain);
  std::shared_ptr<const Expansion> shared_expansion(const AssetFile& file, Chain& chain);

  AssetStore& store_;
  const Catalogue& catalogue_;
  std::mutex lock_;
  std::unordered_map<const AssetFile*, std::shared_ptr<const Expansion>> done_;
};

}  // namespace aaslint::unity
