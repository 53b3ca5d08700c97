#pragma once

#include <span>

#include "core/advice/plan.hpp"
#include "core/report/report.hpp"
#include "formats/system/output.hpp"

namespace aaslint {

/// `plans` has one for each of the report's avatars.
void write_plan_text(const Report& report, std::span<const Plan> plans, Output& out);
void write_plan_json(const Report& report, std::span<const Plan> plans, Output& out);

}  // namespace aaslint
