#include "formats/unity/components/list.hpp"

namespace aaslint::unity::components {

const ComponentType unity_animator{
    .name = "Animator",
    .stands_for = StandsFor::animator,
    .fields = "m_Controller",
};

}  // namespace aaslint::unity::components
