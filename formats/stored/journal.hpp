#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "formats/system/disk.hpp"

namespace aaslint {

struct FileChange {
  std::string path;                   ///< In full, and within the project.
  std::optional<std::string> before;  ///< As it was read. Empty for a new file, whose folders are made as needed.
  std::string after;
};

/// Changes a project's files all together or not at all, and keeps the originals in its .aaslint folder.
/// Failures are InputErrors that name the file. Nothing has changed after one, unless it says that an undo is needed.
class Journal {
 public:
  struct Undone {
    std::vector<FileRef> restored;
    std::vector<FileRef> removed;  ///< The files that the fix had added.
    bool was_interrupted = false;
    std::size_t earlier_fixes = 0;  ///< How many more can be undone.
  };

  Journal(Disk& disk, std::string project);

  void apply(std::span<const FileChange> changes);
  /// Takes back the last fix, finished or not. Empty if there is none.
  std::optional<Undone> undo();
  /// Set while the files may be half fixed. It writes nothing.
  [[nodiscard]] std::optional<Problem> interruption() const;

 private:
  [[nodiscard]] Storage::Lock lock();
  [[nodiscard]] std::string undo_command() const;

  Disk& disk_;
  std::string project_;
  std::string folder_;
};

}  // namespace aaslint
