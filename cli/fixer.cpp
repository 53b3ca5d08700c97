#include "cli/fixer.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/advice/outcome.hpp"
#include "core/model/household.hpp"
#include "core/report/fix_harm.hpp"
#include "core/text/spelling.hpp"
#include "core/text/wording.hpp"
#include "formats/system/paths.hpp"
#include "formats/unity/edit/editor.hpp"

namespace aaslint::cli {
namespace {

constexpr std::string_view by_hand = "Nothing was changed. `aaslint check` and `aaslint plan` give the steps by hand.";

std::optional<Problem> why_not_fixable(const Avatar& avatar, const Inputs::File& input) {
  const auto because = [&](std::string cause, std::string cure) {
    return Problem{std::move(cause), std::move(cure), {avatar.where.file}};
  };
  if (input.kind == InputKind::description) {
    return because("This is a description, and fix edits only Unity's files.",
                   "Give the avatar's prefab or scene. For a description, `aaslint plan` lists the steps.");
  }
  if (input.kind == InputKind::package) {
    return because("This is a package, and fix edits only the files of a Unity project.",
                   "Import the package in Unity, and give the avatar's prefab or scene.");
  }
  if (avatar.prediction || (avatar.kind != AvatarKind::avatar && avatar.kind != AvatarKind::controller)) {
    return because(fmt::format("The parameters of {} are predicted: a tool builds them, and no file holds them yet.",
                               in_quotes(avatar.name)),
                   "Follow `aaslint plan`, or convert the avatar and fix the converted one.");
  }
  if (!unity::is_packaged(*avatar.where.file, input.project->root())) return std::nullopt;
  return because("This file belongs to a package or to the CCK, or lies outside Assets, so fix never edits it.",
                 "Put it on an avatar that is saved under Assets, and give that avatar's prefab or scene.");
}

std::vector<const Measure*> all_of(const std::vector<Measure>& measures) {
  std::vector<const Measure*> all;
  all.reserve(measures.size());
  for (const Measure& measure : measures) all.push_back(&measure);
  return all;
}

const AvatarReport& counterpart(const Avatar& avatar, const Report& report) {
  const std::string key = key_of(avatar);
  const auto found =
      std::ranges::find_if(report.avatars, [&](const AvatarReport& other) { return key_of(other.avatar()) == key; });
  if (found == report.avatars.end())
    throw InputError("The avatar is gone when the fixed files are read back.", std::string(by_hand), avatar.where);
  return *found;
}

void expect_promised_budgets(const std::vector<Measure>& round, const Report& after) {
  std::map<const AvatarReport*, Outcome> outcomes;
  for (const Measure& measure : round) {
    if (measure.step != nullptr)
      outcomes.try_emplace(measure.avatar, *measure.avatar->analysis).first->second.take(*measure.step);
  }
  for (const auto& [avatar, outcome] : outcomes) {
    const Budget promised = outcome.budget();
    const Budget& found = counterpart(avatar->avatar(), after).registry().budget();
    if (found.requested == promised.requested && found.used == promised.used) continue;
    throw InputError(
        fmt::format("Read back, the fixed avatar asks for {} bits and syncs {}. The plan promised {} and {}.",
                    found.requested, found.used, promised.requested, promised.used),
        std::string(by_hand), avatar->avatar().where);
  }
}

/// A new file lies in a folder that may be new too. They go by name alone, since links may lead to them by other paths.
Disk::EarlierListing unchanged_listings(const std::map<std::string, FixedFile>& files, Disk& earlier) {
  std::set<std::string> changed;
  for (const auto& [path, file] : files) {
    if (file.before) continue;
    for (const std::string& folder : {paths::parent(path), paths::parent(paths::parent(path))})
      changed.insert({lowercase(base_name(folder)), lowercase(base_name(earlier.storage().real_path(folder)))});
  }
  return [changed, &earlier](const std::string& folder) {
    return changed.contains(lowercase(base_name(folder))) ? nullptr : earlier.listing_if_made(folder);
  };
}

}  // namespace

Fixer::Fixer(Session& session, const FixWishes& wishes)
    : session_(session), chooser_(wishes), original_(read(session.loader())) {}

Fixer::Reading Fixer::read(Loader& loader) {
  Batch batch = loader.read(session_.options().paths, Extent::household);
  Reading reading{&loader};
  std::set<const Household*> households;
  for (const Batch::Item& item : batch.items) {
    reading.inputs.push_back(item.input);
    const Household* household = item.avatar.household.get();
    if (household == nullptr || !households.insert(household).second) continue;
    // Any of these may use the same files.
    std::ranges::copy_if(household->unread, std::back_inserter(batch.problems), [&](const Problem& problem) {
      return std::ranges::count(batch.problems, problem.key(), &Problem::key) == 0;
    });
  }
  loader.transform(batch);
  reading.report = &loader.check(std::move(batch), Depth::findings);
  return reading;
}

std::vector<Problem> Fixer::choose_targets() {
  std::vector<Problem> passed_over;
  std::set<const Inputs::File*> fixable;
  std::map<std::size_t, Problem> refused_by_name;
  for (std::size_t i = 0; i < original_.inputs.size(); ++i) {
    const Avatar& avatar = original().avatars[i].avatar();
    if (const auto problem = why_not_fixable(avatar, *original_.inputs[i])) {
      passed_over.push_back(*problem);
      if (original_.inputs[i]->named) refused_by_name.emplace(i, *problem);
    } else {
      targets_.insert(key_of(avatar));
      fixable.insert(original_.inputs[i]);
    }
  }
  for (const auto& [index, problem] : refused_by_name) {
    if (!fixable.contains(original_.inputs[index])) throw InputError(problem);
  }
  if (targets_.empty() && !passed_over.empty()) throw InputError(passed_over.front());
  return passed_over;
}

std::vector<const AvatarReport*> Fixer::targets_in(const Reading& reading) const {
  std::vector<const AvatarReport*> avatars;
  for (const AvatarReport& avatar : reading.report->avatars) {
    if (targets_.contains(key_of(avatar.avatar()))) avatars.push_back(&avatar);
  }
  return avatars;
}

/// The avatars that were given, and all others of their projects.
const std::vector<const AvatarReport*>& Fixer::everyone_in(Reading& reading) {
  if (reading.everyone) return *reading.everyone;
  std::vector<const AvatarReport*> everyone;
  std::set<std::string> keys;
  std::set<const Household*> households;
  for (const AvatarReport& avatar : reading.report->avatars) {
    everyone.push_back(&avatar);
    keys.insert(key_of(avatar.avatar()));
  }
  Batch others;
  for (const AvatarReport* given : targets_in(reading)) {
    const Household& household = *given->avatar().household;
    if (!households.insert(&household).second) continue;
    for (const Avatar& avatar : household.avatars) {
      if (avatar.kind == AvatarKind::add_on || keys.contains(key_of(avatar))) continue;
      others.items.push_back({avatar, &bystander_inputs_.emplace_back(Inputs::File{avatar.where.file->path})});
      others.items.back().avatar.household = given->avatar().household;
    }
  }
  reading.loader->transform(others);
  for (const AvatarReport& avatar : reading.loader->check(std::move(others), Depth::findings).avatars)
    everyone.push_back(&avatar);
  return reading.everyone.emplace(std::move(everyone));
}

bool Fixer::leave_out(const std::vector<const Measure*>& suspects, const Problem& why) {
  bool narrowed = false;
  for (const Measure* measure : suspects)
    narrowed = (!measure->is_rename() && chooser_.leave_out(*measure, why.cause)) || narrowed;
  return narrowed;
}

/// Whether any file changed.
bool Fixer::edit(const std::vector<Measure>& round, Attempt& attempt) {
  const Reading& now = *attempt.now;
  std::map<std::size_t, std::vector<Change>> by_avatar;
  for (const Measure& measure : round) {
    std::vector<Change>& changes = by_avatar[measure.avatar - now.report->avatars.data()];
    changes.insert(changes.end(), measure.changes.begin(), measure.changes.end());
  }
  // All that were given move together if their controller is copied.
  std::set<const File*> controllers;
  for (const Measure& measure : round) controllers.insert(measure.avatar->avatar().animator->controller.get());
  for (const AvatarReport* avatar : targets_in(now)) {
    if (controllers.contains(avatar->avatar().animator->controller.get()))
      by_avatar[avatar - now.report->avatars.data()];
  }
  std::map<Root, std::pair<Project*, std::vector<unity::Request>>> by_project;
  for (auto& [index, changes] : by_avatar) {
    auto& [project, requests] = by_project[now.inputs[index]->project->root()];
    project = now.inputs[index]->project;
    requests.push_back({&now.report->avatars[index].avatar(), std::move(changes)});
  }
  bool changed = false;
  Disk& disk = now.loader->disk();
  for (const auto& [root, work] : by_project) {
    for (unity::EditedFile& file : unity::edit_project(*work.first, disk, work.second)) {
      changed = changed || file.text != file.before;
      attempt.overlay->put(file.path, file.text);
      const auto [entry, fresh] = attempt.files.try_emplace(file.path);
      if (fresh) entry->second = {disk.shown(file.path), root.path, std::move(file.before), "", file.copy_of};
      entry->second.after = std::move(file.text);
    }
  }
  return changed;
}

/// An edited file goes by its name alone, since a link may lead to it by another path.
Recall Fixer::unedited_files(const Attempt& attempt) const {
  std::set<std::string> edited;
  for (const auto& [path, file] : attempt.files)
    edited.insert({lowercase(base_name(path)), lowercase(base_name(attempt.overlay->real_path(path)))});
  std::map<std::string, Project*> projects;
  for (const Inputs::File* input : original_.inputs) {
    if (input->project != nullptr) projects.emplace(input->project->folder() + '/', input->project);
  }
  return [edited, projects](const std::string& path) -> std::shared_ptr<const unity::AssetFile> {
    auto holder = projects.upper_bound(path);
    if (holder == projects.begin() || edited.contains(lowercase(base_name(path)))) return nullptr;
    return (--holder)->second->file_if_read(path);
  };
}

bool Fixer::take(const std::vector<Measure>& round, Attempt& attempt) {
  if (round.empty()) return true;
  try {
    if (!edit(round, attempt))
      return !leave_out(all_of(round), {"What it would change is in no file that fix can edit."});
  } catch (const unity::Unchangeable& error) {
    std::vector<const Measure*> suspects = all_of(round);
    std::erase_if(suspects, [&](const Measure* measure) {
      const auto removes = [](const Change& one) { return std::holds_alternative<change::Remove>(one); };
      return error.parameter.empty() ? std::ranges::none_of(measure->changes, removes)
                                     : std::ranges::count(measure->names, error.parameter) == 0;
    });
    if (!leave_out(suspects, error.problem())) throw;
    return false;
  }
  Loader& loader = session_.loader_over(*attempt.overlay);
  loader.build_on(*original_.loader, unedited_files(attempt));
  loader.disk().reuse_listings(unchanged_listings(attempt.files, session_.disk()));
  attempt.now = &readings_.emplace_back(read(loader));
  if (const Findings failures = attempt.now->report->reading_failures(); !failures.empty()) {
    throw InputError("The fixed files cannot be read back. " + failures.front().message(), std::string(by_hand),
                     failures.front().where());
  }
  expect_promised_budgets(round, *attempt.now->report);
  attempt.measures.insert(attempt.measures.end(), round.begin(), round.end());
  return true;
}

bool Fixer::is_harmless(Attempt& attempt) {
  if (attempt.now == &original_) return true;
  const std::vector<Harm> harms =
      find_harm(everyone_in(original_), attempt.attached, everyone_in(*attempt.now), attempt.measures);
  bool narrowed = false;
  for (const Harm& harm : harms) narrowed = leave_out(harm.suspects, {harm.reason}) || narrowed;
  if (!harms.empty() && !narrowed) throw InputError(harms.front().reason, std::string(by_hand), harms.front().where);
  return harms.empty();
}

std::vector<Measure> Fixer::next_round(Reading& now) {
  const std::vector<const AvatarReport*> avatars = targets_in(now);
  while (true) {
    std::vector<Measure> repairs = chooser_.repairs(avatars);
    if (repairs.empty()) return chooser_.steps(avatars);
    const std::vector<Harm> objections = find_objections(repairs, everyone_in(now));
    if (objections.empty()) return repairs;
    for (const Harm& objection : objections) leave_out(objection.suspects, {objection.reason});
  }
}

bool Fixer::complete(Attempt& attempt) {
  const std::vector<Measure> attachments = chooser_.attachments(targets_in(*attempt.now));
  if (!take(attachments, attempt)) return false;
  for (const Measure& measure : attachments)
    attempt.attached.push_back(&counterpart(measure.avatar->avatar(), *attempt.now->report));
  if (!take(chooser_.renames(targets_in(*attempt.now)), attempt)) return false;
  const std::size_t most_rounds = 20 + 2 * targets_.size();
  for (std::size_t rounds = 0; rounds < most_rounds; ++rounds) {
    const std::vector<Measure> round = next_round(*attempt.now);
    if (round.empty()) return is_harmless(attempt);
    if (!take(round, attempt)) return false;
  }
  const Measure& last = attempt.measures.back();
  if (leave_out({&last}, {"It does not settle: each round calls for it again."})) return false;
  throw InputError("The fix does not settle: each round calls for another.", std::string(by_hand),
                   last.avatar->avatar().where);
}

Fix Fixer::outcome_of(Attempt& attempt) {
  Fix fix;
  std::map<std::string, const AvatarReport*> fixed;
  for (const AvatarReport* avatar : targets_in(*attempt.now)) fixed.emplace(key_of(avatar->avatar()), avatar);
  // A controller's parameters change for all who end up on it. Attaching and switching on are each avatar's own.
  std::multimap<const File*, const Measure*> by_controller;
  for (const Measure& measure : attempt.measures)
    by_controller.emplace(fixed.at(key_of(measure.avatar->avatar()))->avatar().animator->controller.get(), &measure);
  for (const AvatarReport* before : targets_in(original_)) {
    const std::string key = key_of(before->avatar());
    const AvatarReport& after = *fixed.at(key);
    FixedAvatar& avatar = fix.avatars.emplace_back(
        FixedAvatar{before, &after, {}, chooser_.left_out(before->avatar()), &chooser_.plan_of(after)});
    const auto [first, end] = by_controller.equal_range(after.avatar().animator->controller.get());
    for (auto entry = first; entry != end; ++entry) {
      const Measure& measure = *entry->second;
      const Change& one = measure.changes.front();
      const bool is_personal = std::holds_alternative<change::AttachGenerated>(one) ||
                               std::holds_alternative<change::EnableAdvancedSettings>(one);
      if (!is_personal || key_of(measure.avatar->avatar()) == key) avatar.measures.push_back(measure);
    }
  }
  for (auto& [path, file] : attempt.files) {
    if (file.after != file.before) fix.files.push_back(std::move(file));
  }
  return fix;
}

Fix Fixer::run() {
  std::vector<Problem> passed_over = choose_targets();
  // Each attempt that fails has left out one more measure, so this ends.
  while (true) {
    Attempt attempt{&overlays_.emplace_back(&session_.disk().storage()), &original_};
    if (!complete(attempt)) continue;
    Fix fix = outcome_of(attempt);
    fix.passed_over = std::move(passed_over);
    return fix;
  }
}

}  // namespace aaslint::cli
