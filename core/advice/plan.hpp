#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/advice/families.hpp"
#include "core/advice/step_words.hpp"
#include "core/analysis/analysis.hpp"

namespace aaslint {

/// What it takes to fit.
enum class Fit : std::uint8_t { already, safely, without_loss, with_loss, unknown };

std::string_view name_of(Fit fit);

/// A run of steps with the same advice, which a report shows as one block.
struct StepGroup {
  std::size_t first = 0;
  std::size_t count = 0;
  std::string title;
  int saves = 0;
  int requested_after = 0;  ///< With all steps down to its last.
  std::string loses;
  std::string help;
  bool optional = false;  ///< Neither safe nor needed to fit.
};

struct Plan {
  Budget before;
  Budget after;  ///< With the safe steps.
  Fit fits = Fit::unknown;
  std::string outlook;     ///< The plan in one phrase.
  std::string doubt;       ///< Why no step can be safe, if that is so.
  std::string once_saved;  ///< For a predicted avatar that is over: what `fix` would reach on the built one.

  std::vector<Step> steps;  ///< The safe first, then the unproven, then those with a loss.
  std::vector<StepGroup> groups;
  std::size_t steps_to_fit = 0;  ///< How many from the top make it fit; 0 if none are needed.
  std::vector<Step> sacrifices;  ///< The lossy steps before they are joined into features, listed or not.

  [[nodiscard]] std::span<const Step> steps_of(const StepGroup& group) const {
    return std::span(steps).subspan(group.first, group.count);
  }
};

/// The steps refer to the analysis. The plans of one run share `families`.
Plan make_plan(const Analysis& analysis, Families& families);

/// What the user allows `fix` to do. The patterns are for parameters' names.
struct Choice {
  bool all = false;
  std::vector<std::string> accept;
  std::vector<std::string> give_up;
};

/// The steps that were asked for by name, and the fewest safe ones that then make the avatar fit. No two have a name
/// in common, and they point into the plan.
std::vector<const Step*> choose_steps(const Analysis& analysis, const Plan& plan, const Choice& choice);

}  // namespace aaslint
