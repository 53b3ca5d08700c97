#pragma once

#include <vector>

#include "core/advice/step.hpp"
#include "core/analysis/analysis.hpp"

namespace aaslint {

/// The budget of an avatar as steps are taken.
class Outcome {
 public:
  explicit Outcome(const Analysis& analysis);

  void take(const Step& step);

  [[nodiscard]] int requested() const { return requested_; }
  [[nodiscard]] Budget budget() const { return count(false); }
  /// Within the allowance, and with nothing demoted whether or not Swimming and AFK cost bits.
  [[nodiscard]] bool fits() const;
  /// The last parameter may run over the limit, so ending the list with a 32-bit one makes room for 31 more bits.
  /// Returns the one to move, if that is all that it takes to fit.
  [[nodiscard]] const Registered* one_to_move_last() const;

 private:
  [[nodiscard]] Budget count(bool charge_engine_names) const;

  const Analysis& analysis_;
  std::vector<ParameterType> types_;  ///< A trigger stands in for whatever costs nothing.
  const Registered* last_ = nullptr;
  int requested_;
};

}  // namespace aaslint
