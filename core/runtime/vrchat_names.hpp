#pragma once

#include <string_view>

namespace aaslint {

/// What to do in ChilloutVR in place of a parameter that VRChat drives. Empty for any other name.
std::string_view vrchat_parameter_replacement(std::string_view name);

/// The same for the class of one of VRChat's state behaviours. Empty when nothing comes close.
std::string_view vrchat_behaviour_replacement(std::string_view name);

}  // namespace aaslint
