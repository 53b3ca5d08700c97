#include "cli/help.hpp"

#include <fmt/format.h>

#include <array>

namespace aaslint::cli {

std::span<const Command> commands() {
  static const std::array all{check_command, explain_command,  plan_command,   fix_command,
                              diff_command,  simulate_command, export_command, rules_command};
  return all;
}

std::string program_help() {
  std::string list;
  for (const Command& command : commands()) list += fmt::format("  {:<10}{}\n", command.name, command.summary);
  return fmt::format(R"(aaslint tells you, before upload, what ChilloutVR will do with an avatar's
animator parameters. Only `fix` changes files, and it can undo that.

Usage: aaslint [COMMAND] [OPTIONS] PATH...

A PATH is a Unity project or any folder, a .prefab, .unity, .controller,
.overrideController or .unitypackage, a .json or .yaml description, or - for a
description on standard input.

Commands:
{}
Examples:
{}  aaslint explain Hat Assets/Fox/Fox.prefab
  aaslint plan Assets/Fox/Fox.prefab

`aaslint COMMAND --help` lists a command's options; --version gives the version.
Exit codes: 0 nothing to fix, 1 something is, 2 wrong usage or an unread input.
)",
                     list, check_command.examples);
}

std::string command_help(const Command& command, std::string_view option_lines) {
  return fmt::format("{}\n\nUsage: aaslint {} [OPTIONS] {}\n\nOptions:\n{}\nExamples:\n{}", command.summary,
                     command.name, command.operands, option_lines, command.examples);
}

}  // namespace aaslint::cli
