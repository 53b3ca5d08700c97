#pragma once

#include "formats/unity/objects/animation.hpp"
#include "formats/unity/yaml/documents.hpp"

namespace aaslint::unity {

/// A script on a state or state machine: an Animator Driver, one of VRChat's, or one of no concern.
graph::Behaviour read_behaviour(const Document& document, MentionIndexer& mentions);

}  // namespace aaslint::unity
