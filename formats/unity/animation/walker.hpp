#pragma once

#include <tsl/robin_map.h>

#include <span>

#include "formats/unity/animation/linker.hpp"

namespace aaslint::unity {

/// One override controller's replacements, by their originals.
struct ClipSwaps {
  tsl::robin_map<Reference, Origin, IdHash> by_guid;
  tsl::robin_map<const void*, Origin, IdHash> embedded;

  [[nodiscard]] const Origin* find(const Origin& clip) const;
};

/// Walks all that the controller's layers can reach, and fills in the parameters and the graph.
/// `swaps` runs from the outermost override controller to the innermost.
void walk_controller(const AssetFile& file, const Controller& controller, std::span<const ClipSwaps> swaps,
                     Linker& linker, Animator& out);
void walk_motion(const Origin& motion, Linker& linker, Animator& out);
void walk_stock_controller(std::span<const ClipSwaps> swaps, Linker& linker, Animator& out);

}  // namespace aaslint::unity
