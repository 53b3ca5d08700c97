#include "cli/command_line.hpp"

#include <fmt/format.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>

#include "cli/flags.hpp"
#include "cli/help.hpp"
#include "core/model/problem.hpp"
#include "core/text/spelling.hpp"
#include "formats/system/paths.hpp"
#include "version.hpp"

namespace aaslint::cli {
namespace {

class CommandLine {
 public:
  explicit CommandLine(const Command& command) : command_(command), app_(std::string(command.summary)) {
    // Operands are picked from the leftovers, because CLI11 would split a folder named "[Shop] Fox [v2]" as a list.
    app_.allow_extras()->allow_windows_style_options(false);
    app_.set_help_flag("-h,--help", "Show this help");
    app_.option_defaults()->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
    Flags flags(options_);
    action_ = command.declare(flags);
    flags.choice("--format", format_, command.formats(), "One of");
    flags.text("-o,--output", "FILE", options_.output, "Write to a file; its extension picks the format");
    flags.choice("--color", options_.color, {"auto", "always", "never"}, "One of");
    flags.count("-j,--jobs", options_.jobs, 1, "How many threads to use");
    for (const Flags::Flag& flag : flags.all()) add(flag);
  }

  Invocation parse(std::vector<std::string> arguments) && {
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
    if (options_.isolated && options_.config) throw InputError("--config excludes --isolated.", see_help());
    options_.format = format_.value_or(std::string(implied_format()));
    if (options_.output == "-") options_.output.reset();
    return {std::move(action_), std::move(options_)};
  }

 private:
  [[nodiscard]] std::string see_help() const { return fmt::format("See `aaslint {} --help`.", command_.name); }

  void add(const Flags::Flag& flag) {
    if (flag.value_name.empty()) {
      app_.add_flag_callback(
          flag.names, [take = flag.take] { take({}); }, flag.help);
    } else {
      app_.add_option_function<std::string>(flag.names, flag.take, flag.help)
          ->type_name(flag.value_name)
          ->trigger_on_parse();
    }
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
    if (!operands.empty() && command_.starts_with_word) {
      options_.word = std::move(operands.front());
      operands.erase(operands.begin());
    }
    options_.paths = std::move(operands);
  }

  const Command& command_;
  CLI::App app_;
  Options options_;
  std::optional<std::string> format_;
  Action action_;
};

}  // namespace

Invocation parse_command_line(std::vector<std::string> arguments) {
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
