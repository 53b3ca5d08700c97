#include "formats/stored/baseline.hpp"

#include "formats/data/json_writer.hpp"
#include "formats/system/paths.hpp"

namespace aaslint {
namespace {

std::string source_from(const std::string& folder, const AvatarReport& report) {
  const std::string shown(report.avatar().where.path());
  return shown == "-" ? shown : paths::relative(os::full_path(shown), folder);
}

}  // namespace

Baseline::Baseline(const Value& root, std::string folder) : folder_(std::move(folder)) {
  if (root.kind != Value::Kind::map || root.find("accepted") == nullptr)
    root.fail("This file is not a baseline.", "Make one with `--write-baseline`.");
  root.expect_version_1();
  for (const Value& entry : root.at("accepted").items()) {
    entry.expect_keys({"source", "avatar", "rule", "parameter", "subject", "bits"});
    const auto text = [&](std::string_view key) {
      return entry.find(key) != nullptr ? std::string_view(entry.at(key).text()) : "";
    };
    accepted_.emplace(identity(entry.at("source").text(), entry.at("avatar").text(), entry.at("rule").text(),
                               text("parameter"), text("subject")),
                      entry.find("bits") != nullptr ? entry.at("bits").count() : 0);
  }
}

void Baseline::apply(Report& report) const {
  std::multimap<std::string, int> left = accepted_;
  for (AvatarReport& avatar : report.avatars) {
    const std::string source = source_from(folder_, avatar);
    avatar.hide([&](const Finding& finding, const Occurrence& item) {
      const auto entry =
          left.find(identity(source, avatar.avatar().name, finding.rule->name, item.parameter, item.subject));
      if (entry == left.end() || item.bits > entry->second) return false;
      left.erase(entry);
      return true;
    });
  }
}

std::size_t write_baseline(const Report& report, const std::string& folder, Output& out) {
  std::size_t count = 0;
  JsonWriter json(out);
  const auto write_entries = [&](const AvatarReport& avatar) {
    const std::string source = source_from(folder, avatar);
    for (const Finding& finding : avatar.findings) {
      if (finding.rule == &rules::unreadable_file::rule) continue;
      count += finding.occurrences.size();
      for (const Occurrence& item : finding.occurrences) {
        json.row([&] {
          json.field("source", source).field("avatar", avatar.avatar().name).field("rule", finding.rule->name);
          json.field_if_any("parameter", item.parameter).field_if_any("subject", item.subject);
          if (item.bits > 0) json.field("bits", item.bits);
        });
      }
    }
  };
  json.document([&] { json.list("accepted", report.avatars, write_entries); });
  return count;
}

}  // namespace aaslint
