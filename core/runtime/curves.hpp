#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "core/model/animator.hpp"

namespace aaslint {

/// How a clip's bindings store a name.
std::uint32_t binding_hash(std::string_view name);

/// For each of the animator's parameters, whether it is a Float that a clip of any of its layers animates.
std::vector<bool> animated_by_clips(const Animator& animator);

}  // namespace aaslint
