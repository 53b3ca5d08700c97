#include "formats/stored/config.hpp"

#include <fmt/format.h>

#include <array>

#include "core/model/limits.hpp"
#include "core/text/spelling.hpp"
#include "formats/data/parse.hpp"
#include "formats/system/paths.hpp"

namespace aaslint {
namespace {

/// `none` is the word that stands for no level.
std::optional<Level> level_named(std::string_view word, std::string_view none, const Location& where) {
  for (const Level level : {Level::error, Level::warning, Level::note}) {
    if (word == name_of(level)) return level;
  }
  if (word == none) return std::nullopt;
  const std::array<std::string_view, 4> known{"error", "warning", "note", none};
  throw InputError(fmt::format("The level \"{}\" is unknown.", word), suggest_or_list(word, known), where);
}

std::vector<std::string> texts_of(const Value* list) {
  std::vector<std::string> texts;
  if (list == nullptr) return texts;
  for (const Value& item : list->one_or_more()) texts.push_back(item.text());
  return texts;
}

void read_ignore(const Value& item, Policy& policy, Policy::IgnoredNames& names) {
  const bool is_map = item.kind == Value::Kind::map;
  if (is_map) item.expect_keys({"rule", "parameters"});
  const Value* named = is_map ? item.find("rule") : &item;
  const Value* parameters = is_map ? item.find("parameters") : nullptr;
  const Rule* rule = named != nullptr ? &rule_named(named->text(), {{}, named->line}) : nullptr;
  std::vector<std::string> patterns = texts_of(parameters);
  // An empty list would widen the entry to everything, the opposite of what it seems to say.
  if (patterns.empty() && (rule == nullptr || parameters != nullptr)) {
    item.fail("This entry names no parameters.",
              R"(List at least one, and quote a pattern that starts with # or *, as in "#Debug*".)");
  }
  if (patterns.empty()) policy.ignored_rules.insert(rule);
  for (std::string& pattern : patterns) names[rule].add(std::move(pattern));
}

void read_severities(const Value& severities, Policy& policy) {
  if (severities.kind == Value::Kind::null) return;
  if (severities.kind != Value::Kind::map)
    severities.fail("\"severity\" is not a set of rules and levels.", "Write each as `rule-name: warning`.");
  for (const Value& field : severities.children) {
    const Location where{{}, field.line};
    const Rule& rule = rule_named(field.key, where);
    if (const auto level = level_named(field.text(), "off", where)) {
      policy.levels[&rule] = *level;
    } else {
      policy.ignored_rules.insert(&rule);
    }
  }
}

}  // namespace

std::optional<Level> fail_level(std::string_view word, const Location& where) {
  return level_named(word, "never", where);
}

Config read_config(const Value& root) {
  Config config;
  if (root.kind == Value::Kind::null) return config;
  root.expect_version_1();
  root.expect_keys(
      {"schemaVersion", "max-bits", "fail-on", "severity", "ignore", "exclude", "external", "on-off", "baseline"});
  Policy& policy = config.policy;
  if (const Value* bits = root.find("max-bits")) policy.max_bits = bits->count();
  if (const Value* level = root.find("fail-on")) policy.fail_on = fail_level(level->text(), {{}, level->line});
  if (const Value* severities = root.find("severity")) read_severities(*severities, policy);
  if (const Value* ignores = root.find("ignore")) {
    Policy::IgnoredNames names;
    for (const Value& item : ignores->one_or_more()) read_ignore(item, policy, names);
    policy.ignored_names = std::make_shared<const Policy::IgnoredNames>(std::move(names));
  }
  policy.external = texts_of(root.find("external"));
  policy.on_off = texts_of(root.find("on-off"));
  policy.baseline = root.text_or_empty("baseline");
  config.excludes = texts_of(root.find("exclude"));
  return config;
}

const Config& Configs::at(const std::string& path) {
  return by_path_.get(path, [&] {
    try {
      Config config = disk_.parse(path, limits::description_bytes, [](const std::string& text, const FileRef& name) {
        return read_config(parse_data(text, name->shown));
      });
      config.folder = paths::parent(path);
      if (std::string& baseline = config.policy.baseline; !baseline.empty())
        baseline = os::full_path(paths::is_absolute(baseline) ? baseline : paths::join(config.folder, baseline));
      return config;
    } catch (const InputError& error) {
      return Config{.problem = error.problem()};
    }
  });
}

const Config& Configs::nearest(const std::string& folder) {
  static const Config defaults;
  return *by_folder_.get(folder, [&] {
    for (const std::string_view name : {".aaslint.yaml", ".aaslint.yml"}) {
      if (!disk_.has_entry(folder, name)) continue;
      const std::string path = paths::join(folder, name);
      if (disk_.kind_of(folder, name) == os::Kind::file) return &at(path);
      // Reading a pipe that nobody asked for could wait for ever.
      return &by_path_.get(path, [&] {
        return Config{.problem = Problem{"This config is a link that leads nowhere, or no ordinary file.",
                                         "Put the real file in its place, or remove it.",
                                         {disk_.shown(path)}}};
      });
    }
    const std::string parent = paths::parent(folder);
    return parent == folder ? &defaults : &nearest(parent);
  });
}

}  // namespace aaslint
