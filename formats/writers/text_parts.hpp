#pragma once

#include <string_view>

#include "core/report/report.hpp"
#include "formats/writers/page.hpp"

/// What the text of several commands has in common.
namespace aaslint {

void write_title(Page& page, const Avatar& avatar, Styled summary);
void write_budget_bar(Page& page, std::string_view label, const Budget& budget, const BlindSpots& blind);
void write_finding(Page& page, const Finding& finding);

}  // namespace aaslint
