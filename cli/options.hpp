#pragma once

#include <optional>
#include <string>
#include <vector>

namespace aaslint::cli {

/// What several commands share of the command line, as typed. Each keeps the rest to itself.
struct Options {
  std::string word;  ///< The NAME of `explain`, or the RULE of `rules`.
  std::vector<std::string> paths;

  std::string format;
  std::optional<std::string> output;
  std::optional<int> jobs;
  std::optional<std::string> color;
  bool list_all = false;
  bool live = false;  ///< The output will be written again and again.

  std::optional<std::string> avatar;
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
};

}  // namespace aaslint::cli
