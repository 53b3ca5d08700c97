#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <span>
#include "core/analysis/analysis.hpp"

/// The budget in words, the same for every format.
namespace aaslint {

/// "3200 of 3200 bits, 161 over". It calls no bits free while the avatar is incomplete.
std::string budget_phrase(const Budget& budget, const BlindSpots& blind);

/// "96 bits", or "needs 96 bits" if one is demoted. A null stands for a name that is not declared.
std::string cost_phrase(std::span<const Registered* const> parameters);

struct Remark {
  std::string_view title;  ///< Empty where it continues the one before.
  std::string text;
};

/// What stands under the budget: a prediction and its range, the answer to `--with`, and the CCK's meter.
std::vector<Remark> remarks_on_budget(const Analysis& analysis);

}  // namespace aaslint
