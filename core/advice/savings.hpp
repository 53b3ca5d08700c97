#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "core/advice/plan.hpp"

namespace aaslint {

/// How likely a step that is not proven is to hurt.
enum class Risk : std::uint8_t { none, unproven, needs_care, visible, breaking };

struct Saving {
  Step step;
  Risk risk = Risk::none;
};

/// The best way to spend fewer bits on one parameter. Nothing is safe unless `doubt` is empty.
std::optional<Saving> best_saving(const Registered& item, const Analysis& analysis, std::string_view doubt);

}  // namespace aaslint
