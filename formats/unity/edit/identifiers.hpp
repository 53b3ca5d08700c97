#pragma once

#include <string_view>

#include "formats/unity/yaml/reference.hpp"

/// Unity draws these at random. Here they follow from a text, so that a preview shows the very bytes of the fix.
namespace aaslint::unity {

FileId id_from(std::string_view seed);
Guid guid_from(std::string_view seed);

}  // namespace aaslint::unity
