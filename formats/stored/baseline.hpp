#pragma once

#include <functional>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "core/report/identity.hpp"
#include "core/report/report.hpp"
#include "formats/data/value.hpp"
#include "formats/system/output.hpp"

namespace aaslint {

/// Findings that a project has accepted. They go by names rather than lines, and by paths from the baseline's folder.
class Baseline {
 public:
  Baseline(const Value& root, std::string folder);

  /// Each entry hides one occurrence, unless more bits are at stake than were accepted. Returns how many entries are
  /// stale. `was_left_out` says of a full path that it still exists and that this run did not check all of it.
  [[nodiscard]] std::size_t apply(std::span<AvatarReport* const> avatars,
                                  const std::function<bool(const std::string&)>& was_left_out) const;

 private:
  struct Accepted {
    Identity avatar;
    std::multimap<std::string, int> bits;  ///< At stake, by the occurrence's key.
  };
  std::string folder_;
  std::vector<Accepted> accepted_;
};

/// Returns how many findings it accepted.
std::size_t write_baseline(const Report& report, const std::string& folder, Output& out);

}  // namespace aaslint
