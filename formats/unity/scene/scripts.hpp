#pragma once

#include <optional>
#include <string_view>

#include "formats/unity/scene/objects.hpp"
#include "formats/unity/yaml/documents.hpp"

namespace aaslint::unity {

/// The script on a GameObject, if it is one that bears on parameters. It is known by its GUID or by its fields.
std::optional<Component> read_component(const Document& document);

/// Whether a property path names a field that only a CVRAvatar has.
bool is_avatar_field(std::string_view path);

}  // namespace aaslint::unity
