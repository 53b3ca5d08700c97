#pragma once

#include <deque>
#include <functional>
#include <set>
#include <string>

#include "cli/loader.hpp"
#include "cli/options.hpp"
#include "cli/run.hpp"
#include "formats/system/output.hpp"

namespace aaslint::cli {

/// What a command works with: its options, its inputs, and where its words go.
class Session : Pinned {
 public:
  Session(Options options, Streams streams);

  [[nodiscard]] const Options& options() const { return options_; }
  [[nodiscard]] const Streams& streams() const { return streams_; }
  Disk& disk() { return disks_.front(); }
  Loader& loader() { return loaders_.front(); }
  /// For loading afresh from other files, such as an overlay. `storage` must last while the loader is used.
  Loader& loader_over(Storage& storage);

  /// Writes to `--output`, or to standard output.
  void write(const std::function<void(Output&)>& writer);
  /// Throws an InputError if writing to `path` would replace an input.
  void refuse_if_input(const std::string& path);
  void write_file(const std::string& path, const std::function<void(Output&)>& writer);
  /// Whether what `write` writes passes through a pipe or the shell's `>`.
  [[nodiscard]] bool output_is_redirected() const { return !options_.output && !streams_.out.terminal_width(); }

  /// Tells on standard error of the inputs that were not read. Returns whether there are any.
  bool tell_of_unread(const Report& report);
  void tell(std::string_view remark);

  void write_to(os::Sink& sink, const std::function<void(Output&)>& writer);
  /// Whether a write has met a closed pipe.
  [[nodiscard]] bool reader_has_left() const { return reader_has_left_; }

 private:
  Options options_;
  Streams streams_;
  std::deque<Disk> disks_;
  std::deque<Loader> loaders_;
  std::set<std::string> told_;  ///< Avatars, and the sides of a diff, may share a damaged file.
  bool reader_has_left_ = false;
};

}  // namespace aaslint::cli
