#pragma once

#include <optional>
#include <string_view>

#include "core/model/problem.hpp"

/// The ways in which a file is unreadable, each with its cause and cure.
namespace aaslint {

/// `sign` completes "This file is cut short: ".
InputError cut_short(std::string_view sign, int line = 0);
/// `sign` completes "This file is damaged: ".
InputError damaged(std::string_view sign, int line = 0);
InputError merge_conflict(int line);
InputError too_deep(int line);
InputError list_too_long(int line);

std::optional<InputError> lfs_pointer(std::string_view start);
/// Whether a file that starts so is of some other format, rather than a Unity asset in an unreadable state.
bool is_foreign(std::string_view start);
/// Why a file that starts so is not Unity's text.
InputError not_unity_text(std::string_view start);

}  // namespace aaslint
