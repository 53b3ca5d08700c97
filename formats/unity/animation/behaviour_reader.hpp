#pragma once

#include "formats/unity/objects/animation.hpp"
#include "formats/unity/yaml/documents.hpp"

namespace aaslint::unity {

inline constexpr Guid animator_driver_script = "6007a7c7844c4bcc994fd9111bf4d5a5"_guid;

/// A script on a state or state machine: an Animator Driver, one of VRChat's, or one of no concern.
graph::Behaviour read_behaviour(const Document& document, MentionIndexer& mentions);

}  // namespace aaslint::unity
