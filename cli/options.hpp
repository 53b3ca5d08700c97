#pragma once

#include <optional>
#include <string>
#include <vector>

namespace aaslint::cli {

class Session;

/// The command line, as typed.
struct Options {
  int (*command)(Session&) = nullptr;
  std::string word;  ///< The NAME of `explain`, or the RULE of `rules`.
  std::vector<std::string> paths;

  std::string format;
  std::optional<std::string> output;
  std::optional<std::string> also_html;  ///< A second output, for files dropped on the program.
  std::optional<std::string> avatar;
  int jobs = 0;
  std::string color = "auto";
  bool list_all = false;

  std::optional<std::string> project;
  std::optional<std::string> settings;
  std::vector<std::string> add_ons;
  bool controllers = false;
  std::vector<std::string> excludes;

  std::optional<std::string> config;
  bool isolated = false;
  std::optional<std::string> fail_on;
  std::optional<int> max_bits;
  std::vector<std::string> ignores;
  std::optional<std::string> baseline;
  std::optional<std::string> write_baseline;

  /// `--set`, `--core` and `--profile`, with their values, in order.
  std::vector<std::pair<std::string, std::string>> events;
  std::optional<std::string> profile_name;

  std::string reply;  ///< The help or the version, when that is all that was asked for.
};

/// Throws an InputError on wrong usage.
Options parse_options(std::vector<std::string> arguments);

}  // namespace aaslint::cli
