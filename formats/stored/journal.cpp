#include "formats/stored/journal.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <map>
#include <set>

#include "core/model/limits.hpp"
#include "core/text/number.hpp"
#include "core/text/wording.hpp"
#include "formats/data/parse.hpp"
#include "formats/stored/fix_record.hpp"
#include "formats/system/exchange.hpp"
#include "formats/system/paths.hpp"

namespace aaslint {
namespace {

/// One fix's folder. It counts only while it holds a record, whose name tells the state; so each change of state is
/// one rename or one removal.
struct Shelf {
  std::string folder;

  [[nodiscard]] std::string finished() const { return folder + "/finished.json"; }
  [[nodiscard]] std::string unfinished() const { return folder + "/unfinished.json"; }
  [[nodiscard]] std::string original(std::size_t index) const { return fmt::format("{}/{}.original", folder, index); }
};

bool exists(const Disk& disk, const std::string& path) { return disk.storage().kind_of(path) != os::Kind::absent; }

std::vector<os::Entry> entries_of(Disk& disk, const std::string& folder) {
  return disk.about(folder, [&](const Storage& storage) { return storage.list(folder); });
}

std::string bytes_of(Disk& disk, const std::string& path) {
  return disk.about(path, [&](const Storage& storage) { return read_all(*storage.open(path), limits::asset_bytes); });
}

void write_bytes(Disk& disk, const std::string& path, std::string_view bytes) {
  disk.about(path, [&](Storage& storage) { storage.write(path, bytes); });
}

void move_record(Disk& disk, const std::string& from, const std::string& to) {
  disk.about(to, [&](Storage& storage) { storage.rename(from, to); });
}

void remove_entry(Disk& disk, const std::string& path) {
  disk.about(path, [&](Storage& storage) { storage.remove(path); });
}

/// For tidying up, where a failure loses nothing and must not hide the outcome.
void if_possible(const std::function<void()>& work) {
  try {
    work();
  } catch (const InputError&) {
    // The next fix or undo tries again.
  }
}

std::map<int, Shelf> shelves_in(Disk& disk, const std::string& folder) {
  std::map<int, Shelf> shelves;
  for (const os::Entry& entry : entries_of(disk, folder)) {
    if (entry.kind != os::Kind::folder || entry.link || !entry.name.starts_with("fix-")) continue;
    const int number = parse_number<int>(std::string_view(entry.name).substr(4)).value_or(0);
    if (number > 0 && number < 1'000'000'000) shelves[number] = {paths::join(folder, entry.name)};
  }
  return shelves;
}

bool holds_a_record(const Disk& disk, const Shelf& shelf) {
  return exists(disk, shelf.finished()) || exists(disk, shelf.unfinished());
}

/// Removes the folders of fixes that were undone, or that never began.
void sweep(Disk& disk, const std::string& folder) {
  if_possible([&] {
    for (const auto& [number, shelf] : shelves_in(disk, folder)) {
      const std::vector<os::Entry> entries = entries_of(disk, shelf.folder);
      if (std::ranges::any_of(entries, [](const os::Entry& entry) { return entry.name.ends_with(".json"); })) continue;
      for (const os::Entry& entry : entries) remove_entry(disk, paths::join(shelf.folder, entry.name));
      remove_entry(disk, shelf.folder);
    }
  });
}

FixRecord record_of(const Disk& disk, const std::string& project, std::span<const Exchange> files) {
  FixRecord record;
  std::set<std::string> folders;
  for (const Exchange& file : files) {
    if (!paths::is_within(file.path, project)) {
      throw InputError("This file lies outside the project, so it cannot be fixed.", "Move it into Assets, in Unity.",
                       {disk.shown(file.path)});
    }
    record.files.push_back({paths::relative(file.path, project),
                            file.from ? std::optional(fingerprint_of(*file.from)) : std::nullopt,
                            fingerprint_of(*file.to)});
    for (std::string step = paths::parent(file.path); !exists(disk, step); step = paths::parent(step))
      folders.insert(paths::relative(step, project));
  }
  record.folders.assign(folders.begin(), folders.end());
  return record;
}

/// Once the files are as they were before the fix, this leaves no trace of it.
void close_record(Disk& disk, const std::string& project, const FixRecord& record, const Shelf& shelf) {
  for (const FixRecord::File& file : record.files) remove_draft(disk, paths::join(project, file.path));
  for (auto name = record.folders.rbegin(); name != record.folders.rend(); ++name) {
    const std::string folder = paths::join(project, *name);
    if (disk.storage().kind_of(folder) == os::Kind::folder && entries_of(disk, folder).empty())
      remove_entry(disk, folder);
  }
  if (exists(disk, shelf.unfinished())) remove_entry(disk, shelf.unfinished());
}

InputError changed_since(const Disk& disk, const std::string& path, const Shelf& shelf, const std::string& original) {
  const std::string way_back = original.empty()
                                   ? "move it out of the project"
                                   : fmt::format("keep a copy of it, copy {} over it", disk.shown(original)->shown);
  return {"This file has changed since the fix, and undoing would lose that change. Nothing was undone.",
          fmt::format("To undo all the same, {}, and undo again. To keep the files as they are, delete the folder {}.",
                      way_back, disk.shown(shelf.folder)->shown),
          {disk.shown(path)}};
}

/// The exchanges that take a fix back, last file first. Their bytes are kept in `held`.
std::vector<Exchange> way_back(Disk& disk, const std::string& project, const FixRecord& record, const Shelf& shelf,
                               std::deque<std::string>& held) {
  std::vector<Exchange> files;
  for (std::size_t i = record.files.size(); i-- > 0;) {
    const FixRecord::File& file = record.files[i];
    Exchange back{paths::join(project, file.path)};
    if (exists(disk, back.path)) back.from = held.emplace_back(bytes_of(disk, back.path));
    const auto now = back.from ? std::optional(fingerprint_of(*back.from)) : std::nullopt;
    if (now == file.before) continue;
    if (now != file.after) throw changed_since(disk, back.path, shelf, file.before ? shelf.original(i) : "");
    if (file.before) back.to = held.emplace_back(bytes_of(disk, shelf.original(i)));
    if (file.before && fingerprint_of(*back.to) != file.before) {
      throw InputError(fmt::format("This copy of the original {} is damaged. Nothing was undone.", file.path),
                       "Restore the original from version control or a backup, and undo again.",
                       {disk.shown(shelf.original(i))});
    }
    expect_exchangeable(disk, back);
    files.push_back(std::move(back));
  }
  return files;
}

InputError left_half_done(const HalfExchanged& failure, const std::string& undo_command) {
  const Problem& problem = failure.problem();
  return {problem.cause + " The project may be half fixed.",
          fmt::format("{} Then run `{}` to restore the originals.", problem.cure, undo_command), problem.where};
}

}  // namespace

Journal::Journal(Disk& disk, std::string project)
    : disk_(disk), project_(std::move(project)), folder_(paths::join(project_, ".aaslint")) {}

std::string Journal::undo_command() const {
  return fmt::format("aaslint fix {} --undo", as_argument(disk_.shown(project_)->shown));
}

Storage::Lock Journal::lock() {
  // Another run may be making it at this moment. If it is still absent, locking says why.
  if (!exists(disk_, folder_)) if_possible([&] { disk_.storage().make_folder(folder_); });
  Storage::Lock held = disk_.about(folder_, [&](Storage& storage) { return storage.lock(folder_ + "/lock"); });
  if (!held) {
    throw InputError("Another aaslint is changing this project.",
                     "Wait until it has finished, and run the command again.", {disk_.shown(project_)});
  }
  const std::string ignore_list = folder_ + "/.gitignore";
  if (!exists(disk_, ignore_list) || bytes_of(disk_, ignore_list).size() < 2) write_bytes(disk_, ignore_list, "*\n");
  sweep(disk_, folder_);
  return held;
}

std::optional<Problem> Journal::interruption() const {
  if (disk_.storage().kind_of(folder_) != os::Kind::folder) return std::nullopt;
  try {
    for (const auto& [number, shelf] : shelves_in(disk_, folder_)) {
      if (!exists(disk_, shelf.unfinished())) continue;
      return Problem{"A fix of this project was interrupted, or is still running, so its files may be half fixed.",
                     fmt::format("Run `{}` to restore the originals.", undo_command()),
                     {disk_.shown(project_)}};
    }
  } catch (const InputError& error) {
    return error.problem();
  }
  return std::nullopt;
}

void Journal::apply(std::span<const FileChange> changes) {
  std::vector<Exchange> files;
  for (const FileChange& change : changes) {
    if (change.before != change.after) files.push_back({change.path, change.before, change.after});
  }
  if (files.empty()) return;
  // New files come first, so that nothing ever refers to one that is not there yet.
  std::stable_partition(files.begin(), files.end(), [](const Exchange& file) { return !file.from; });
  const os::Uninterrupted to_the_end;
  const Storage::Lock held = lock();
  if (const auto problem = interruption()) throw InputError(*problem);
  for (const Exchange& file : files) expect_exchangeable(disk_, file);
  const FixRecord record = record_of(disk_, project_, files);
  const std::map<int, Shelf> shelves = shelves_in(disk_, folder_);
  const Shelf shelf{fmt::format("{}/fix-{}", folder_, shelves.empty() ? 1 : shelves.rbegin()->first + 1)};
  try {
    disk_.about(shelf.folder, [&](Storage& storage) { storage.make_folder(shelf.folder); });
    for (std::size_t i = 0; i < files.size(); ++i) {
      if (files[i].from) write_bytes(disk_, shelf.original(i), *files[i].from);
    }
    write_bytes(disk_, shelf.folder + "/record.tmp", fix_record_text(record));
    move_record(disk_, shelf.folder + "/record.tmp", shelf.unfinished());
    exchange_all(disk_, files, [&] { move_record(disk_, shelf.unfinished(), shelf.finished()); });
  } catch (const HalfExchanged& failure) {
    throw left_half_done(failure, undo_command());
  } catch (const InputError&) {
    if_possible([&] { close_record(disk_, project_, record, shelf); });
    sweep(disk_, folder_);
    throw;
  }
}

std::optional<Journal::Undone> Journal::undo() {
  if (!exists(disk_, folder_)) return std::nullopt;
  const os::Uninterrupted to_the_end;
  const Storage::Lock held = lock();
  std::map<int, Shelf> shelves = shelves_in(disk_, folder_);
  std::erase_if(shelves, [&](const auto& numbered) { return !holds_a_record(disk_, numbered.second); });
  if (shelves.empty()) return std::nullopt;
  const Shelf& shelf = shelves.rbegin()->second;
  Undone undone{.was_interrupted = exists(disk_, shelf.unfinished()), .earlier_fixes = shelves.size() - 1};
  const FixRecord record =
      disk_.parse(undone.was_interrupted ? shelf.unfinished() : shelf.finished(), limits::description_bytes,
                  [](const std::string& text, const FileRef& /*name*/) { return read_fix_record(parse_json(text)); });
  std::deque<std::string> bytes;
  const std::vector<Exchange> files = way_back(disk_, project_, record, shelf, bytes);
  for (const Exchange& file : files) (file.to ? undone.restored : undone.removed).push_back(disk_.shown(file.path));
  if (!undone.was_interrupted) move_record(disk_, shelf.finished(), shelf.unfinished());
  try {
    exchange_all(disk_, files, [&] { close_record(disk_, project_, record, shelf); });
  } catch (const HalfExchanged& failure) {
    throw left_half_done(failure, undo_command());
  } catch (const InputError&) {
    if (!undone.was_interrupted) if_possible([&] { move_record(disk_, shelf.unfinished(), shelf.finished()); });
    throw;
  }
  sweep(disk_, folder_);
  return undone;
}

}  // namespace aaslint
