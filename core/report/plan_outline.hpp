#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "core/advice/plan.hpp"

/// How the terminal and the page both lay out a plan.
namespace aaslint {

/// How many groups to show unasked: those that are safe or needed, and a sample of the rest.
std::size_t groups_worth_showing(const Plan& plan);

std::vector<std::string_view> names_in(const Plan& plan, const StepGroup& group);

/// The sentence that follows the group which makes the avatar fit; empty for the others.
std::string_view outcome_after(const Plan& plan, const StepGroup& group);

}  // namespace aaslint
