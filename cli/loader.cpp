#include "cli/loader.hpp"

#include <algorithm>
#include <array>

#include "cli/commands.hpp"
#include "cli/exclusions.hpp"
#include "cli/progress.hpp"
#include "cli/wildcards.hpp"
#include "core/build/passes.hpp"
#include "core/model/limits.hpp"
#include "core/text/spelling.hpp"
#include "core/text/wording.hpp"
#include "formats/data/parse.hpp"
#include "formats/description/reader.hpp"
#include "formats/stored/journal.hpp"
#include "formats/system/parallel.hpp"
#include "formats/system/paths.hpp"

namespace aaslint::cli {
namespace {

/// An argument that is no path may be a misplaced command or, in first place, a slip for one.
void refuse_mistyped_command(const Storage& storage, const std::string& argument, bool is_first) {
  if (argument.find_first_of("./\\") != std::string::npos || argument == "-" ||
      storage.kind_of(argument) != os::Kind::absent)
    return;
  std::vector<std::string_view> names;
  for (const Command& command : commands()) names.push_back(command.name);
  const std::string_view meant = nearest(argument, names);
  if (meant.empty() || (!is_first && meant != argument)) return;
  throw InputError(
      fmt::format("\"{}\" is not a file or folder{}.", argument, meant == argument ? "" : ", and not a command"),
      fmt::format("Did you mean `aaslint {}`? The command comes first.", meant));
}

std::string listed_names(const std::vector<std::string_view>& names) {
  constexpr std::size_t most = 12;
  return fmt::format("{}{}", fmt::join(std::span(names).first(std::min(most, names.size())), ", "),
                     names.size() > most ? ", and more" : "");
}

}  // namespace

Loader::Loader(const Options& options, Disk& disk, os::Sink& err) : options_(options), disk_(disk), err_(err) {
  for (const std::string& rule : options.ignores) rule_named(rule);
  for (const std::string& path : options.paths)
    refuse_mistyped_command(disk.storage(), path, &path == options.paths.data());
  if (options.config) {
    chosen_config_ = &configs_.at(os::full_path(*options.config));
    if (chosen_config_->problem) throw InputError(*chosen_config_->problem);
  }
}

const Config& Loader::config_for(const std::string& path) {
  static const Config none;
  if (options_.isolated) return none;
  if (chosen_config_ != nullptr) return *chosen_config_;
  return configs_.nearest(path == "-" ? disk_.working_directory() : paths::parent(path));
}

Policy Loader::policy_for(const std::string& path) {
  Policy policy = config_for(path).policy;
  if (options_.max_bits) policy.max_bits = options_.max_bits;
  if (options_.fail_on) policy.fail_on = fail_level(*options_.fail_on);
  for (const std::string& rule : options_.ignores) policy.ignored_rules.insert(&rule_named(rule));
  return policy;
}

Inputs& Loader::inputs_for(std::span<const std::string> arguments, bool controllers, Extent extent) {
  std::vector<std::string> expanded;
  for (const std::string& argument : arguments)
    std::ranges::move(expand_wildcards(argument, disk_), std::back_inserter(expanded));
  std::vector<std::string> bases{disk_.working_directory()};
  if (!options_.excludes.empty()) std::ranges::transform(expanded, std::back_inserter(bases), os::full_path);
  const auto excluded = [this, bases](const std::string& path, bool is_folder) {
    const Config& config = config_for(path);
    return is_excluded(path, is_folder,
                       std::array<Exclusions, 2>{{{config.excludes, {&config.folder, 1}}, {options_.excludes, bases}}});
  };
  InputOptions choice{
      .controllers = controllers, .extent = extent, .excluded = excluded, .recall = recall_, .metas = metas_};
  if (options_.project) choice.project = os::full_path(*options_.project);
  Inputs& inputs = inputs_.emplace_back(disk_, std::move(choice));
  for (const std::string& argument : expanded) inputs.add(argument);
  return inputs;
}

std::string Loader::arguments_for(const std::string& path, const std::string* name) const {
  std::string arguments = path == "-" ? path : as_argument(disk_.shown(path)->shown);
  if (name != nullptr) arguments += " --avatar " + as_argument(*name);
  if (options_.project) arguments += " --project " + as_argument(*options_.project);
  if (options_.settings) arguments += " --settings " + as_argument(*options_.settings);
  for (const std::string& add_on : options_.add_ons) arguments += " --with " + as_argument(add_on);
  return arguments;
}

std::vector<Avatar> Loader::load_add_ons() {
  std::vector<Avatar> add_ons;
  for (const std::string& path : options_.add_ons) {
    Inputs& inputs = inputs_for({&path, 1}, false, Extent::given);
    auto [loaded, problems, empty_products] = inputs.load([] {});
    if (!problems.empty()) throw InputError(problems.front());
    const std::size_t before = add_ons.size();
    for (std::vector<Avatar>& avatars : loaded) std::ranges::move(avatars, std::back_inserter(add_ons));
    if (add_ons.size() > before + 1) {
      throw InputError(fmt::format("This add-on holds {} controllers or avatars.", add_ons.size() - before),
                       "Name the one that you would install. --with can be given several times.",
                       {file_shown_as(path)});
    }
  }
  return add_ons;
}

std::set<std::string> Loader::projects(std::span<const std::string> arguments) {
  return inputs_for(arguments, false, Extent::given).project_folders();
}

Batch Loader::read(std::span<const std::string> arguments, Extent extent) {
  Inputs& inputs = inputs_for(arguments, options_.controllers, extent);
  Progress progress(err_, inputs.files().size());
  auto [loaded, problems, empty_products] = inputs.load([&] { progress.advance(); });
  Batch batch{.empty_products = std::move(empty_products)};
  for (const std::string& folder : inputs.project_folders()) {
    if (auto problem = Journal(disk_, folder).interruption()) batch.problems.push_back(std::move(*problem));
  }
  std::ranges::move(problems, std::back_inserter(batch.problems));
  std::vector<std::string_view> others;
  batch.items.reserve(loaded.size());
  for (std::size_t i = 0; i < loaded.size(); ++i) {
    const Inputs::File& input = inputs.files()[i];
    for (Avatar& avatar : loaded[i]) {
      if (options_.avatar && avatar.name != *options_.avatar) {
        others.emplace_back(avatar.name);
        continue;
      }
      avatar.arguments = arguments_for(input.path, loaded[i].size() > 1 ? &avatar.name : nullptr);
      batch.items.push_back({std::move(avatar), &input});
    }
    const std::optional<Problem>& bad_config = config_for(input.path).problem;
    if (bad_config && std::ranges::count(batch.problems, bad_config->key(), &Problem::key) == 0)
      batch.problems.push_back(*bad_config);
  }
  if (batch.items.empty() && batch.problems.empty()) {
    throw InputError(
        fmt::format("There is no avatar named \"{}\".", options_.avatar.value_or("")),
        suggest(options_.avatar.value_or(""), others, fmt::format("The names are: {}.", listed_names(others))));
  }
  return batch;
}

void Loader::transform(Batch& batch) {
  std::optional<std::vector<MenuEntry>> menu;
  if (options_.settings) {
    menu = disk_.parse(full_or_dash(*options_.settings), limits::description_bytes,
                       [](const std::string& text, const FileRef& name) {
                         return read_settings(parse_data(text, name->shown), name);
                       });
  }
  const std::vector<Avatar> add_ons = load_add_ons();
  parallel_for(batch.items.size(), disk_.jobs(), [&](std::size_t i) {
    Avatar& avatar = batch.items[i].avatar;
    if (menu) avatar.menu = *menu;
    avatar.menu_is_given = menu.has_value();
    build::run_passes(avatar, add_ons);
  });
}

Report& Loader::check(Batch batch, Depth depth) {
  Report& report = reports_.emplace_back();
  report.avatars.resize(batch.items.size());
  OnceMap<const Animator*, std::shared_ptr<const AnimatorAnalysis>> animators;
  parallel_for(batch.items.size(), disk_.jobs(), [&](std::size_t i) {
    Batch::Item& item = batch.items[i];
    const auto& known = animators.get(item.avatar.animator.get(),
                                      [&] { return std::make_shared<const AnimatorAnalysis>(item.avatar.animator); });
    report.avatars[i] = aaslint::check(std::move(item.avatar), policy_for(item.input->path), depth, known);
  });
  for (const Problem& problem : batch.problems) report.unread.push_back(unreadable(problem));
  for (const FileRef& product : batch.empty_products) {
    // A project's own config governs it.
    const Policy policy = policy_for(paths::join(product->path, "Assets"));
    Finding note = empty_product(product);
    note.level = policy.level_of(note);
    if (policy.ignores(note.rule, "")) continue;
    if (report.notes.empty() || (policy.fail_on && note.level >= *policy.fail_on)) report.fail_on = policy.fail_on;
    report.notes.push_back(std::move(note));
  }
  return report;
}

Report& Loader::load(std::span<const std::string> arguments, Depth depth, Extent extent) {
  Batch batch = read(arguments, extent);
  transform(batch);
  return check(std::move(batch), depth);
}

const Analysis& only_avatar(const Report& report) {
  if (report.avatars.size() == 1) return *report.avatars.front().analysis;
  std::vector<std::string> places;
  places.reserve(report.avatars.size());
  for (const AvatarReport& avatar : report.avatars)
    places.push_back(fmt::format("{} ({})", avatar.avatar().name, avatar.avatar().where.path()));
  throw InputError(fmt::format("This command takes one avatar, and there are {}: {}.", places.size(),
                               listed_names({places.begin(), places.end()})),
                   "Give the file of one. Within a file, --avatar NAME picks one.");
}

}  // namespace aaslint::cli
