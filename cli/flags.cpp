#include "cli/flags.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/model/problem.hpp"
#include "core/text/number.hpp"
#include "core/text/spelling.hpp"

namespace aaslint::cli {

void Flags::each(std::string names, std::string value_name, Take take, std::string help) {
  flags_.push_back({std::move(names), std::move(value_name), std::move(help), std::move(take)});
}

void Flags::toggle(std::string names, bool& variable, std::string help) {
  const auto take = [&variable](const std::string& /*none*/) { variable = true; };
  each(std::move(names), "", take, std::move(help));
}

void Flags::text(std::string names, std::string value_name, std::optional<std::string>& variable, std::string help) {
  const auto take = [&variable](const std::string& value) { variable = value; };
  each(std::move(names), std::move(value_name), take, std::move(help));
}

void Flags::list(std::string names, std::string value_name, std::vector<std::string>& variable, std::string help) {
  const auto take = [&variable](const std::string& value) { variable.push_back(value); };
  each(std::move(names), std::move(value_name), take, std::move(help));
}

void Flags::choice(const std::string& name, std::optional<std::string>& variable,
                   const std::vector<std::string_view>& choices, const std::string& help) {
  const auto take = [name, choices, &variable](const std::string& value) {
    if (std::ranges::find(choices, value) == choices.end())
      throw InputError(fmt::format("{} cannot be \"{}\".", name, value), suggest_or_list(value, choices));
    variable = value;
  };
  each(name, "WORD", take, fmt::format("{}: {}", help, fmt::join(choices, "|")));
}

void Flags::count(const std::string& names, std::optional<int>& variable, int least, std::string help) {
  const auto take = [names, least, &variable](const std::string& value) {
    variable = parse_number<int>(value);
    if (!variable || *variable < least)
      throw InputError(fmt::format("{} cannot be \"{}\".", names, value),
                       fmt::format("Give a whole number from {} up.", least));
  };
  each(names, "N", take, std::move(help));
}

void Flags::inputs() {
  text("--avatar", "NAME", shared.avatar, "Only the avatars of this name");
  text("--project", "DIR", shared.project, "The Unity project in which references resolve");
  text("--settings", "FILE", shared.settings, "Take the menu from a description");
  toggle("--controllers", shared.controllers, "In folders, take every controller too");
  list("--exclude", "GLOB", shared.excludes, "In folders, skip the paths that match");
  text("--config", "FILE", shared.config, "Use this in place of the nearest .aaslint.yaml");
  toggle("--isolated", shared.isolated, "Use no config file");
}

void Flags::add_ons() { list("--with", "ADDON", shared.add_ons, "First add an add-on: prefab, package or controller"); }

void Flags::policy() {
  count("--max-bits", shared.max_bits, 0, "Fail an avatar that asks for more bits");
  choice("--fail-on", shared.fail_on, {"error", "warning", "note", "never"}, "Exit 1 from this level");
  const auto ignore = [&ignores = shared.ignores](const std::string& rules) {
    std::size_t start = 0;
    do {
      const std::size_t end = std::min(rules.find(',', start), rules.size());
      ignores.push_back(rules.substr(start, end - start));
      start = end + 1;
    } while (start < rules.size());
  };
  each("--ignore", "RULE", ignore, "Leave out a rule's findings");
}

}  // namespace aaslint::cli
