#pragma once

#include "core/advice/plan.hpp"
#include "core/report/report.hpp"
#include "formats/data/json_writer.hpp"

/// What the JSON of several commands, and the HTML report, have in common. Each writes fields of the open object.
namespace aaslint {

void write_identity(JsonWriter& json, const Avatar& avatar);
void write_location(JsonWriter& json, const Location& where);
void write_budget(JsonWriter& json, std::string_view key, const Budget& budget, bool exact,
                  std::span<const int> range = {});
void write_parameter(JsonWriter& json, const Registered& item);
/// All of an avatar but its findings.
void write_avatar_facts(JsonWriter& json, const AvatarReport& report);
/// The findings are numbered from `first`.
void write_diagnostics(JsonWriter& json, const Findings& findings, std::size_t first = 1,
                       std::string_view key = "diagnostics");
void write_step_fields(JsonWriter& json, const Step& step);
void write_plan_fields(JsonWriter& json, const Plan& plan, bool exact);

}  // namespace aaslint
