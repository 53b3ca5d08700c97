#include "formats/writers/fix.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <memory>
#include <set>

#include "cli/commands.hpp"
#include "cli/fixer.hpp"
#include "cli/flags.hpp"
#include "core/text/glob.hpp"
#include "core/text/spelling.hpp"
#include "core/text/unicode.hpp"
#include "core/text/wording.hpp"
#include "formats/stored/journal.hpp"
#include "formats/system/paths.hpp"

namespace aaslint::cli {
namespace {

struct FixOptions {
  FixWishes wishes;
  bool apply = false;
  bool diff = false;
  bool undo = false;
};

void add_rename(const std::string& typed, std::vector<change::Rename>& renames) {
  const std::size_t equals = typed.find('=');
  if (equals == std::string::npos || equals == 0 || equals + 1 == typed.size() || !is_utf8(typed)) {
    throw InputError(fmt::format("--rename cannot be {}.", in_quotes(typed)),
                     "Give both names, as in --rename \"Hat=#Hat\".");
  }
  const change::Rename rename{typed.substr(0, equals), typed.substr(equals + 1)};
  std::set<std::string> names{rename.from};
  for (const change::Rename& other : renames) names.insert({other.from, other.to});
  if (names.size() != 2 * renames.size() + 1 || names.contains(rename.to)) {
    throw InputError(fmt::format("--rename {} has a name that occurs twice.", as_argument(typed)),
                     "Give each old and each new name once. To swap two names, go through a third, in separate runs.");
  }
  renames.push_back(rename);
}

void refuse_clashing_options(const Options& shared, const FixOptions& own) {
  const Choice& choice = own.wishes.choice;
  if (own.undo && (own.apply || own.diff || choice.all || !choice.accept.empty() || !choice.give_up.empty() ||
                   !own.wishes.renames.empty())) {
    throw InputError("--undo goes with no option that makes a fix.", "Run `aaslint fix PATH --undo` on its own.");
  }
  if (own.diff && shared.format == "json")
    throw InputError("--diff prints a patch, which is not JSON.", "Leave out one of the two.");
  if (shared.settings)
    throw InputError("fix edits the avatar's own menu, so it takes none from a description.", "Leave out --settings.");
}

/// Unity keeps this file for as long as it has the project open.
bool unity_has_open(const Storage& storage, const std::string& project) {
  return storage.kind_of(paths::join(project, "Temp/UnityLockfile")) != os::Kind::absent;
}

/// Whether the rule finds faults, and `fix` has a repair for none of them.
bool is_beyond_repair(const Fix& fix, std::string_view rule) {
  bool found = false;
  for (const FixedAvatar& avatar : fix.avatars) {
    for (const Finding& finding : avatar.before->findings) {
      if (finding.rule->name != rule) continue;
      if (std::ranges::any_of(finding.occurrences,
                              [](const Occurrence& item) { return static_cast<bool>(item.repair); }))
        return false;
      found = true;
    }
  }
  return found;
}

/// No error, since the names that an earlier run removed match nothing either.
void tell_of_idle_patterns(Session& session, const Fix& fix, const Choice& choice) {
  std::vector<std::string_view> rules;
  for (const Rule* rule : all_rules()) rules.push_back(rule->name);
  std::vector<std::string_view> names;
  for (const FixedAvatar& avatar : fix.avatars) {
    for (const AvatarReport* report : {avatar.before, avatar.after}) {
      for (const Parameter& parameter : report->avatar().animator->parameters) names.emplace_back(parameter.name);
      for (const MenuEntry& control : report->avatar().menu) names.emplace_back(control.machine_name);
    }
  }
  const auto tell = [&](std::string_view option, const std::vector<std::string>& patterns) {
    for (const std::string& pattern : patterns) {
      const auto matches = [&](std::string_view name) {
        return name_matches(pattern, name) || (name.starts_with('#') && name_matches(pattern, name.substr(1)));
      };
      if (std::ranges::any_of(names, matches)) continue;
      session.tell(fmt::format("{} {} matches nothing. {}", option, as_argument(pattern), suggest(pattern, names, "")));
    }
  };
  tell("--give-up", choice.give_up);
  names.insert(names.end(), rules.begin(), rules.end());
  tell("--accept", choice.accept);
  for (const std::string& rule : choice.accept) {
    if (is_beyond_repair(fix, rule))
      session.tell(fmt::format("fix has no repair for {0} here. `aaslint rules {0}` says how to mend it.", rule));
  }
}

/// Writes the files and then the report. If any of it fails, each project is put back as it was.
void apply_and_report(Session& session, Fix& fix, const std::function<void(Output&)>& report) {
  std::map<std::string, std::vector<FileChange>> by_project;
  for (const FixedFile& file : fix.files)
    by_project[file.project].push_back({file.name->path, file.before, file.after});
  if (const auto& output = session.options().output) session.refuse_if_input(*output);
  std::vector<std::string> done;
  try {
    for (const auto& [project, changes] : by_project) {
      Journal(session.disk(), project).apply(changes);
      done.push_back(project);
    }
    fix.applied = !done.empty();
    session.write(report);
  } catch (const InputError&) {
    for (const std::string& project : done) Journal(session.disk(), project).undo();
    throw;
  }
}

int run_undo(Session& session) {
  if (const auto& output = session.options().output) session.refuse_if_input(*output);
  std::vector<Undo> undone;
  const std::set<std::string> projects = session.loader().projects(session.options().paths);
  if (projects.empty()) {
    throw InputError("This is no Unity project, and lies in none.", "Give the path that you gave to `aaslint fix`.",
                     {file_shown_as(session.options().paths.front())});
  }
  for (const std::string& project : projects) {
    if (auto one = Journal(session.disk(), project).undo()) {
      undone.push_back({session.disk().shown(project), std::move(one->restored), std::move(one->removed),
                        one->earlier_fixes, unity_has_open(session.disk().storage(), project)});
    }
  }
  session.write(
      [&](Output& out) { (session.options().format == "json" ? write_undo_json : write_undo_text)(undone, out); });
  return exit_clean;
}

int run_fix(Session& session, const FixOptions& own) {
  const Options& options = session.options();
  refuse_clashing_options(options, own);
  if (own.undo) return run_undo(session);
  Fixer fixer(session, own.wishes);
  if (session.tell_of_unread(fixer.original())) {
    session.tell(
        "Nothing was changed: fix needs every prefab and scene of the project, but for those under --exclude.");
    if (options.format == "json")
      session.write([&](Output& out) { write_fix_json({}, fixer.original().reading_failures(), out); });
    return exit_trouble;
  }
  Fix fix = fixer.run();
  for (const std::string& path : options.paths) fix.arguments += ' ' + as_argument(path);
  if (options.project) fix.arguments += " --project " + as_argument(*options.project);
  std::set<std::string> projects;
  for (const FixedFile& file : fix.files) projects.insert(file.project);
  fix.unity_is_open = std::ranges::any_of(
      projects, [&](const std::string& project) { return unity_has_open(session.disk().storage(), project); });
  tell_of_idle_patterns(session, fix, own.wishes.choice);
  const auto report = [&](Output& out) {
    if (own.diff) return write_fix_diff(fix, out, options.output || session.output_is_redirected());
    options.format == "json" ? write_fix_json(fix, {}, out) : write_fix_text(fix, out);
  };
  own.apply ? apply_and_report(session, fix, report) : session.write(report);
  if (own.diff && fix.unity_is_open) session.tell(unity_advice(fix.applied));
  const auto has_error = [](const FixedAvatar& avatar) { return avatar.after->tally().errors > 0; };
  return std::ranges::any_of(fix.avatars, has_error) ? exit_findings : exit_clean;
}

Action declare_fix(Flags& flags) {
  const auto own = std::make_shared<FixOptions>();
  Choice& choice = own->wishes.choice;
  flags.toggle("--apply", own->apply, "Write the files; without it, only show the fix");
  flags.toggle("--diff", own->diff, "Print a unified diff in place of the summary");
  flags.toggle("--undo", own->undo, "Take back the project's last fix");
  flags.toggle("--all", choice.all, "Take every safe step, not only those needed");
  flags.count("--max-bits", flags.shared.max_bits, 0, "Aim for this many bits, not for 3200");
  flags.list("--accept", "RULE|GLOB", choice.accept, "Also a rule's repairs, or unproven steps on names");
  flags.list("--give-up", "GLOB", choice.give_up, "Also the steps on names that lose something");
  flags.each(
      "--rename", "OLD=NEW", [own](const std::string& typed) { add_rename(typed, own->wishes.renames); },
      "Rename a parameter everywhere");
  flags.inputs();
  return [own](Session& session) { return run_fix(session, *own); };
}

}  // namespace

const Command fix_command{
    .name = "fix",
    .operands = "PATH...",
    .summary = "Do it for me. Repairs, and makes the avatar fit; can be undone",
    .examples =
        "  aaslint fix Assets/Fox/Fox.prefab\n"
        "  aaslint fix Assets/Fox/Fox.prefab --apply\n"
        "  aaslint fix Assets/Fox/Fox.prefab --rename Wag=TailWag --apply\n"
        "  aaslint fix Assets/Fox/Fox.prefab --undo\n",
    .declare = declare_fix,
};

}  // namespace aaslint::cli
