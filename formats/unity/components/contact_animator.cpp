#include "formats/unity/components/list.hpp"
#include "formats/unity/components/name_field.hpp"
#include "formats/unity/components/writer.hpp"

namespace aaslint::unity::components {

const ComponentType contact_animator{
    .name = "Contact Animator",
    .scripts = {{"b5753470240748ddb55f3794523ec111"_guid}, {"e6194cf28b3d47a0ac52e7169b840d3f"_guid}},
    .fields = "animator parameter",
    .writes_parameters = true,
    .read =
        [](const Placed& component, AvatarScope& scope) {
          Writer(component, scope, Actor::component_driver).write_to(component["animator"], component["parameter"], {});
        },
    .names =
        [](const Placed& component, const AvatarScope& scope) {
          if (!scope.is_root(component["animator"].object())) return std::vector<NameField>();
          return std::vector<NameField>{{"parameter", component["parameter"].text()}};
        },
};

}  // namespace aaslint::unity::components
