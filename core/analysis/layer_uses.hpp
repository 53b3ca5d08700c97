#pragma once

#include "core/analysis/use_list.hpp"
#include "core/model/animator.hpp"

namespace aaslint {

/// Each read and write of a parameter in the animator, in the order of its layers. The uses refer to its graphs.
UseList uses_in_layers(const Animator& animator, const Registry& registry);

}  // namespace aaslint
