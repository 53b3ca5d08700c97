#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/analysis/analysis.hpp"

namespace aaslint {

enum class Action : std::uint8_t { remove, retype_bool, make_local, reorder };

std::string_view name_of(Action action);

struct Step {
  const Registered* parameter = nullptr;
  Action action = Action::remove;
  int saves = 0;
  /// Proven to change nothing for the wearer or for others, except that demoted parameters start to sync.
  bool safe = false;
  std::string reason;  ///< The proof, or what stands in the way.
  std::string clicks;  ///< What to do in Unity.

  /// "Make Hat a Bool".
  [[nodiscard]] std::string title() const;
};

struct Plan {
  Budget before;
  Budget after;  ///< With the safe steps.

  std::vector<Step> steps;       ///< At most one saving for each parameter; the safe first, then the most promising.
  std::size_t steps_to_fit = 0;  ///< How many from the top make it fit; 0 if none are needed or none suffice.
  std::string doubt;             ///< Why no step can be safe, if that is so.
  bool known = true;             ///< False when the controller could not be read.

  std::optional<int> max_bits;

  [[nodiscard]] bool fits(const Budget& budget) const {
    return budget.demoted == 0 && budget.requested <= max_bits.value_or(budget.requested);
  }
  /// The plan in one phrase.
  [[nodiscard]] std::string outlook() const;
};

Plan make_plan(const Analysis& analysis);

}  // namespace aaslint
