#pragma once

#include <chrono>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "cli/check.hpp"
#include "core/report/snapshot.hpp"
#include "formats/system/watched_storage.hpp"

namespace aaslint::cli {

/// Checks the same paths whenever their files change.
class Watch : Pinned {
 public:
  /// Throws an InputError about options that cannot be watched.
  Watch(Options options, CheckOptions own, Streams streams);

  /// Checks and reports, leading with what changed. Returns the exit code that one run would have.
  int check();
  /// Whether something was saved in that time.
  bool saved_within(std::chrono::milliseconds time);

 private:
  /// Empty if the files were still changing.
  std::optional<int> try_check();
  void lead_with_changes(Session& session, const Report& report);

  Options options_;
  CheckOptions own_;
  WatchedStorage storage_;
  Streams streams_;
  bool first_ = true;
  std::optional<std::vector<Snapshot>> last_readable_;
  std::set<std::string> last_unread_;
};

/// Ends only with the program, or when the reader of its output leaves.
int run_watch(Session& session, const CheckOptions& own);

}  // namespace aaslint::cli
