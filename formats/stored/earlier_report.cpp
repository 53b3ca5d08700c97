#include "formats/stored/earlier_report.hpp"

#include "core/model/limits.hpp"
#include "core/rules/rule.hpp"
#include "formats/data/parse.hpp"

namespace aaslint {
namespace {

void expect_all_read(const Value& holder) {
  const Value* diagnostics = holder.find("diagnostics");
  if (diagnostics == nullptr) return;
  for (const Value& diagnostic : diagnostics->items()) {
    if (diagnostic.at("rule").text() != rules::unreadable_file::rule.name) continue;
    diagnostic.fail("This report is of a run that could not read everything: " + diagnostic.at("message").text(),
                    "Mend that input, and write the report again.");
  }
}

Snapshot read_snapshot(const Value& avatar) {
  expect_all_read(avatar);
  const Value& budget = avatar.at("budget");
  Snapshot snapshot{avatar.at("name").text(), avatar.at("source").text(), budget.at("used").count(),
                    budget.at("requested").count(), budget.at("exact").flag()};
  for (const Value& item : avatar.at("parameters").items())
    snapshot.parameters.push_back({item.at("name").text(), item.at("type").text(), item.at("status").text()});
  for (const Value& name : avatar.at("missing").items()) snapshot.missing.push_back(name.text());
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
