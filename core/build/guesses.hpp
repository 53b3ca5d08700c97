#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace aaslint::build {

/// Where the files leave open what a tool does, a pass asks here. A range comes from building with every answer.
class Guesses {
 public:
  enum class Lean : std::uint8_t { likeliest, cheapest, dearest };

  Guesses() = default;
  /// `skipped_slots` has a bit for each slot that counts as not authored, if that is in doubt.
  Guesses(Lean lean, unsigned skipped_slots) : lean_(lean), skipped_slots_(skipped_slots) {}

  /// Whether a parameter becomes a Float. `doubt` is a sentence that says why that is unsure.
  bool widens(bool likeliest, std::string_view doubt) {
    note(doubt);
    (likeliest ? may_be_cheaper_ : may_be_dearer_) = true;
    return lean_ == Lean::likeliest ? likeliest : lean_ == Lean::dearest;
  }
  bool is_authored(unsigned slot, std::string_view doubt) {
    note(doubt);
    doubted_slots_ |= 1U << slot;
    return (skipped_slots_ >> slot & 1U) == 0;
  }

  /// Every other way to answer what was asked.
  [[nodiscard]] std::vector<Guesses> alternatives() const {
    std::vector<Guesses> all;
    for (unsigned skipped = 0; skipped <= doubted_slots_; ++skipped) {
      if ((skipped & ~doubted_slots_) != 0) continue;
      if (skipped != 0) all.emplace_back(Lean::likeliest, skipped);
      if (may_be_cheaper_) all.emplace_back(Lean::cheapest, skipped);
      if (may_be_dearer_) all.emplace_back(Lean::dearest, skipped);
    }
    return all;
  }
  [[nodiscard]] const std::vector<std::string>& doubts() const { return doubts_; }

 private:
  void note(std::string_view doubt) {
    if (std::ranges::find(doubts_, doubt) == doubts_.end()) doubts_.emplace_back(doubt);
  }

  Lean lean_ = Lean::likeliest;
  unsigned skipped_slots_ = 0;
  unsigned doubted_slots_ = 0;
  bool may_be_cheaper_ = false;
  bool may_be_dearer_ = false;
  std::vector<std::string> doubts_;
};

}  // namespace aaslint::build
