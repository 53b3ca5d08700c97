#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <string_view>
#include <vector>

namespace aaslint::cli {

class Flags;
class Session;

/// Runs a command, and returns the exit code.
using Action = std::function<int(Session&)>;

inline constexpr int exit_clean = 0;
inline constexpr int exit_findings = 1;
inline constexpr int exit_trouble = 2;

struct Command {
  std::string_view name;
  std::string_view operands;
  std::size_t least_operands = 1;
  std::size_t most_operands = static_cast<std::size_t>(-1);
  bool starts_with_word = false;  ///< The first operand is no path.
  std::string_view summary;
  std::string_view examples;
  std::vector<std::string_view> (*formats)() = [] {
    return std::vector<std::string_view>{"text", "json"};
  };  ///< The default first.
  /// Declares the options, beyond those of output, and returns what to run once they are filled in.
  Action (*declare)(Flags&) = nullptr;
};

extern const Command check_command;
extern const Command explain_command;
extern const Command plan_command;
extern const Command fix_command;
extern const Command diff_command;
extern const Command simulate_command;
extern const Command export_command;
extern const Command rules_command;

/// The first is the default.
std::span<const Command> commands();

}  // namespace aaslint::cli
