#pragma once

#include <map>
#include <string>

#include "core/analysis/report.hpp"
#include "formats/data/value.hpp"
#include "formats/writers/output.hpp"

namespace aaslint {

/// Findings that a project has accepted. They go by names rather than lines, and by paths from the baseline's folder.
class Baseline {
 public:
  Baseline(const Value& root, std::string folder);

  /// Each entry hides one occurrence.
  void apply(Report& report) const;

 private:
  std::string folder_;
  std::map<std::string, std::size_t> accepted_;
};

/// Returns how many entries it wrote.
std::size_t write_baseline(const Report& report, const std::string& folder, Output& out);

}  // namespace aaslint
