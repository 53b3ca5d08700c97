#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/analysis/analysis.hpp"

namespace aaslint {

/// What a comparison needs of an avatar, and all of which a JSON report keeps.
struct Snapshot {
  struct Entry {
    std::string name;
    std::string type;
    std::string status;

    bool operator==(const Entry&) const = default;
  };
  std::string name;
  std::string source;
  int used = 0;
  int requested = 0;
  bool exact = true;
  std::vector<Entry> parameters;
  std::vector<std::string> missing;
};

Snapshot snapshot_of(const Analysis& analysis);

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
  std::vector<Altered> altered;  ///< In type, or in a status other than synced and demoted.
  std::vector<std::string_view> newly_demoted;
  std::vector<std::string_view> newly_synced;
  std::vector<std::string_view> newly_missing;
  std::vector<std::string_view> no_longer_missing;

  [[nodiscard]] int bits() const { return after->used - before->used; }
  [[nodiscard]] bool breaks_something() const { return !newly_demoted.empty() || !newly_missing.empty(); }
};

/// One avatar a side pairs whatever its name. More pair by name, and one without a partner meets an empty avatar.
std::vector<Difference> compare(std::span<const Snapshot> before, std::span<const Snapshot> after);

}  // namespace aaslint
