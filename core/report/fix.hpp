#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/advice/plan.hpp"
#include "core/report/report.hpp"

namespace aaslint {

/// One thing that a fix does for an avatar: a step of its plan, a rule's repair, or a rename that was asked for.
struct Measure {
  const AvatarReport* avatar = nullptr;  ///< As it was when the measure was chosen.
  std::string title;
  std::vector<Change> changes;
  const Step* step = nullptr;
  const Rule* rule = nullptr;
  std::vector<std::string> names;  ///< The parameters that it concerns, old and new.

  [[nodiscard]] bool is_rename() const { return step == nullptr && rule == nullptr; }
};

/// A measure that the fix does without.
struct LeftOut {
  std::string title;
  std::string reason;
};

struct FixedAvatar {
  const AvatarReport* before = nullptr;
  const AvatarReport* after = nullptr;
  std::vector<Measure> measures;  ///< Those taken for its siblings on the controller too.
  std::vector<LeftOut> left_out;
  const Plan* plan = nullptr;  ///< What could still be done afterwards.
};

struct FixedFile {
  FileRef name;
  std::string project;
  std::optional<std::string> before;  ///< None for a new file.
  std::string after;
  FileRef copy_of;
};

struct Fix {
  std::vector<FixedAvatar> avatars;
  std::vector<FixedFile> files;      ///< By path.
  std::vector<Problem> passed_over;  ///< What a folder holds that cannot be fixed.
  bool applied = false;
  bool unity_is_open = false;
  std::string arguments;  ///< The paths, as they would be typed again.
};

/// What `--undo` did in one project.
struct Undo {
  FileRef project;
  std::vector<FileRef> restored;
  std::vector<FileRef> removed;
  std::size_t earlier_fixes = 0;
  bool unity_is_open = false;
};

/// What tells an avatar from the others of a run, and stays when its files are edited.
std::string key_of(const Avatar& avatar);

}  // namespace aaslint
