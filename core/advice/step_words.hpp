#pragma once

#include <span>
#include <string>
#include <string_view>

#include "core/advice/step.hpp"
#include "core/analysis/analysis.hpp"

namespace aaslint {

std::string_view name_of(Action action);

/// A name that a tool makes up means nothing to a creator without the object that it comes from.
std::string name_with_origin(const Registered& item);

/// "Make Hat a Bool".
std::string title_of(const Step& step);
/// For steps with the same advice.
std::string title_of(std::span<const Step> steps);

/// What would stop working; empty when nothing is known to. The steps have the same kind of loss.
std::string loss_of(std::span<const Step> steps);
/// Why a step with this loss cannot be safe.
std::string_view reason_for(Loss loss);

/// How to take the step in Unity. It names no parameter, so that it serves all steps with the same advice.
std::string help_by_hand(const Step& step, const Avatar& avatar);
/// The same, after the command that does it, if there is one.
std::string help_for(const Step& step, const Analysis& analysis);

}  // namespace aaslint
