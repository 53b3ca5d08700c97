#pragma once

#include <string_view>

#include "core/analysis/analysis.hpp"

namespace aaslint {

/// How a menu control fares in the game.
struct ControlState {
  bool unknown = false;  ///< The avatar is incomplete, so only a fault can be told.
  bool broken = false;   ///< A name is empty, missing or read-only, or the whole menu is off.
  bool unread = false;   ///< Nothing reads any of its parameters.
  bool demoted = false;
  bool local = false;     ///< By the creator's choice: a # name or a trigger.
  bool unproven = false;  ///< Something that was not seen decides whether it has an effect.

  [[nodiscard]] bool dead() const { return broken || unread; }
  /// "dead", "unknown", "local only", "connected" or "working".
  [[nodiscard]] std::string_view name() const;
};

ControlState state_of(const MenuEntry& control, const Analysis& analysis);

}  // namespace aaslint
