#pragma once

#include <string>
#include <vector>

#include "core/model/avatar.hpp"
#include "formats/data/value.hpp"

namespace aaslint {

/// The errors of these two have a line but no file.
Avatar read_description(const Value& root, const FileRef& file);
/// The menu of a description, which then need not have parameters.
std::vector<MenuEntry> read_settings(const Value& root, const FileRef& file);

}  // namespace aaslint
