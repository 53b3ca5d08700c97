#pragma once

#include <array>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "core/analysis/blind_spots.hpp"
#include "core/analysis/layer_uses.hpp"
#include "core/analysis/usage.hpp"
#include "core/model/avatar.hpp"
#include "core/runtime/cck_meter.hpp"
#include "core/runtime/registry.hpp"

namespace aaslint {

/// What follows from an animator alone, so that the avatars which share it can share this too.
struct AnimatorAnalysis {
  explicit AnimatorAnalysis(std::shared_ptr<const Animator> analysed)
      : animator(std::move(analysed)), registry(*animator, {}), uses(uses_in_layers(*animator, registry)) {}

  const std::shared_ptr<const Animator> animator;
  const Registry registry;
  const UseList uses;
};

/// An avatar with all that follows from it. Its parts point into each other, so it stays where it is built.
struct Analysis {
  /// `known` is null, or that of the avatar's animator.
  explicit Analysis(Avatar loaded, std::shared_ptr<const AnimatorAnalysis> known = {},
                    std::span<const std::string> external = {}, std::optional<int> bit_allowance = {},
                    std::span<const std::string> on_off_patterns = {})
      : avatar(std::move(loaded)),
        of_animator(known ? std::move(known) : std::make_shared<const AnimatorAnalysis>(avatar.animator)),
        blind(avatar),
        // Without a controller nothing is known, so no name counts as missing.
        registry(of_animator->registry, avatar.animator->read ? avatar.menu : std::span<const MenuEntry>()),
        usage(avatar, registry, of_animator->uses, external),
        meter(cck_meter(registry, avatar.cck_major_version)),
        max_bits(bit_allowance),
        on_off(on_off_patterns.begin(), on_off_patterns.end()) {}

  /// False when the game may count differently, because of something that could not be read.
  [[nodiscard]] bool exact() const { return blind.allow(Claim::exact); }

  /// The least and the most that the avatar may ask for.
  [[nodiscard]] std::array<int, 2> range() const {
    const int likeliest = registry.budget().requested;
    if (!avatar.prediction) return {likeliest, likeliest};
    return {likeliest - avatar.prediction->bits_below, likeliest + avatar.prediction->bits_above};
  }

  const Avatar avatar;
  const std::shared_ptr<const AnimatorAnalysis> of_animator;
  const BlindSpots blind;
  const Registry registry;
  const Usage usage;
  const CckMeter meter;
  const std::optional<int> max_bits;
  const std::vector<std::string> on_off;  ///< Patterns for the names that outside programs set only to 0 or 1.
};

}  // namespace aaslint
