#pragma once

#include <deque>
#include <map>
#include <set>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "core/report/fix.hpp"

namespace aaslint {

/// What the user asks of `fix`.
struct FixWishes {
  Choice choice;  ///< Its `accept` holds rules' names too.
  std::vector<change::Rename> renames;
};

/// Picks what to do next. The measures of one round never concern the same thing, so they can be made together.
class MeasureChooser {
 public:
  explicit MeasureChooser(const FixWishes& wishes) : wishes_(wishes) {}

  using Avatars = std::span<const AvatarReport* const>;
  /// These change which controller runs, so they come before all else.
  [[nodiscard]] std::vector<Measure> attachments(Avatars avatars) const;
  /// Throws an InputError for one that cannot be made.
  [[nodiscard]] std::vector<Measure> renames(Avatars avatars) const;
  [[nodiscard]] std::vector<Measure> repairs(Avatars avatars) const;
  /// For one avatar of each controller. They last as long as the chooser.
  std::vector<Measure> steps(Avatars avatars);
  const Plan& plan_of(const AvatarReport& avatar);

  /// It is never picked again. False if that was so already.
  bool leave_out(const Measure& measure, const std::string& reason);
  [[nodiscard]] std::vector<LeftOut> left_out(const Avatar& avatar) const;

 private:
  [[nodiscard]] bool is_left_out(const Avatar& avatar, const std::string& title) const;
  [[nodiscard]] std::vector<Measure> repairs(Avatars avatars, bool attaching) const;

  const FixWishes& wishes_;
  Families families_;
  std::map<const AvatarReport*, Plan> plans_;
  std::deque<Plan> narrowed_plans_;
  std::map<std::string, std::map<std::string, std::string>> left_out_;  ///< Reasons, by avatar and title.
};

}  // namespace aaslint
