#include "formats/unity/components/list.hpp"

#include <array>

namespace aaslint::unity {

const Catalogue& known_components() {
  static constexpr std::array types{
#define COMPONENT(name) &components::name,
#include "formats/unity/components/component_list.inc"
#undef COMPONENT
  };
  static const Catalogue catalogue(types);
  return catalogue;
}

}  // namespace aaslint::unity
