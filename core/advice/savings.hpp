#pragma once

#include <string_view>
#include <vector>

#include "core/advice/candidates.hpp"

namespace aaslint {

/// For each parameter that has one, the best step that loses nothing known.
std::vector<Step> find_savings(const Candidates& candidates);

/// Calls the step safe, for the reason `proof`, unless something that was not seen could overturn that.
Step proven(Step step, std::string_view proof, const Candidates& candidates);

}  // namespace aaslint
