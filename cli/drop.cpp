#include "cli/drop.hpp"

#include <thread>

#include "cli/commands.hpp"
#include "cli/watch.hpp"

namespace aaslint::cli {
namespace {

using namespace std::chrono_literals;

constexpr auto key_interval = 100ms;
constexpr char enter = '\n';

class DropWindow {
 public:
  DropWindow(std::vector<std::string> paths, Streams streams, const os::Desktop& desktop)
      : paths_(std::move(paths)), streams_{streams.out, streams.err, nullptr, streams.storage}, desktop_(desktop) {}

  int run_until_enter() {
    const std::string page = desktop_.scratch_file(".html");
    Watch watch({.paths = paths_, .format = "text"}, {.also_html = page}, streams_);
    int code = watch.check();
    say("The report opens in your browser, and follows each save while this window is open.");
    desktop_.show(page);
    offer_keys();
    for (char key = 0; key != enter; key = desktop_.pressed_key()) {
      if (key != 0) take(key);
      if (!watch.saved_within(key_interval)) continue;
      code = watch.check();
      // The fix that was shown is no longer the one that would be applied.
      fix_is_shown_ = false;
      offer_keys();
    }
    return code;
  }

 private:
  void say(std::string_view line) const { streams_.out.write(fmt::format("\n{}\n", line)); }

  void offer_keys() const {
    say(fix_is_shown_ ? "Save in Unity, then press Y to apply this fix. Any other letter leaves the files as they are."
                      : "Press F to see what aaslint can fix, U to undo the last fix, or Enter to close this window.");
  }

  // NOLINTNEXTLINE(modernize-use-nodiscard): it tells the user itself.
  int fix(std::vector<std::string> arguments, Streams streams) const {
    arguments.insert(arguments.begin(), "fix");
    arguments.insert(arguments.end(), paths_.begin(), paths_.end());
    return run(std::move(arguments), streams);
  }

  [[nodiscard]] bool would_change_files() const {
    os::TextSink patch;
    os::TextSink remarks;
    fix({"--diff"}, {patch, remarks, nullptr, streams_.storage});
    return !patch.text.empty();
  }

  void take(char key) {
    if (!fix_is_shown_ && key != 'F' && key != 'U') return;
    streams_.out.write("\n");
    if (std::exchange(fix_is_shown_, false)) {
      if (key == 'Y') fix({"--apply"}, streams_);
    } else if (key == 'F') {
      fix_is_shown_ = fix({}, streams_) != exit_trouble && would_change_files();
    } else {
      fix({"--undo"}, streams_);
    }
    offer_keys();
  }

  std::vector<std::string> paths_;
  Streams streams_;
  const os::Desktop& desktop_;
  bool fix_is_shown_ = false;
};

}  // namespace

int run_dropped(std::vector<std::string> paths, Streams streams, const os::Desktop& desktop) {
  bool closed_by_user = false;
  int code = exit_trouble;
  if (paths.empty()) {
    streams.out.write(
        "Drag an avatar's Unity project folder, prefab, scene or .unitypackage,\nand drop it on aaslint.exe.\n");
  } else {
    code = exit_code_of(streams.err, [&] {
      const int last = DropWindow(std::move(paths), streams, desktop).run_until_enter();
      closed_by_user = true;
      return last;
    });
  }
  if (closed_by_user) return code;
  streams.out.write("\nPress Enter to close this window.\n");
  while (desktop.pressed_key() != enter) std::this_thread::sleep_for(key_interval);
  return code;
}

}  // namespace aaslint::cli
