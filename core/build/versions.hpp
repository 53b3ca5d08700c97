#pragma once

#include <string>
#include <vector>

#include "core/build/draft.hpp"

namespace aaslint::build {

/// Names the tools that the draft went through, in the versions that are modelled.
std::string describe_converter(const Draft& draft);

/// A sentence for each of those that the project holds in a much older or newer version.
std::vector<std::string> version_notes(const Draft& draft);

}  // namespace aaslint::build
