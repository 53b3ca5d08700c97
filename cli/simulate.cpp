#include "formats/writers/simulate.hpp"

#include <algorithm>
#include <cmath>

#include "cli/commands.hpp"
#include "cli/flags.hpp"
#include "cli/session.hpp"
#include "core/model/limits.hpp"
#include "core/text/number.hpp"
#include "core/text/spelling.hpp"
#include "formats/data/parse.hpp"
#include "formats/stored/profile.hpp"

namespace aaslint::cli {
namespace {

struct SimulateOptions {
  /// `--set`, `--core` and `--profile`, with their values, in order.
  std::vector<std::pair<std::string, std::string>> events;
  std::optional<std::string> profile_name;
};

/// The profile that the game offers without storing it.
constexpr std::string_view menu_defaults = "Default";

NamedValue parse_assignment(const std::string& option, const std::string& text) {
  const std::size_t equals = text.rfind('=');
  if (equals == std::string::npos)
    throw InputError(fmt::format("{} {} has no value.", option, text),
                     fmt::format("Write it as {} {}=1.", option, text));
  const std::string word = lowercase(text.substr(equals + 1));
  std::optional<double> value = parse_number<double>(word);
  if (word == "true" || word == "false") value = word == "true" ? 1 : 0;
  if (!value || !std::isfinite(static_cast<float>(*value))) {
    throw InputError(fmt::format("\"{}\" is not a number that a parameter can hold.", text.substr(equals + 1)),
                     "Write true, false, or a number such as 1 or 0.5, with a point for decimals.");
  }
  return {text.substr(0, equals), *value};
}

Profile load_profile(Session& session, const std::string& path, const std::optional<std::string>& chosen,
                     const Registry& registry, std::vector<std::string>& remarks) {
  const ProfileFile file = session.disk().parse(
      os::full_path(path), limits::description_bytes,
      [](const std::string& text, const FileRef& /*name*/) { return read_profiles(parse_data(text, ".json")); });
  if (const Profile* profile = file.find(chosen.value_or(file.default_name))) return *profile;
  if (chosen == menu_defaults) return default_profile(registry);
  std::vector<std::string_view> names{menu_defaults};
  for (const auto& profile : file.profiles) names.emplace_back(profile.first);
  if (chosen)
    throw InputError(fmt::format("This file has no profile \"{}\".", *chosen), suggest_or_list(*chosen, names),
                     {file_shown_as(path)});
  remarks.push_back(fmt::format("{} names no default profile, so the game loads none. --profile-name picks one of: {}.",
                                path, fmt::join(names, ", ")));
  return {};
}

int run_simulate(Session& session, const SimulateOptions& own) {
  const Options& options = session.options();
  const Report& report = session.loader().load(options.paths, Depth::figures);
  if (session.tell_of_unread(report)) return exit_trouble;
  const Analysis& analysis = only_avatar(report);

  std::vector<Event> events;
  std::vector<std::string> remarks;
  const auto apply = [&](Profile profile) {
    for (NamedValue& write : profile) events.push_back({Event::Route::profile, std::move(write)});
  };
  if (own.profile_name &&
      std::ranges::none_of(own.events, [](const auto& event) { return event.first == "--profile"; })) {
    if (own.profile_name != menu_defaults)
      throw InputError("--profile-name needs a file to take the profile from.",
                       "Add --profile FILE. Only \"Default\" needs none.");
    apply(default_profile(analysis.registry));
  }
  for (const auto& [option, value] : own.events) {
    if (option == "--profile") {
      apply(load_profile(session, value, own.profile_name, analysis.registry, remarks));
    } else {
      events.push_back(
          {option == "--core" ? Event::Route::engine : Event::Route::menu, parse_assignment(option, value)});
    }
  }
  Simulation simulation = simulate(analysis, events);
  simulation.remarks.insert(simulation.remarks.begin(), remarks.begin(), remarks.end());
  session.write([&](Output& out) {
    (options.format == "json" ? write_simulation_json : write_simulation_text)(analysis, simulation, out);
  });
  return exit_clean;
}

Action declare_simulate(Flags& flags) {
  const auto own = std::make_shared<SimulateOptions>();
  const auto event = [&](const std::string& name, const std::string& value_name, const std::string& help) {
    const auto take = [own, name](const std::string& value) { own->events.emplace_back(name, value); };
    flags.each(name, value_name, take, help);
  };
  event("--set", "NAME=VALUE", "Write a parameter, as the menu or OSC does");
  event("--core", "NAME=VALUE", "Set one of the game's own, as the game does");
  event("--profile", "FILE", "Load a profile from the game's .advavtr file");
  flags.text("--profile-name", "NAME", own->profile_name, "Which profile, if not the file's default");
  flags.toggle("--all", flags.shared.list_all, "List the unchanged parameters too");
  flags.inputs();
  flags.add_ons();
  return [own](Session& session) { return run_simulate(session, *own); };
}

}  // namespace

const Command simulate_command{
    .name = "simulate",
    .operands = "PATH",
    .most_operands = 1,
    .summary = "What do others see? Plays writes and profiles, in order",
    .examples =
        "  aaslint simulate Fox.prefab --set Hat=1 --set HairColor-r=0.4\n"
        "  aaslint simulate Fox.prefab --core GestureLeft=2\n"
        "  aaslint simulate Fox.prefab --profile 1234.advavtr --profile-name Party\n",
    .declare = declare_simulate,
};

}  // namespace aaslint::cli
