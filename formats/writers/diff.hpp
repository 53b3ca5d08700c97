#pragma once

#include <span>

#include "core/report/diff.hpp"
#include "formats/system/output.hpp"

namespace aaslint {

void write_diff_text(std::span<const Difference> changes, Output& out);
void write_diff_json(std::span<const Difference> changes, Output& out);
void write_diff_markdown(std::span<const Difference> changes, Output& out);

}  // namespace aaslint
