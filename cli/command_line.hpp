#pragma once

#include <string>
#include <vector>

#include "cli/commands.hpp"
#include "cli/options.hpp"

namespace aaslint::cli {

struct Invocation {
  Action action;
  Options options;
  std::string reply;  ///< The help or the version, when that is all that was asked for.
};

/// Throws an InputError on wrong usage.
Invocation parse_command_line(std::vector<std::string> arguments);

}  // namespace aaslint::cli
