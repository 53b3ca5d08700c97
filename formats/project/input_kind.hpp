#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace aaslint {

enum class InputKind : std::uint8_t { description, hierarchy, controller, package };

inline bool has_references(InputKind kind) { return kind == InputKind::hierarchy || kind == InputKind::controller; }

std::optional<InputKind> kind_by_extension(std::string_view path);
/// The kind of a file that is met in a folder, where only *.aas.* counts as a description.
std::optional<InputKind> kind_in_folder(std::string_view name);

}  // namespace aaslint
