#pragma once

#include <deque>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "cli/session.hpp"
#include "core/report/fix_choice.hpp"
#include "formats/system/memory_storage.hpp"

namespace aaslint::cli {

/// Works out a fix in memory. In rounds, it edits an overlay of the files and checks that, until nothing is left to do.
class Fixer : Pinned {
 public:
  Fixer(Session& session, const FixWishes& wishes);

  /// The avatars as they are on the disk, with whatever could not be read in their projects.
  [[nodiscard]] const Report& original() const { return *original_.report; }
  /// For files that were all read. The result lasts as long as the fixer.
  Fix run();

 private:
  /// The avatars, after some rounds.
  struct Reading {
    Loader* loader = nullptr;
    Report* report = nullptr;
    std::vector<const Inputs::File*> inputs;  ///< For each of the report's.
    std::optional<std::vector<const AvatarReport*>> everyone;
  };
  /// One try, from the original files on.
  struct Attempt {
    MemoryStorage* overlay = nullptr;
    Reading* now = nullptr;
    std::vector<const AvatarReport*> attached;  ///< Just after they got their generated controller.
    std::vector<Measure> measures;
    std::map<std::string, FixedFile> files;
  };

  Reading read(Loader& loader);
  std::vector<Problem> choose_targets();
  [[nodiscard]] std::vector<const AvatarReport*> targets_in(const Reading& reading) const;
  const std::vector<const AvatarReport*>& everyone_in(Reading& reading);

  std::vector<Measure> next_round(Reading& now);

  /// Each is false if a measure had to be left out, so that the attempt is void.
  bool complete(Attempt& attempt);
  bool take(const std::vector<Measure>& round, Attempt& attempt);
  bool is_harmless(Attempt& attempt);
  bool leave_out(const std::vector<const Measure*>& suspects, const Problem& why);

  bool edit(const std::vector<Measure>& round, Attempt& attempt);
  [[nodiscard]] Recall unedited_files(const Attempt& attempt) const;
  Fix outcome_of(Attempt& attempt);

  Session& session_;
  MeasureChooser chooser_;
  Reading original_;
  std::set<std::string> targets_;
  std::deque<MemoryStorage> overlays_;
  std::deque<Reading> readings_;
  std::deque<Inputs::File> bystander_inputs_;
};

}  // namespace aaslint::cli
