#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/advice/evidence.hpp"
#include "core/advice/step.hpp"

namespace aaslint {

/// The synced parameters of one avatar, with what may be assumed of them.
class Candidates {
 public:
  /// Names that can only be renamed or removed together: those of a colour, joystick or vector, or else a single one.
  using Unit = std::vector<const Registered*>;

  Candidates(const Analysis& analysis, Evidence evidence);

  [[nodiscard]] const Analysis& analysis() const { return analysis_; }
  [[nodiscard]] const Evidence& evidence() const { return evidence_; }
  [[nodiscard]] std::span<const Unit> units() const { return units_; }
  [[nodiscard]] const NameFacts& facts(const Registered& item) const { return *facts_[index_of(item)]; }

  /// Its default and all its writers, those outside too, give 0 or 1.
  [[nodiscard]] bool is_on_off(const Registered& item) const { return on_off_[index_of(item)]; }
  /// The config says that an outside program uses it, or it is left to face tracking.
  [[nodiscard]] bool is_known_outside(const Registered& item) const;

  /// A prefix that makes a # name, mentioned nowhere, of each of the unit's names. It tries `wanted` first.
  [[nodiscard]] std::string free_prefix(const Unit& unit, std::string wanted) const;
  /// A step on these names, with all filled in but its grade and its reason.
  [[nodiscard]] Step step(const Unit& unit, Action action) const;

 private:
  [[nodiscard]] std::size_t index_of(const Registered& item) const { return analysis_.registry.index_of(item); }
  [[nodiscard]] bool is_declared_on_off(const Registered& item) const;
  void find_on_off();
  void find_units();

  const Analysis& analysis_;
  Evidence evidence_;
  std::vector<const NameFacts*> facts_;
  std::vector<bool> on_off_;
  std::vector<Unit> units_;
};

}  // namespace aaslint
