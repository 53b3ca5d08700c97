#pragma once

#include <tsl/robin_set.h>

#include <string_view>

#include "core/model/avatar.hpp"
#include "formats/unity/objects/asset_file.hpp"

namespace aaslint::unity {

/// A link, and the file in which it is written.
struct Origin {
  const AssetFile* file = nullptr;
  Link link;

  [[nodiscard]] Location where() const { return {file->name, link.line}; }
};

struct Target {
  const AssetFile* file = nullptr;
  const AnimationObject* object = nullptr;
  bool failed = false;  ///< A problem has been recorded for it.
  const Problem* trace = nullptr;

  /// Whether a built-in copy may stand in for it, if there is one.
  [[nodiscard]] bool left_no_trace() const { return file == nullptr && !failed && trace == nullptr; }

  template <class Kind>
  [[nodiscard]] const Kind* as() const {
    return as_kind<Kind>(object);
  }
};

/// Follows references for one animator, and records in it, once each, the files that stand in the way.
class Linker {
 public:
  Linker(AssetStore& store, Animator& out) : store_(store), out_(out) {}

  Target follow(const Origin& origin);
  /// Records that `target`, which `origin` leads to, is absent or is not the `what` that it should be.
  void lacks(const Origin& origin, const Target& target, std::string_view what);
  void report(const AssetFile* file, const InputError& error);

 private:
  AssetStore& store_;
  Animator& out_;
  tsl::robin_set<const void*, IdHash> reported_;
  tsl::robin_set<Guid, IdHash> absent_;
  tsl::robin_map<Guid, const Resolved*, IdHash>
      resolved_;  ///< Spares the store's lock: clips are played many times over.
};

}  // namespace aaslint::unity
