#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "core/model/location.hpp"
#include "core/model/prediction.hpp"

namespace aaslint {

/// The values are Unity's.
enum class ParameterType : std::uint8_t { floating = 1, integer = 3, boolean = 4, trigger = 9 };

struct Parameter {
  std::string name;
  ParameterType type = ParameterType::floating;
  double default_value = 0;
  bool curve_controlled = false;  ///< As a description marks it. In Unity's files the clips tell.
  Location where;
  std::string origin;            ///< The path of the object that brought it in; empty for the avatar's own.
  bool declared_on_off = false;  ///< VRChat's parameter lists or Modular Avatar's rows have it, always as a Bool.
  std::shared_ptr<const Provenance> provenance;  ///< Set for one that a converter builds.
};

std::string_view name_of(ParameterType type);

/// As the Animator window words it, with its article: "a Float", "an Int".
std::string_view a_type(ParameterType type);

/// What a parameter of this type holds after `value` is written to it.
double convert(double value, ParameterType type);

/// The shortest text that reads back as the same value.
std::string format_value(double value);

}  // namespace aaslint
