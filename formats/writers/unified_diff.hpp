#pragma once

#include <optional>
#include <string_view>

#include "formats/system/output.hpp"

namespace aaslint {

/// One file's part of a patch, which `patch -p0` and `git apply -p0` take. A new file has no `before`.
/// Unless it is `exact`, as for a terminal, what could act as a command is spelt out.
void write_unified_diff(Output& out, std::string_view path, std::optional<std::string_view> before,
                        std::string_view after, bool exact);

}  // namespace aaslint
