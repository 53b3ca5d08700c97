#include "formats/stored/earlier_report.hpp"

#include <utility>
#include "core/model/limits.hpp"
#include "core/rules/rule.hpp"
#include "formats/data/parse.hpp"
#include "formats/stored/config.hpp"

namespace aaslint {
namespace {

std::span<const Value> items_if_any(const Value& holder, std::string_view key) {
  return holder.find(key) != nullptr ? holder.at(key).items() : std::span<const Value>();
}

void expect_all_read(const Value& holder) {
  for (const Value& diagnostic : items_if_any(holder, "diagnostics")) {
    if (diagnostic.at("rule").text() != rules::unreadable_file::rule.name) continue;
    diagnostic.fail("This report is of a run that could not read everything: " + diagnostic.at("message").text(),
                    "Mend that input, and write the report again.");
  }
}

int count_if_any(const Value& holder, std::string_view key) {
  return holder.find(key) != nullptr ? holder.at(key).count() : 0;
}

std::string value_text(const Value& number) {
  const std::string& text = number.text();
  return text == "inf" || text == "-inf" || text == "nan" ? text : format_value(number.number());
}

void read_diagnostic(const Value& diagnostic, bool starts_finding, Findings& findings) {
  const Rule& rule = rule_named(diagnostic.at("rule").text(), {{}, diagnostic.line});
  const std::string help = diagnostic.text_or_empty("help");
  if (starts_finding || findings.back().rule != &rule || findings.back().help != help) {
    const auto level = fail_level(diagnostic.at("severity").text(), {{}, diagnostic.line});
    findings.push_back(
        {.heading = std::string(rule.summary), .help = help, .rule = &rule, .level = level.value_or(rule.level)});
  }
  const std::string file = diagnostic.text_or_empty("file");
  Occurrence item{.parameter = diagnostic.text_or_empty("parameter"),
                  .subject = diagnostic.text_or_empty("subject"),
                  .message = diagnostic.at("message").text(),
                  .bits = count_if_any(diagnostic, "bits"),
                  .where = {file.empty() ? nullptr : file_shown_as(file), count_if_any(diagnostic, "line")}};
  if (item.parameter.empty() && item.subject.empty()) item.detail = item.message;
  findings.back().add(std::move(item));
}

Snapshot read_snapshot(const Value& avatar) {
  expect_all_read(avatar);
  const Value& budget = avatar.at("budget");
  Snapshot snapshot{.identity = {avatar.text_or_empty("id"), avatar.at("source").text(), avatar.at("name").text()},
                    .used = budget.at("used").count(),
                    .requested = budget.at("requested").count(),
                    .exact = budget.at("exact").flag(),
                    .has_subjects = avatar.find("kind") != nullptr};
  for (const Value& item : avatar.at("parameters").items()) {
    snapshot.parameters.push_back(
        {item.at("name").text(), item.at("type").text(), item.at("status").text(), value_text(item.at("default"))});
  }
  for (const Value& item : items_if_any(avatar, "menu")) {
    snapshot.menu.push_back({item.at("name").text(), item.at("machineName").text(), item.at("type").text()});
    for (const Value& number : items_if_any(item, "defaults"))
      snapshot.menu.back().defaults.push_back(value_text(number));
  }
  for (const Value& name : avatar.at("missing").items()) snapshot.missing.push_back(name.text());
  std::optional<int> last_number;
  for (const Value& diagnostic : items_if_any(avatar, "diagnostics")) {
    const int number = count_if_any(diagnostic, "finding");
    read_diagnostic(diagnostic, std::exchange(last_number, number) != number, snapshot.findings);
  }
  return snapshot;
}

}  // namespace

std::optional<std::vector<Snapshot>> read_earlier_report(Disk& disk, const std::string& path) {
  return disk.parse(path, limits::asset_bytes,
                    [&](const std::string& text, const FileRef& name) -> std::optional<std::vector<Snapshot>> {
                      if (path == "-" || disk.storage().kind_of(path) != os::Kind::file) disk.put_back(path, text);
                      // This spares a large description from being parsed twice.
                      if (text.find("vatars\"") == std::string::npos) return std::nullopt;
                      const Value root = parse_data(text, name->shown);
                      if (root.find("avatars") == nullptr) return std::nullopt;
                      root.expect_version_1();
                      expect_all_read(root);
                      std::vector<Snapshot> snapshots;
                      for (const Value& avatar : root.at("avatars").items()) snapshots.push_back(read_snapshot(avatar));
                      return snapshots;
                    });
}

}  // namespace aaslint
