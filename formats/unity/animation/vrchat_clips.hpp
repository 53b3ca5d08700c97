#pragma once

#include "formats/unity/yaml/reference.hpp"

namespace aaslint::unity {

/// Whether this is one of the `proxy_` clips of VRChat's SDK. They pose the body, and animate no parameter.
bool is_vrchat_proxy_clip(const Guid& guid);

}  // namespace aaslint::unity
