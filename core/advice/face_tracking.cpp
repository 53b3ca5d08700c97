#include "core/advice/face_tracking.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "core/text/number.hpp"
#include "core/text/wording.hpp"

namespace aaslint::face_tracking {
namespace {

bool is_unified(std::string_view name) {
  return name.starts_with("v2/") || name.find("/v2/") != std::string_view::npos;
}

}  // namespace

bool writes(std::string_view name) {
  // Before version 2 its names had no prefix.
  static constexpr auto older_parts = std::to_array<std::string_view>(
      {"Jaw", "Mouth", "Tongue", "Cheek", "Smile", "Puff", "Eyes", "LeftEye", "RightEye", "CombinedEye"});
  return is_unified(name) || name.ends_with("TrackingActive") ||
         std::ranges::any_of(older_parts, [&](std::string_view part) { return name.starts_with(part); });
}

bool is_bit(std::string_view name) {
  if (!is_unified(name)) return false;
  const auto weight = parse_number<unsigned>(name.substr(name.find_last_not_of("0123456789") + 1));
  return name.ends_with("Negative") || std::has_single_bit(weight.value_or(0));
}

std::string_view part_of(std::string_view name) {
  const std::size_t start = name.size() - base_name(name).size();
  return name.substr(0, name.find_first_not_of("abcdefghijklmnopqrstuvwxyz", start + 1));
}

}  // namespace aaslint::face_tracking
