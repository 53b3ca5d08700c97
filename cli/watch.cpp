#include "cli/watch.hpp"

#include <fmt/chrono.h>

#include <algorithm>
#include <ctime>

#include "cli/commands.hpp"
#include "cli/wildcards.hpp"
#include "formats/writers/diff.hpp"
#include "formats/writers/page.hpp"

namespace aaslint::cli {
namespace {

using namespace std::chrono_literals;

/// One save in Unity writes several files, a few milliseconds apart.
constexpr auto pause_after_save = 40ms;
constexpr auto longest_save = 2s;
/// How long a file that has just become unreadable is taken to be half-written.
constexpr auto patience = 1500ms;

std::set<std::string> unread_in(const Report& report) {
  std::set<std::string> causes;
  for (const Finding& finding : report.reading_failures()) causes.insert(finding.problem().key());
  return causes;
}

}  // namespace

Watch::Watch(Options options, CheckOptions own, Streams streams)
    : options_(std::move(options)), own_(std::move(own)), streams_{streams.out, streams.err, nullptr, storage_} {
  options_.live = true;
  if (own_.write_baseline)
    throw InputError("--watch excludes --write-baseline.", "Write the baseline first, then watch.");
  if (options_.settings == "-" ||
      std::ranges::count(options_.paths, "-") + std::ranges::count(options_.add_ons, "-") > 0)
    throw InputError("Standard input cannot be watched.", "Give a file, or leave out --watch.");
}

void Watch::lead_with_changes(Session& session, const Report& report) {
  // A comparison with what was not read would invent changes.
  std::optional<std::vector<Snapshot>> now;
  if (report.fully_read()) {
    now.emplace();
    for (const AvatarReport& avatar : report.avatars) now->push_back(snapshot_of(avatar));
  }
  const bool out_is_for_people = options_.output || options_.format == "text";
  session.write_to(out_is_for_people ? streams_.out : streams_.err, [&](Output& out) {
    if (first_) return;
    out.end_line();
    Page(out).line(
        {{fmt::format("--- Checked again at {:%T} ---", fmt::localtime(std::time(nullptr))), Style::strong}});
    if (now && last_readable_) write_diff_text(compare(*last_readable_, *now), out);
    if (options_.output) Page(out).paragraph(report.summary());
    out.end_line();
  });
  if (now) last_readable_ = std::move(now);
}

std::optional<int> Watch::try_check() {
  storage_.begin_check();
  std::optional<Session> session;
  Report failed;
  const Report* report = nullptr;
  try {
    report = &load_report(session.emplace(options_, streams_), own_);
  } catch (const InputError& error) {
    if (first_) throw;
    // It is reported like any unreadable file, so that no stale result stays on show.
    failed.unread.push_back(unreadable(error.problem()));
    report = &failed;
    Options plain = options_;
    plain.config.reset();
    plain.paths.clear();
    session.emplace(std::move(plain), streams_);
  }
  if (storage_.watch_more()) return std::nullopt;
  std::set<std::string> unread = unread_in(*report);
  if (!first_ && !std::ranges::includes(last_unread_, unread) && saved_within(patience)) return std::nullopt;
  last_unread_ = std::move(unread);
  lead_with_changes(*session, *report);
  const int code = write_report(*session, own_, *report);
  if (session->reader_has_left()) throw os::ClosedPipe();
  first_ = false;
  return code;
}

int Watch::check() {
  std::optional<int> code;
  while (!code) code = try_check();
  return *code;
}

bool Watch::saved_within(std::chrono::milliseconds time) {
  if (!storage_.changes_within(time)) return false;
  const auto end = std::chrono::steady_clock::now() + longest_save;
  while (storage_.changes_within(pause_after_save) && std::chrono::steady_clock::now() < end) {
  }
  return true;
}

int run_watch(Session& session, const CheckOptions& own) {
  const Options& options = session.options();
  Watch watch(options, own, session.streams());
  watch.check();
  // A mistyped path is not worth waiting for.
  const auto is_absent = [&](const std::string& path) {
    return session.disk().storage().kind_of(expand_wildcards(path, session.disk()).front()) == os::Kind::absent;
  };
  if (std::ranges::any_of(options.paths, is_absent)) return exit_trouble;
  session.tell("Watching for saves. Ctrl+C stops.");
  for (;;) {
    if (watch.saved_within(1h)) watch.check();
  }
}

}  // namespace aaslint::cli
