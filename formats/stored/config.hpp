#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/report/policy.hpp"
#include "formats/data/value.hpp"
#include "formats/system/disk.hpp"

namespace aaslint {

struct Config {
  Policy policy;
  std::vector<std::string> excludes;
  std::string folder;              ///< Where the patterns of `excludes` start.
  std::optional<Problem> problem;  ///< If set, the rest are the defaults.
};

Config read_config(const Value& root);

/// "error", "warning", "note", or "never" for none.
std::optional<Level> fail_level(std::string_view word, const Location& where = {});

/// Finds the .aaslint.yaml that governs a folder: the nearest upwards, unmixed with those above it.
class Configs {
 public:
  explicit Configs(Disk& disk) : disk_(disk) {}

  const Config& nearest(const std::string& folder);
  const Config& at(const std::string& path);

 private:
  Disk& disk_;
  OnceMap<std::string, Config> by_path_;
  OnceMap<std::string, const Config*> by_folder_;
};

}  // namespace aaslint
