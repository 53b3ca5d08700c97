#include "formats/system/exchange.hpp"

#include <fmt/format.h>

#include "core/model/limits.hpp"
#include "core/text/wording.hpp"
#include "formats/system/checksum.hpp"
#include "formats/system/paths.hpp"

namespace aaslint {
namespace {

/// Beside the real file, since a rename cannot cross drives, and under a name that Unity ignores.
std::string draft_of(const Storage& storage, const std::string& path) {
  const std::string real = storage.real_path(path);
  return fmt::format("{}/.aaslint-{:016x}.tmp", paths::parent(real), checksum(base_name(real)));
}

void make_folders(Storage& storage, const std::string& folder) {
  if (storage.kind_of(folder) == os::Kind::folder || paths::parent(folder) == folder) return;
  make_folders(storage, paths::parent(folder));
  storage.make_folder(folder);
}

void write_draft(Disk& disk, const Exchange& file) {
  if (!file.to) return;
  disk.about(file.path, [&](Storage& storage) {
    make_folders(storage, paths::parent(file.path));
    storage.write(draft_of(storage, file.path), *file.to);
  });
}

void put_in_place(Disk& disk, const Exchange& file) {
  // At the last moment, because Unity may save at any time.
  expect_exchangeable(disk, file);
  disk.about(file.path, [&](Storage& storage) {
    if (!file.to) return storage.remove(file.path);
    storage.rename(draft_of(storage, file.path), storage.real_path(file.path));
  });
}

void take_back(Disk& disk, std::span<const Exchange> files, std::size_t done) {
  // First, since they may be what has filled the disk.
  for (const Exchange& file : files.subspan(done)) remove_draft(disk, file.path);
  while (done > 0) {
    const Exchange& file = files[--done];
    const Exchange reverse{file.path, file.to, file.from};
    write_draft(disk, reverse);
    put_in_place(disk, reverse);
  }
}

}  // namespace

void expect_exchangeable(Disk& disk, const Exchange& file) {
  disk.about(file.path, [&](const Storage& storage) {
    const os::Kind kind = storage.kind_of(file.path);
    const bool unchanged =
        file.from ? kind == os::Kind::file && read_all(*storage.open(file.path), limits::asset_bytes) == *file.from
                  : kind == os::Kind::absent;
    if (!unchanged) {
      throw InputError("This file has changed since aaslint read it, so it was not overwritten.",
                       "Save in Unity, and run the command again.");
    }
    if (storage.is_read_only(file.path)) {
      throw InputError(
          "This file is read-only.",
          "Clear Read-only in its properties, or check it out in version control, and run the command again.");
    }
  });
}

void exchange_all(Disk& disk, std::span<const Exchange> files, const std::function<void()>& commit) {
  std::size_t done = 0;
  try {
    // All that needs room comes before the first change.
    for (const Exchange& file : files) write_draft(disk, file);
    for (; done < files.size(); ++done) put_in_place(disk, files[done]);
    commit();
  } catch (const InputError& cause) {
    try {
      take_back(disk, files, done);
    } catch (const InputError&) {
      throw HalfExchanged(cause.problem());
    }
    throw;
  }
}

void remove_draft(Disk& disk, const std::string& path) {
  const std::string draft = draft_of(disk.storage(), path);
  if (disk.storage().kind_of(draft) == os::Kind::file)
    disk.about(draft, [&](Storage& storage) { storage.remove(draft); });
}

}  // namespace aaslint
