#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/report/fix.hpp"

namespace aaslint {

/// An error or warning that an avatar has after a fix, and did not have before.
struct Harm {
  std::string reason;
  Location where;
  std::vector<const Measure*> suspects;  ///< Never a rename that was asked for.
};

/// A finding that follows its parameter to a new name is not new.
std::vector<Harm> find_harm(std::span<const AvatarReport* const> before, std::span<const AvatarReport* const> after,
                            std::span<const Measure> measures);

}  // namespace aaslint
