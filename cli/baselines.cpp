#include "cli/baselines.hpp"

#include <map>
#include <set>
#include <vector>

#include "core/model/limits.hpp"
#include "core/text/wording.hpp"
#include "formats/data/parse.hpp"
#include "formats/stored/baseline.hpp"
#include "formats/system/paths.hpp"

namespace aaslint::cli {
namespace {

Baseline load_baseline(Disk& disk, const std::string& path) {
  return disk.parse(path, limits::asset_bytes, [&](const std::string& text, const FileRef& /*name*/) {
    return Baseline(parse_data(text, ".json"), paths::parent(path));
  });
}

/// For a member of a package, whether the package does.
bool still_exists(const Storage& storage, const std::string& path) {
  if (storage.kind_of(path) != os::Kind::absent) return true;
  for (std::string above = paths::parent(path); above != paths::parent(above); above = paths::parent(above)) {
    if (paths::extension(above) == ".unitypackage") return storage.kind_of(above) != os::Kind::absent;
  }
  return false;
}

}  // namespace

void apply_baselines(Disk& disk, const Options& options, Report& report, const std::optional<std::string>& typed) {
  std::map<std::string, std::vector<AvatarReport*>> governed;
  std::vector<AvatarReport*>* all = typed ? &governed[os::full_path(*typed)] : nullptr;
  for (AvatarReport& avatar : report.avatars) {
    if (all != nullptr || !avatar.baseline.empty())
      (all != nullptr ? *all : governed[avatar.baseline]).push_back(&avatar);
  }
  for (const auto& [path, avatars] : governed) {
    std::set<std::string> checked;
    for (const AvatarReport* avatar : avatars) {
      if (!options.avatar) checked.insert(os::full_path(std::string(avatar->avatar().where.path())));
    }
    const auto was_left_out = [&](const std::string& source) {
      const std::string full = os::full_path(source);
      return !checked.contains(full) && still_exists(disk.storage(), full);
    };
    try {
      report.stale_entries += load_baseline(disk, path).apply(avatars, was_left_out);
    } catch (const InputError& error) {
      // One project's baseline must not stop the rest of a batch.
      if (typed) throw;
      report.unread.push_back(unreadable(error.problem()));
    }
  }
}

void accept_findings(Session& session, Report& report, const std::string& typed) {
  // It would lack the findings of what was not read, and might replace one that has them.
  if (!report.fully_read()) return session.tell("No baseline was written, because an input could not be read.");
  std::size_t count = 0;
  session.write_file(typed,
                     [&](Output& out) { count = write_baseline(report, paths::parent(os::full_path(typed)), out); });
  session.tell(fmt::format("Accepted {} in {}.", counted(count, "finding"), typed));
  for (AvatarReport& avatar : report.avatars) avatar.fail_on.reset();
  report.fail_on.reset();
}

}  // namespace aaslint::cli
