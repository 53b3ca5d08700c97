#include "cli/options.hpp"

#include <fmt/format.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>

#include "cli/commands.hpp"
#include "cli/help.hpp"
#include "core/model/problem.hpp"
#include "core/text/number.hpp"
#include "core/text/spelling.hpp"
#include "formats/system/paths.hpp"
#include "version.hpp"

namespace aaslint::cli {
namespace {

class CommandLine {
 public:
  explicit CommandLine(const Command& command) : command_(command), app_(std::string(command.summary)) {
    options_.command = command.run;
    // Operands are picked from the leftovers, because CLI11 would split a folder named "[Shop] Fox [v2]" as a list.
    app_.allow_extras()->allow_windows_style_options(false);
    app_.set_help_flag("-h,--help", "Show this help");
    app_.option_defaults()->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
    if (command.name == "check") add_check_options();
    if (command.name == "plan") {
      app_.add_flag("--all", options_.list_all, "List every step");
      add_count("--max-bits", options_.max_bits, 0, "Aim for this many bits, not for 3200");
    }
    if (command.name == "simulate") add_simulate_options();
    add_shared_options();
  }

  Options parse(std::vector<std::string> arguments) && {
    const auto marker = std::ranges::find(arguments, "--");
    const std::vector<std::string> literal(marker == arguments.end() ? marker : marker + 1, arguments.end());
    std::vector<std::string> reversed(std::make_reverse_iterator(marker), arguments.rend());
    try {
      app_.parse(reversed);
    } catch (const CLI::CallForHelp&) {
      return {.reply = command_help(command_, option_lines())};
    } catch (const CLI::ParseError& error) {
      throw InputError(std::string(error.what()) + '.', see_help());
    }
    std::vector<std::string> operands = app_.remaining();
    for (const std::string& operand : operands) {
      if (operand.size() > 1 && operand.starts_with('-')) throw unknown_option(operand);
    }
    operands.insert(operands.end(), literal.begin(), literal.end());
    take_operands(std::move(operands));
    if (options_.format.empty()) options_.format = implied_format();
    return std::move(options_);
  }

 private:
  [[nodiscard]] std::string see_help() const { return fmt::format("See `aaslint {} --help`.", command_.name); }

  template <class Variable>
  CLI::Option* add(const std::string& name, const std::string& value_name, Variable& variable,
                   const std::string& help) {
    return app_
        .add_option_function<std::string>(
            name, [&variable](const std::string& value) { variable = value; }, help)
        ->type_name(value_name);
  }

  void add_repeatable(const std::string& name, const std::string& value_name,
                      const std::function<void(const std::string&)>& take, const std::string& help) {
    app_.add_option_function<std::string>(name, take, help)->type_name(value_name)->trigger_on_parse();
  }

  void add_list(const std::string& name, const std::string& value_name, std::vector<std::string>& list,
                const std::string& help) {
    add_repeatable(
        name, value_name, [&list](const std::string& value) { list.push_back(value); }, help);
  }

  template <class Variable>
  void add_choice(const std::string& name, Variable& variable, const std::vector<std::string_view>& choices,
                  const std::string& help) {
    const auto take = [name, choices, &variable](const std::string& value) {
      if (std::ranges::find(choices, value) == choices.end())
        throw InputError(fmt::format("{} cannot be \"{}\".", name, value), suggest_or_list(value, choices));
      variable = value;
    };
    app_.add_option_function<std::string>(name, take, fmt::format("{}: {}", help, fmt::join(choices, "|")))
        ->type_name("WORD");
  }

  template <class Variable>
  void add_count(const std::string& name, Variable& variable, int least, const std::string& help) {
    const auto take = [name, least, &variable](const std::string& value) {
      const auto count = parse_number<int>(value);
      if (!count || *count < least)
        throw InputError(fmt::format("{} cannot be \"{}\".", name, value),
                         fmt::format("Give a whole number from {} up.", least));
      variable = *count;
    };
    app_.add_option_function<std::string>(name, take, help)->type_name("N");
  }

  void add_check_options() {
    app_.add_flag("--parameters", options_.list_all, "List every parameter, and the cost by prefix");
    add_count("--max-bits", options_.max_bits, 0, "Fail an avatar that asks for more bits");
    add_choice("--fail-on", options_.fail_on, {"error", "warning", "note", "never"}, "Exit 1 from this level");
    const auto ignore = [this](const std::string& rules) {
      for (const std::string& rule : CLI::detail::split(rules, ',')) options_.ignores.push_back(rule);
    };
    add_repeatable("--ignore", "RULE", ignore, "Leave out a rule's findings");
    add("--baseline", "FILE", options_.baseline, "Leave out the findings in a baseline");
    add("--write-baseline", "FILE", options_.write_baseline, "Accept today's findings, and store them");
  }

  void add_simulate_options() {
    const auto event = [this](const std::string& name, const std::string& value_name, const std::string& help) {
      add_repeatable(
          name, value_name, [this, name](const std::string& value) { options_.events.emplace_back(name, value); },
          help);
    };
    event("--set", "NAME=VALUE", "Write a parameter, as the menu or OSC does");
    event("--core", "NAME=VALUE", "Set one of the game's own, as the game does");
    event("--profile", "FILE", "Load a profile from the game's .advavtr file");
    add("--profile-name", "NAME", options_.profile_name, "Which profile, if not the file's default");
    app_.add_flag("--all", options_.list_all, "List the unchanged parameters too");
  }

  void add_shared_options() {
    add_choice("--format", options_.format, command_.formats(), "One of");
    add("-o,--output", "FILE", options_.output, "Write to a file; its extension picks the format");
    add_choice("--color", options_.color, {"auto", "always", "never"}, "One of");
    add_count("-j,--jobs", options_.jobs, 1, "How many threads to use");
    if (command_.name == "rules") return;
    add("--avatar", "NAME", options_.avatar, "Only the avatars of this name");
    add("--project", "DIR", options_.project, "The Unity project in which references resolve");
    add("--settings", "FILE", options_.settings, "Take the menu from a description");
    if (command_.name != "diff")
      add_list("--with", "ADDON", options_.add_ons, "First add an add-on's controller or description");
    app_.add_flag("--controllers", options_.controllers, "In folders, take every controller too");
    add_list("--exclude", "GLOB", options_.excludes, "In folders, skip the paths that match");
    CLI::Option* config = add("--config", "FILE", options_.config, "Use this in place of the nearest .aaslint.yaml");
    app_.add_flag("--isolated", options_.isolated, "Use no config file")->excludes(config);
  }

  [[nodiscard]] std::string_view implied_format() const {
    const std::vector<std::string_view> formats = command_.formats();
    const std::string extension = paths::extension(options_.output.value_or(""));
    const auto named = std::ranges::find_if(formats, [&](std::string_view format) {
      return extension == (format == "markdown" ? ".md" : '.' + std::string(format));
    });
    return named != formats.end() ? *named : formats.front();
  }

  [[nodiscard]] std::string option_lines() const {
    std::string lines;
    for (const CLI::Option* option : app_.get_options()) {
      lines += fmt::format("  {:<23}{}\n", option->get_name(false, true) + ' ' + option->get_type_name(),
                           option->get_description());
    }
    return lines;
  }

  [[nodiscard]] InputError unknown_option(const std::string& typed) const {
    std::vector<std::string> names;
    for (const CLI::Option* option : app_.get_options()) names.push_back(option->get_name());
    const std::string name = typed.substr(0, typed.find('=', 2));
    const std::vector<std::string_view> formats = command_.formats();
    std::string cure =
        name.starts_with("--") ? see_help() : "Put -- before a name that starts with a dash. " + see_help();
    cure = suggest(name, std::vector<std::string_view>(names.begin(), names.end()), cure);
    if (std::ranges::find(formats, name.substr(2)) != formats.end())
      cure = fmt::format("Did you mean `--format {}`?", name.substr(2));
    return {fmt::format("`aaslint {}` has no option {}.", command_.name, name), cure};
  }

  void take_operands(std::vector<std::string> operands) {
    if (operands.size() < command_.least_operands || operands.size() > command_.most_operands) {
      throw InputError(
          fmt::format("Too {} arguments. The usage is `aaslint {} {}`.",
                      operands.size() < command_.least_operands ? "few" : "many", command_.name, command_.operands),
          "Put quotes around a path that has spaces, and around a name that starts with #. " + see_help());
    }
    if (!operands.empty() && (command_.name == "explain" || command_.name == "rules")) {
      options_.word = std::move(operands.front());
      operands.erase(operands.begin());
    }
    options_.paths = std::move(operands);
  }

  const Command& command_;
  CLI::App app_;
  Options options_;
};

}  // namespace

Options parse_options(std::vector<std::string> arguments) {
  if (arguments.size() == 2 && arguments[0] == "help") arguments = {arguments[1], "--help"};
  const std::string first = arguments.empty() ? "--help" : arguments.front();
  if (first == "--help" || first == "-h" || first == "help" || first == "/?") return {.reply = program_help()};
  if (first == "--version" || first == "-V") return {.reply = fmt::format("aaslint {}\n", version)};
  const auto named = std::ranges::find(commands(), first, &Command::name);
  if (named == commands().end()) return CommandLine(commands().front()).parse(std::move(arguments));
  arguments.erase(arguments.begin());
  return CommandLine(*named).parse(std::move(arguments));
}

}  // namespace aaslint::cli
