#include "formats/system/folder_events.hpp"

#include <uv.h>

#include <algorithm>
#include <map>
#include <utility>

#include "core/model/problem.hpp"
#include "formats/system/paths.hpp"

namespace aaslint {
// It has a name because the class's state holds its types.
namespace folder_watching {

/// Linux drops events without a word once 16,384 are waiting.
constexpr std::size_t most_trusted_events = 4096;

InputError cannot_watch(int code) {
  return {std::string("The folders cannot be watched: ") + uv_strerror(code) + '.',
          "Use a local disk. On Linux, raise fs.inotify.max_user_watches and max_user_instances with sysctl."};
}

struct Watcher {
  uv_fs_event_t handle{};
  std::string folder;
  bool whole_tree = false;
  std::vector<FolderEvents::Event>* events = nullptr;
};

/// libuv frees a handle only on a later turn of its loop.
struct CloseWatcher {
  void operator()(Watcher* watcher) const {
    uv_close(reinterpret_cast<uv_handle_t*>(&watcher->handle),
             [](uv_handle_t* closed) { delete static_cast<Watcher*>(closed->data); });
  }
};

void on_event(uv_fs_event_t* handle, const char* name, int kinds, int status) {
  const Watcher& watcher = *static_cast<Watcher*>(handle->data);
  std::string path = name != nullptr && status == 0 ? paths::join(watcher.folder, name) : "";
  if (paths::are_windows_style) std::ranges::replace(path, '\\', '/');
  watcher.events->push_back({std::move(path), (kinds & UV_RENAME) != 0});
}

}  // namespace folder_watching

using namespace folder_watching;

struct FolderEvents::State {
  uv_loop_t loop{};
  uv_timer_t timer{};
  std::map<std::string, std::unique_ptr<Watcher, CloseWatcher>> watchers;  ///< By the folder's key and a slash.
  std::vector<Event> events;
};

FolderEvents::FolderEvents() : state_(std::make_unique<State>()) {
  if (const int code = uv_loop_init(&state_->loop); code != 0) throw cannot_watch(code);
  uv_timer_init(&state_->loop, &state_->timer);
}

FolderEvents::~FolderEvents() {
  state_->watchers.clear();
  uv_close(reinterpret_cast<uv_handle_t*>(&state_->timer), nullptr);
  uv_run(&state_->loop, UV_RUN_DEFAULT);
  uv_loop_close(&state_->loop);
}

bool FolderEvents::is_watched(const std::string& folder, bool whole_tree) const {
  const auto found = state_->watchers.find(paths::key(paths::join(folder, "")));
  return found != state_->watchers.end() && (found->second->whole_tree || !whole_tree);
}

bool FolderEvents::watch(const std::string& folder, bool whole_tree) {
  std::unique_ptr<Watcher, CloseWatcher> watcher(new Watcher{{}, folder, whole_tree, &state_->events});
  uv_fs_event_init(&state_->loop, &watcher->handle);
  watcher->handle.data = watcher.get();
  const int code =
      uv_fs_event_start(&watcher->handle, on_event, folder.c_str(), whole_tree ? UV_FS_EVENT_RECURSIVE : 0);
  if (code == UV_ENOENT || code == UV_ENOTDIR || code == UV_EACCES || code == UV_EPERM || code == UV_ELOOP)
    return false;
  if (code != 0) throw cannot_watch(code);
  state_->watchers[paths::key(paths::join(folder, ""))] = std::move(watcher);
  return true;
}

void FolderEvents::forget(const std::string& folder) { paths::erase_within(state_->watchers, paths::key(folder)); }

std::vector<FolderEvents::Event> FolderEvents::wait(std::chrono::milliseconds longest) {
  uv_update_time(&state_->loop);
  // Stopping keeps a timer that is due at once from being followed by a wait without end.
  const auto on_time = [](uv_timer_t* timer) { uv_stop(timer->loop); };
  uv_timer_start(&state_->timer, on_time, static_cast<std::uint64_t>(longest.count()), 0);
  do {
    uv_run(&state_->loop, UV_RUN_ONCE);
  } while (state_->events.empty() && uv_is_active(reinterpret_cast<uv_handle_t*>(&state_->timer)) != 0);
  uv_timer_stop(&state_->timer);
  if (state_->events.size() > most_trusted_events) state_->events.assign(1, {});
  return std::exchange(state_->events, {});
}

}  // namespace aaslint
