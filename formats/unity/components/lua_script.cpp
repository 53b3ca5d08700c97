#include "formats/unity/components/list.hpp"
#include "formats/unity/components/scope.hpp"

namespace aaslint::unity::components {

const ComponentType lua_script{
    .name = "Lua script",
    .scripts = {{"70e2beb286f4c1b4690755891d0604a5"_guid}},
    .telltales = {"boundObjects", "asset"},
    .read = [](const Placed& component, AvatarScope& scope) { scope.cannot_see(BlindSpot::Kind::script, component); },
};

}  // namespace aaslint::unity::components
