#pragma once

#include <string_view>

/// What the names of VRCFaceTracking's parameters tell.
namespace aaslint::face_tracking {

bool writes(std::string_view name);

/// One of the bits, or the sign, of a value that it sends in binary.
bool is_bit(std::string_view name);

/// The name up to the part of the face: "FT/v2/Tongue" for "FT/v2/TongueOut".
std::string_view part_of(std::string_view name);

}  // namespace aaslint::face_tracking
