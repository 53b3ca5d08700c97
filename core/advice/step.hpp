#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/advice/change.hpp"
#include "core/runtime/registry.hpp"

namespace aaslint {

enum class Action : std::uint8_t { remove, retype_bool, sync_as_bool, make_local, reorder };

/// What a step gives up, from the mildest to the worst.
enum class Loss : std::uint8_t {
  none,
  idle_control,
  saved_value,
  late_joiners,
  control_for_others,
  effect_for_others,
  likely_outside_input,
  outside_input,
};

/// What a step reaches besides the declaration. The instructions follow from it.
struct Reach {
  bool conditions = false;
  bool drivers = false;
  bool components = false;
  bool control = false;
  Provenance::Sync synced_by = Provenance::Sync::none;  ///< Of a predicted avatar's parameter.

  // NOLINTNEXTLINE(modernize-use-nullptr,readability-implicit-bool-conversion): of code that the compiler writes.
  auto operator<=>(const Reach&) const = default;
};

struct Step {
  std::vector<const Registered*> parameters;
  Action action = Action::remove;
  int saves = 0;  ///< On top of the steps before it.
  /// Proven to change nothing in any avatar of the project, except that demoted parameters start to sync, and that a
  /// tree or state may get a number a frame later.
  bool safe = false;
  bool safe_but_for_doubt = false;  ///< Only the doubt about the whole avatar stands in the way.
  Loss loss = Loss::none;
  std::string feature;  ///< What a loss concerns: a control's title, a prefix or a name.
  std::string reason;   ///< The proof, or what stands in the way.
  Reach reach;
  std::vector<Change> changes;

  [[nodiscard]] const std::string& parameter() const { return parameters.front()->name(); }
};

/// It frees only what Bools cost.
inline bool saves_little(const Step& step) { return step.saves <= std::ssize(step.parameters); }

}  // namespace aaslint
