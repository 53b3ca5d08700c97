#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "cli/options.hpp"

namespace aaslint::cli {

/// The options that a command declares, in the order of its help. Each stores into a variable that outlives parsing.
class Flags {
 public:
  using Take = std::function<void(const std::string&)>;
  struct Flag {
    std::string names;       ///< "-o,--output"
    std::string value_name;  ///< Empty for a switch.
    std::string help;
    Take take;  ///< Called at each use, in order. Throws an InputError on a wrong value.
  };

  explicit Flags(Options& options) : shared(options) {}

  void each(std::string names, std::string value_name, Take take, std::string help);
  void toggle(std::string names, bool& variable, std::string help);
  void text(std::string names, std::string value_name, std::optional<std::string>& variable, std::string help);
  void list(std::string names, std::string value_name, std::vector<std::string>& variable, std::string help);
  void choice(const std::string& name, std::optional<std::string>& variable,
              const std::vector<std::string_view>& choices, const std::string& help);
  void count(const std::string& names, std::optional<int>& variable, int least, std::string help);

  /// `--avatar`, `--project` and the others that say what to load.
  void inputs();
  /// `--with`.
  void add_ons();
  /// `--max-bits`, `--fail-on` and `--ignore`.
  void policy();

  [[nodiscard]] const std::vector<Flag>& all() const { return flags_; }

  Options& shared;

 private:
  std::vector<Flag> flags_;
};

}  // namespace aaslint::cli
