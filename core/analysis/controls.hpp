#pragma once

#include <string_view>

#include "core/analysis/analysis.hpp"

namespace aaslint {

/// How a menu control fares in the game.
struct ControlState {
  bool unknown = false;  ///< The controller could not be read.
  bool broken = false;   ///< A name is empty, missing or read-only, or the whole menu is off.
  bool unread = false;   ///< Nothing reads any of its parameters.
  bool demoted = false;
  bool local = false;  ///< By the creator's choice: a # name or a trigger.

  /// "working", "local only", "dead" or "unknown".
  [[nodiscard]] std::string_view name() const;
};

ControlState state_of(const MenuEntry& control, const Analysis& analysis);

}  // namespace aaslint
