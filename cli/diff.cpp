#include "formats/writers/diff.hpp"

#include <algorithm>

#include "cli/commands.hpp"
#include "cli/session.hpp"
#include "formats/stored/earlier_report.hpp"
#include "formats/system/paths.hpp"

namespace aaslint::cli {
namespace {

/// Nothing, after saying why, if the side was not fully read: a comparison with it would invent changes.
std::optional<std::vector<Snapshot>> load_side(Session& session, const std::string& path) {
  if (paths::extension(path) == ".json" && os::kind_of(path) == os::Kind::file) {
    if (auto stored = read_earlier_report(session.disk(), os::full_path(path))) {
      if (const auto& wanted = session.options().avatar) {
        std::erase_if(*stored, [&](const Snapshot& snapshot) { return snapshot.name != *wanted; });
        if (stored->empty())
          throw InputError(fmt::format("This report has no avatar named \"{}\".", *wanted), "Check the spelling.",
                           {file_name(path)});
      }
      return stored;
    }
  }
  const Report& report = session.loader().load({&path, 1}, Depth::figures);
  if (session.tell_of_unread(report)) return std::nullopt;
  std::vector<Snapshot> snapshots;
  for (const AvatarReport& avatar : report.avatars) snapshots.push_back(snapshot_of(*avatar.analysis));
  return snapshots;
}

int run_diff(Session& session) {
  const Options& options = session.options();
  const auto before = load_side(session, options.paths[0]);
  const auto after = load_side(session, options.paths[1]);
  if (!before || !after) return exit_trouble;
  const std::vector<Change> changes = compare(*before, *after);
  session.write([&](Output& out) {
    if (options.format == "markdown") return write_diff_markdown(changes, out);
    (options.format == "json" ? write_diff_json : write_diff_text)(changes, out);
  });
  return std::ranges::any_of(changes, &Change::breaks_something) ? exit_findings : exit_clean;
}

}  // namespace

const Command diff_command{
    .name = "diff",
    .operands = "OLD NEW",
    .least_operands = 2,
    .most_operands = 2,
    .summary = "What did a change cost? Compares two inputs or JSON reports",
    .examples =
        "  aaslint diff Fox-1.0.unitypackage Fox-1.1.unitypackage\n"
        "  aaslint diff before.json MyProject --format markdown\n",
    .formats =
        [] {
          return std::vector<std::string_view>{"text", "json", "markdown"};
        },
    .run = run_diff,
};

}  // namespace aaslint::cli
