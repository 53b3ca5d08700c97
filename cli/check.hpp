#pragma once

#include <optional>
#include <string>

#include "cli/session.hpp"

namespace aaslint::cli {

struct CheckOptions {
  std::optional<std::string> baseline;
  std::optional<std::string> write_baseline;
  bool watch = false;
  std::optional<std::string> also_html;  ///< A second output, for files dropped on the program.
};

/// The report lasts as long as the session.
Report& load_report(Session& session, const CheckOptions& own);
/// Returns the exit code.
int write_report(Session& session, const CheckOptions& own, const Report& report);

}  // namespace aaslint::cli
