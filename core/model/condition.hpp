#pragma once

#include <cstdint>
#include <limits>
#include <string>

#include "core/model/parameter.hpp"

namespace aaslint {

/// The values that one writer can give: all from `low` to `high`, or only the whole ones among them.
struct Values {
  double low = -std::numeric_limits<double>::infinity();
  double high = std::numeric_limits<double>::infinity();
  bool whole = false;

  static Values exactly(double value) { return {value, value, false}; }
  static Values zero_or_one() { return {0, 1, true}; }
  static Values between(double one, double other);

  [[nodiscard]] bool only_zero_or_one() const;
  [[nodiscard]] std::string text() const;
};

/// The values are Unity's.
enum class Comparison : std::uint8_t { is_true = 1, is_false = 2, greater = 3, less = 4, equals = 6, not_equal = 7 };

struct Condition {
  Comparison comparison = Comparison::is_true;
  double threshold = 0;

  [[nodiscard]] bool fits(ParameterType type) const;
  [[nodiscard]] bool holds(double value) const;
  /// Whether some of `values`, written to a parameter of `type`, makes the condition hold.
  [[nodiscard]] bool can_hold(const Values& values, ParameterType type) const;
  /// As the transition's inspector shows it: "Greater 0.5".
  [[nodiscard]] std::string text() const;
};

}  // namespace aaslint
