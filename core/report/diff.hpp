#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/report/snapshot.hpp"

namespace aaslint {

/// The names in it are views of the snapshots.
struct Difference {
  struct Altered {
    std::string_view name;
    std::string before;
    std::string after;
  };
  const Snapshot* before = nullptr;
  const Snapshot* after = nullptr;
  std::string_view name;
  std::vector<std::string_view> added;
  std::vector<std::string_view> removed;
  std::vector<Altered> altered;  ///< In type, in default, or in a status other than synced and demoted.
  std::vector<std::string_view> newly_demoted;
  std::vector<std::string_view> newly_synced;
  std::vector<std::string_view> newly_missing;
  std::vector<std::string_view> no_longer_missing;
  std::vector<std::string_view> added_controls;
  std::vector<std::string_view> removed_controls;
  std::vector<Altered> altered_controls;
  Findings new_findings;  ///< Also those that now have more bits at stake.
  Findings fixed_findings;

  [[nodiscard]] int bits() const { return after->used - before->used; }
  /// Whether a new finding is at or above the later side's fail level.
  [[nodiscard]] bool fails() const { return reaches(new_findings, after->fail_on); }
};

/// One avatar a side pairs whatever its name. More pair by identity, then by name, and one without a partner meets an
/// empty avatar.
std::vector<Difference> compare(std::span<const Snapshot> before, std::span<const Snapshot> after);

}  // namespace aaslint
