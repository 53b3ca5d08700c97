#pragma once

#include <span>
#include <string_view>

#include "core/report/fix.hpp"
#include "formats/system/output.hpp"

namespace aaslint {

void write_fix_text(const Fix& fix, Output& out);
void write_fix_json(const Fix& fix, const Findings& unread, Output& out);
/// Unless it is `exact`, it is made safe for a terminal.
void write_fix_diff(const Fix& fix, Output& out, bool exact);

void write_undo_text(std::span<const Undo> projects, Output& out);
void write_undo_json(std::span<const Undo> projects, Output& out);

/// For when Unity has the project open.
std::string_view unity_advice(bool files_have_changed);

}  // namespace aaslint
