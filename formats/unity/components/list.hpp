#pragma once

#include "formats/unity/scene/catalogue.hpp"

namespace aaslint::unity {

namespace components {
#define COMPONENT(name) extern const ComponentType name;  // NOLINT(bugprone-macro-parentheses)
#include "formats/unity/components/component_list.inc"
#undef COMPONENT
}  // namespace components

const Catalogue& known_components();

}  // namespace aaslint::unity
