#pragma once

#include <optional>
#include <string>

#include "cli/session.hpp"

namespace aaslint::cli {

/// Hides what the baseline at `typed` accepts or, with none, the one in each avatar's config.
void apply_baselines(Disk& disk, const Options& options, Report& report, const std::optional<std::string>& typed = {});

/// Writes a baseline of all the findings, which then fail nothing.
void accept_findings(Session& session, Report& report, const std::string& typed);

}  // namespace aaslint::cli
