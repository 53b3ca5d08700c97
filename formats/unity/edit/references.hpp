#pragma once

#include <string_view>
#include <vector>

#include "formats/unity/edit/element.hpp"

namespace aaslint::unity {

struct GuidSpot {
  Guid guid;
  Range digits;
};

/// A file's references to others, straight from its text. That is many times quicker than reading its objects.
std::vector<GuidSpot> guids_in(std::string_view text);

}  // namespace aaslint::unity
