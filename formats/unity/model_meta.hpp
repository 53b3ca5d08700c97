#pragma once

#include <string_view>

#include "formats/unity/objects/asset_file.hpp"

namespace aaslint::unity {

/// The ids that a model's .meta file marks as //RootNode, which imports before Unity 2019 do. Otherwise zeros.
ModelRoot model_root_in(std::string_view meta);

}  // namespace aaslint::unity
