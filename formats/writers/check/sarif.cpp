#include <tsl/robin_map.h>

#include <algorithm>

#include "core/report/finding_rows.hpp"
#include "core/report/identity.hpp"
#include "formats/data/json_writer.hpp"
#include "formats/system/paths.hpp"
#include "formats/writers/check/writers.hpp"
#include "version.hpp"

namespace aaslint {
namespace {

std::string uri_of(std::string_view path) {
  const bool absolute = paths::is_absolute(path);
  std::string uri;
  if (absolute) uri = path.starts_with("//") ? "file:" : path.starts_with('/') ? "file://" : "file:///";
  for (const char letter : path) {
    const bool alphanumeric = (letter >= '0' && letter <= '9') || ((letter | ' ') >= 'a' && (letter | ' ') <= 'z');
    if (alphanumeric || letter == '/' || letter == '.' || letter == '-' || letter == '_' || letter == '~' ||
        (absolute && letter == ':')) {
      uri += letter;
    } else {
      uri += fmt::format("%{:02X}", static_cast<unsigned char>(letter));
    }
  }
  return uri;
}

/// FNV-1a: unlike std::hash, it is the same on every platform and in every release.
std::uint64_t stable_hash(std::string_view text) {
  std::uint64_t hash = 0xCBF29CE484222325;
  for (const char letter : text) hash = (hash ^ static_cast<unsigned char>(letter)) * 0x100000001B3;
  return hash;
}

/// In a SARIF message, square brackets make links.
std::string without_links(std::string text) {
  if (text.find("](") == std::string::npos) return text;
  std::string escaped;
  for (const char letter : text) escaped.append(letter == '[' || letter == ']' || letter == '\\' ? "\\" : "") += letter;
  return escaped;
}

/// Code scanning refuses a run with more.
constexpr std::size_t most_results = 24'999;

struct SarifResult {
  const AvatarReport* avatar = nullptr;
  const Finding* finding = nullptr;
  std::string fingerprint;
};

std::uint64_t fingerprint_of(const AvatarReport* avatar, const Finding& finding) {
  const Identity identity =
      avatar != nullptr ? identity_of(avatar->avatar()) : Identity{.source = std::string(finding.where().path())};
  // The least key stays when the parameters change places.
  std::string least;
  for (const Occurrence& item : finding.occurrences) {
    std::string key = occurrence_key(finding.rule->name, item.parameter, item.subject);
    if (least.empty() || key < least) least = std::move(key);
  }
  return stable_hash(key_of(identity.id.empty() ? key_of(identity.source, identity.name) : identity.id, least));
}

std::vector<SarifResult> results_of(const Report& report) {
  std::vector<SarifResult> results;
  tsl::robin_map<std::uint64_t, int> repeats;
  for_each_finding(report, [&](const AvatarReport* avatar, const Finding& finding) {
    const std::uint64_t hash = fingerprint_of(avatar, finding);
    results.push_back({avatar, &finding, fmt::format("{:016x}:{}", hash, ++repeats[hash])});
  });
  if (results.size() > most_results)
    std::ranges::stable_sort(results, std::greater<>(),
                             [](const SarifResult& result) { return result.finding->level; });
  return results;
}

class SarifWriter {
 public:
  explicit SarifWriter(Output& out) : json_(out) {}

  void write(const Report& report) {
    json_.object([&] {
      json_.field("$schema", "https://json.schemastore.org/sarif-2.1.0.json").field("version", "2.1.0");
      json_.key("runs").array([&] { json_.object([&] { run(report); }); });
    });
  }

 private:
  void run(const Report& report) {
    json_.key("tool").object([&] {
      json_.key("driver").object([&] {
        json_.field("name", "aaslint").field("version", version);
        json_.list("rules", all_rules(), [&](const Rule* described) { json_.object([&] { rule(*described); }); });
      });
    });
    const std::vector<SarifResult> results = results_of(report);
    const std::size_t shown = std::min(results.size(), most_results);
    json_.key("invocations").array([&] { json_.object([&] { invocation(results.size() - shown); }); });
    json_.list("results", std::span(results).first(shown),
               [&](const SarifResult& item) { json_.row([&] { result(item); }); });
  }

  /// An unread file is a result like any other. Calling the run a failure would make code scanning drop them all.
  void invocation(std::size_t left_out) {
    json_.field("executionSuccessful", true);
    if (left_out == 0) return;
    json_.key("toolExecutionNotifications").array([&] {
      json_.row([&] {
        json_.field("level", "warning");
        text("message", fmt::format("The {} least severe findings are left out. The JSON report has all.", left_out));
      });
    });
  }

  void text(std::string_view key, std::string_view content) {
    json_.key(key).row([&] { json_.field("text", content); });
  }

  void rule(const Rule& described) {
    json_.field("id", described.name);
    text("shortDescription", described.summary);
    text("fullDescription", described.why);
    text("help", described.cure);
    json_.key("defaultConfiguration").row([&] { json_.field("level", name_of(described.level)); });
  }

  void result(const SarifResult& item) {
    constexpr std::size_t most_rows = 200;
    const AvatarReport* avatar = item.avatar;
    const Finding& finding = *item.finding;
    const auto known = all_rules();
    json_.field("ruleId", finding.rule->name)
        .field("ruleIndex", std::ranges::find(known, finding.rule) - known.begin())
        .field("level", name_of(finding.level));
    text("message",
         without_links(standalone_message(avatar != nullptr ? avatar->avatar().name : "", finding, most_rows)));
    const Location& where = place_of(avatar, finding.occurrences.front());
    if (where.file.get() != last_file_) last_uri_ = uri_of(where.path());
    last_file_ = where.file.get();
    json_.key("locations").array([&] {
      json_.object([&] {
        json_.key("physicalLocation").object([&] {
          json_.key("artifactLocation").object([&] { json_.field("uri", last_uri_); });
          json_.key("region").object([&] { json_.field("startLine", std::max(where.line, 1)); });
        });
      });
    });
    json_.key("partialFingerprints").object([&] { json_.field("aaslint/v1", item.fingerprint); });
  }

  JsonWriter json_;
  const File* last_file_ = nullptr;
  std::string last_uri_;
};

}  // namespace

void write_sarif(const Report& report, Output& out) {
  SarifWriter(out).write(report);
  out.end_line();
}

}  // namespace aaslint
