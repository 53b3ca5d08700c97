#pragma once

#include <string>

#include "core/runtime/registry.hpp"

namespace aaslint {

/// The first figure that the CVRAvatar's inspector shows. It counts differently from the game.
struct CckMeter {
  int bits = 0;
  std::string difference;  ///< Why it is not `budget.used`; empty when the counting agrees.
};

CckMeter cck_meter(const Registry& registry, int cck_major_version);

}  // namespace aaslint
