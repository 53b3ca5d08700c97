#include "formats/writers/diff.hpp"

#include <algorithm>

#include "cli/baselines.hpp"
#include "cli/commands.hpp"
#include "cli/flags.hpp"
#include "cli/session.hpp"
#include "formats/stored/earlier_report.hpp"
#include "formats/system/paths.hpp"

namespace aaslint::cli {
namespace {

struct Side {
  std::vector<Snapshot> snapshots;
  const Report* report = nullptr;  ///< Null for an earlier report.
};

Side load_side(Session& session, const std::string& path) {
  const os::Kind kind = session.disk().storage().kind_of(path);
  if (path == "-" || kind == os::Kind::other || (kind == os::Kind::file && paths::extension(path) == ".json")) {
    if (auto stored = read_earlier_report(session.disk(), full_or_dash(path))) {
      if (const auto& wanted = session.options().avatar) {
        std::erase_if(*stored, [&](const Snapshot& snapshot) { return snapshot.identity.name != *wanted; });
        if (stored->empty())
          throw InputError(fmt::format("This report has no avatar named \"{}\".", *wanted), "Check the spelling.",
                           {file_shown_as(path)});
      }
      const std::optional<Level> fail_on = session.loader().policy_for(full_or_dash(path)).fail_on;
      for (Snapshot& snapshot : *stored) snapshot.fail_on = fail_on;
      return {std::move(*stored)};
    }
  }
  Report& report = session.loader().load({&path, 1}, Depth::findings);
  apply_baselines(session.disk(), session.options(), report);
  Side side{.report = &report};
  for (const AvatarReport& avatar : report.avatars) side.snapshots.push_back(snapshot_of(avatar));
  return side;
}

int run_diff(Session& session) {
  const Options& options = session.options();
  const Side before = load_side(session, options.paths[0]);
  const Side after = load_side(session, options.paths[1]);
  // A comparison with what was not read would invent changes.
  bool unread = false;
  for (const Side* side : {&before, &after})
    unread = (side->report != nullptr && session.tell_of_unread(*side->report)) || unread;
  if (unread) return exit_trouble;
  const std::vector<Difference> changes = compare(before.snapshots, after.snapshots);
  session.write([&](Output& out) {
    if (options.format == "markdown") return write_diff_markdown(changes, out);
    (options.format == "json" ? write_diff_json : write_diff_text)(changes, out);
  });
  return std::ranges::any_of(changes, &Difference::fails) ? exit_findings : exit_clean;
}

Action declare_diff(Flags& flags) {
  flags.policy();
  flags.inputs();
  return run_diff;
}

}  // namespace

const Command diff_command{
    .name = "diff",
    .operands = "OLD NEW",
    .least_operands = 2,
    .most_operands = 2,
    .summary = "What did a change cost, or break? Takes inputs or JSON reports",
    .examples =
        "  aaslint diff Fox-1.0.unitypackage Fox-1.1.unitypackage\n"
        "  aaslint diff before.json MyProject --format markdown\n",
    .formats =
        [] {
          return std::vector<std::string_view>{"text", "json", "markdown"};
        },
    .declare = declare_diff,
};

}  // namespace aaslint::cli
