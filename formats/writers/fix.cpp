#include "formats/writers/fix.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "core/text/wording.hpp"
#include "formats/writers/json_parts.hpp"
#include "formats/writers/text_parts.hpp"
#include "formats/writers/unified_diff.hpp"

namespace aaslint {
namespace {

void write_like_steps(Page& page, std::span<const Step> steps) {
  const Step& first = steps.front();
  int saves = 0;
  std::vector<std::string_view> names;
  for (const Step& step : steps) {
    saves += step.saves;
    for (const Registered* item : step.parameters) names.emplace_back(item->name());
  }
  const std::string title = title_of(steps) + (saves > 0 ? ": saves " + counted(saves, "bit") : "");
  const std::string_view grade = first.loss == Loss::none ? "  unproven  " : "  given up  ";
  page.paragraph({first.safe ? "  safe      " : grade, first.safe ? Style::good : Style::warn}, {title}, 12);
  if (steps.size() > 1 || names.size() > 3) page.names("", names, 14, first.safe ? 12 : names.size());
  if (first.loss != Loss::none) page.paragraph({"            lose: ", Style::bad}, {loss_of(steps)}, 18);
  if (!first.safe && first.loss == Loss::none) page.paragraph({"            but: ", Style::faint}, {first.reason}, 17);
}

void write_taken_steps(Page& page, const FixedAvatar& avatar) {
  std::map<std::tuple<bool, Loss, Action, std::string_view>, std::vector<Step>> groups;
  for (const Measure& measure : avatar.measures) {
    if (const Step* step = measure.step)
      groups[{!step->safe, step->loss, step->action, step->safe ? "" : std::string_view(step->reason)}].push_back(
          *step);
  }
  for (const auto& [kind, steps] : groups) write_like_steps(page, steps);
}

std::string summary_of(const FixedAvatar& avatar, bool applied) {
  constexpr std::string_view last_words = "to fix";
  std::string headline = avatar.after->headline();
  if (avatar.measures.empty()) return "unchanged; " + headline;
  if (headline.ends_with(last_words)) headline.insert(headline.size() - last_words.size(), "left ");
  return fmt::format("{} the fix, {}", applied ? "after" : "with", headline);
}

void write_what_remains(Page& page, const FixedAvatar& avatar) {
  const std::string& arguments = avatar.after->avatar().arguments;
  for (const LeftOut& one : avatar.left_out)
    page.paragraph({"  left out  ", Style::warn}, {fmt::format("{}. {}", one.title, one.reason)}, 12);
  page.gap();
  if (avatar.plan->fits != Fit::already) {
    page.paragraph(
        fmt::format("Still to decide: {}.{} `aaslint plan {}` lists the steps. --accept takes unproven ones "
                    "by name, and --give-up those with a loss.",
                    avatar.plan->outlook,
                    avatar.plan->doubt.empty() ? "" : fmt::format(" No step is safe, because {}.", avatar.plan->doubt),
                    arguments),
        2);
  }
  if (const int spare = avatar.plan->before.requested - avatar.plan->after.requested;
      spare > 0 && avatar.measures.empty())
    page.paragraph(fmt::format("--all would free {} safely.", counted(spare, "bit")), 2);
  if (const Tally left = avatar.after->tally(); left.errors + left.warnings > 0)
    page.paragraph(fmt::format("Left for you: {}. See `aaslint check {}`.", left.text(), arguments), 2);
}

void write_fixed_avatar(Page& page, const FixedAvatar& avatar, bool applied) {
  const AvatarReport& after = *avatar.after;
  write_title(page, after.avatar(),
              {summary_of(avatar, applied), after.verdict() == Verdict::ok ? Style::good : Style::bad});
  page.gap();
  if (!avatar.measures.empty())
    write_budget_bar(page, "Before", avatar.before->registry().budget(), avatar.before->analysis->blind);
  write_budget_bar(page, avatar.measures.empty() ? "Now" : "After", after.registry().budget(), after.analysis->blind);
  page.gap();
  for (const Measure& measure : avatar.measures) {
    if (measure.step != nullptr) continue;
    page.paragraph({measure.is_rename() ? "  rename    " : "  repair    ", Style::good}, {measure.title}, 12);
  }
  write_taken_steps(page, avatar);
  write_what_remains(page, avatar);
}

void write_files(Page& page, const Fix& fix) {
  constexpr std::size_t most_copies = 8;
  std::size_t copies = 0;
  for (const FixedFile& file : fix.files) {
    if (file.before) page.line({{"  edit  ", Style::faint}, {file.name->shown}});
  }
  for (const FixedFile& file : fix.files) {
    if (file.copy_of && ++copies <= most_copies) page.line({{"  new   ", Style::faint}, {file.name->shown}});
  }
  if (copies > most_copies)
    page.paragraph(fmt::format("and {} more; --format json lists them", copies - most_copies), 8);
  if (copies > 0) {
    page.paragraph(
        "The new files, each with a .meta file, are the avatar's own copies of files that belong to a "
        "package or that something else uses too.",
        2);
  }
}

void write_fixed_avatar(JsonWriter& json, const FixedAvatar& avatar) {
  const auto write_measures = [&](std::string_view key, auto belongs, auto write) {
    json.list(key, avatar.measures, [&](const Measure& measure) {
      if (belongs(measure)) json.row([&] { write(measure); });
    });
  };
  write_identity(json, avatar.after->avatar());
  write_budget(json, "before", avatar.before->registry().budget(), avatar.before->analysis->exact());
  write_budget(json, "after", avatar.after->registry().budget(), avatar.after->analysis->exact());
  json.field("verdict", name_of(avatar.after->verdict())).field("fits", name_of(avatar.plan->fits));
  write_measures(
      "steps", [](const Measure& measure) { return measure.step != nullptr; },
      [&](const Measure& measure) { write_step_fields(json, *measure.step); });
  write_measures(
      "repairs", [](const Measure& measure) { return measure.step == nullptr; },
      [&](const Measure& measure) {
        json.field("rule", measure.is_rename() ? "rename" : measure.rule->name).field("title", measure.title);
        json.list("parameters", measure.names);
      });
  json.list("leftOut", avatar.left_out,
            [&](const LeftOut& one) { json.row([&] { json.field("title", one.title).field("reason", one.reason); }); });
  write_diagnostics(json, avatar.after->findings);
}

}  // namespace

std::string_view unity_advice(bool files_have_changed) {
  return files_have_changed
             ? "Unity has this project open. Switch to it, choose Assets > Refresh, and answer Reload if it asks. Do "
               "not save before that, or Unity may write its old version over these files."
             : "Unity has this project open. Save there first (File > Save, then File > Save Project): fix sees only "
               "what is saved. After --apply, let Unity reload the files.";
}

void write_fix_text(const Fix& fix, Output& out) {
  Page page(out);
  for (const FixedAvatar& avatar : fix.avatars) write_fixed_avatar(page, avatar, fix.applied);
  page.gap();
  for (const Problem& problem : fix.passed_over)
    page.paragraph(fmt::format("Passed over {}: {} {}", problem.where.path(), problem.cause, problem.cure));
  page.gap();
  if (fix.files.empty()) return page.paragraph("No file needs to change.");
  page.paragraph({}, {fix.applied ? "Files written" : "Files that would change", Style::strong}, 0);
  write_files(page, fix);
  page.gap();
  if (fix.unity_is_open) page.paragraph({}, {unity_advice(fix.applied), Style::warn}, 0);
  page.paragraph(
      fix.applied
          ? fmt::format("Try the avatar in Unity before you upload it. To take this back: `aaslint fix{} --undo`",
                        fix.arguments)
          : "Nothing was written. Add --apply to make these changes, or --diff to see each line.");
}

void write_fix_json(const Fix& fix, const Findings& unread, Output& out) {
  JsonWriter json(out);
  json.document([&] {
    json.field("applied", fix.applied).field("unityIsOpen", fix.unity_is_open);
    json.list("files", fix.files, [&](const FixedFile& file) {
      json.row([&] {
        json.field("path", file.name->shown).field("change", file.before ? "edit" : "new");
        if (file.copy_of) json.field("copyOf", file.copy_of->shown);
      });
    });
    json.list("avatars", fix.avatars,
              [&](const FixedAvatar& avatar) { json.object([&] { write_fixed_avatar(json, avatar); }); });
    json.list("passedOver", fix.passed_over, [&](const Problem& problem) {
      json.row([&] { json.field("source", problem.where.path()).field("reason", problem.cause); });
    });
    write_diagnostics(json, unread);
  });
}

void write_fix_diff(const Fix& fix, Output& out, bool exact) {
  for (const FixedFile& file : fix.files) write_unified_diff(out, file.name->shown, file.before, file.after, exact);
}

void write_undo_text(std::span<const Undo> projects, Output& out) {
  Page page(out);
  if (projects.empty()) page.paragraph("There is no fix to undo.");
  for (const Undo& undo : projects) {
    page.gap();
    page.line({{"Took back the last fix in ", Style::strong}, {undo.project->shown, Style::strong}});
    for (const FileRef& file : undo.restored) page.line({{"  restored  ", Style::faint}, {file->shown}});
    if (!undo.removed.empty())
      page.paragraph(fmt::format("Removed {} that it added.", counted(undo.removed.size(), "file")), 2);
    if (undo.earlier_fixes > 0) page.paragraph("--undo again takes back the fix before that one.");
    if (undo.unity_is_open) page.paragraph({}, {unity_advice(true), Style::warn}, 0);
  }
}

void write_undo_json(std::span<const Undo> projects, Output& out) {
  JsonWriter json(out);
  const auto write_files = [&](const std::vector<FileRef>& files, std::string_view change) {
    for (const FileRef& file : files) json.row([&] { json.field("path", file->shown).field("change", change); });
  };
  json.document([&] {
    json.field("undone", !projects.empty());
    json.list("files", projects, [&](const Undo& undo) {
      write_files(undo.restored, "restore");
      write_files(undo.removed, "remove");
    });
  });
}

}  // namespace aaslint
