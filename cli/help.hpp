#pragma once

#include <string>

#include "cli/commands.hpp"

namespace aaslint::cli {

std::string program_help();
std::string command_help(const Command& command, std::string_view option_lines);

}  // namespace aaslint::cli
