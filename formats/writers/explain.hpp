#pragma once

#include <span>

#include "core/report/explain.hpp"
#include "formats/system/output.hpp"

namespace aaslint {

void write_explain_text(std::span<const Explanation> explanations, Output& out);
void write_explain_json(std::span<const Explanation> explanations, Output& out);

}  // namespace aaslint
