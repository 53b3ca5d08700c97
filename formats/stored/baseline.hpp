#pragma once

#include <map>
#include <string>

#include "core/report/report.hpp"
#include "formats/data/value.hpp"
#include "formats/system/output.hpp"

namespace aaslint {

/// Findings that a project has accepted. They go by names rather than lines, and by paths from the baseline's folder.
class Baseline {
 public:
  Baseline(const Value& root, std::string folder);

  /// Each entry hides one occurrence, unless more bits are at stake than were accepted.
  void apply(Report& report) const;

 private:
  std::string folder_;
  std::multimap<std::string, int> accepted_;  ///< The bits at stake, by identity.
};

/// Returns how many entries it wrote.
std::size_t write_baseline(const Report& report, const std::string& folder, Output& out);

}  // namespace aaslint
