#pragma once

#include <optional>
#include <string>

#include "cli/session.hpp"

namespace aaslint::cli {

struct CheckOptions {
  std::optional<std::string> baseline;
  std::optional<std::string> write_baseline;
  std::optional<std::string> also_html;  ///< A second output, for files dropped on the program.
};

int run_check(Session& session, const CheckOptions& own);

}  // namespace aaslint::cli
