#pragma once

#include <string_view>
#include <vector>

#include "core/model/vrchat.hpp"
#include "formats/unity/components/scope.hpp"

namespace aaslint::unity {

/// Gives the avatar its `vrchat_parts`, if it has any. ChilloutVR's own components must have been read.
void read_vrchat_parts(AvatarScope& scope);

/// Whether a file that starts with these bytes is a VRChat parameter list.
bool starts_parameter_list(std::string_view start);
/// The rows of the parameter lists that a file holds.
std::vector<vrchat::ExpressionParameter> expression_parameters_in(const AssetFile& file);

}  // namespace aaslint::unity
