#pragma once

#include <span>
#include <vector>

#include "core/advice/candidates.hpp"

namespace aaslint {

/// A lossy step for each unit that still costs bits after the `savings`.
std::vector<Step> find_sacrifices(const Candidates& candidates, std::span<const Step> savings);

/// Joins them into whole features, and puts first those that cost the creator least.
std::vector<Step> as_features(std::span<const Step> sacrifices);

}  // namespace aaslint
