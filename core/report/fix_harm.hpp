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

using AvatarReports = std::span<const AvatarReport* const>;

/// A finding that follows its parameter to a new name is not new. Nor are those of a controller that the fix attaches:
/// `attached` are the avatars that asked for one, as they were just afterwards.
std::vector<Harm> find_harm(AvatarReports before, AvatarReports attached, AvatarReports after,
                            std::span<const Measure> measures);

/// A repair is right for the avatar that calls for it. It may be wrong for another that uses the name on the same
/// controller, unless that calls for it too.
std::vector<Harm> find_objections(std::span<const Measure> repairs, AvatarReports everyone);

}  // namespace aaslint
