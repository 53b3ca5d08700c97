#include "formats/system/watched_storage.hpp"

#include <algorithm>

#include "core/model/problem.hpp"
#include "core/text/wording.hpp"
#include "formats/system/paths.hpp"
#include "formats/system/system.hpp"

namespace aaslint {
namespace {

constexpr std::size_t meta_start_size = 96;

std::string folder_key(const std::string& folder) { return paths::key(paths::join(folder, "")); }

/// A file whose first bytes are known. It is opened only if more are wanted.
class KnownStart final : public ByteSource {
 public:
  KnownStart(std::string path, std::string start) : path_(std::move(path)), start_(std::move(start)) {}

  std::size_t read(std::span<char> buffer) override {
    const std::size_t count = known_.read(buffer);
    if (count == buffer.size() || start_.size() < meta_start_size) return count;
    if (!rest_) {
      rest_ = real_storage().open(path_);
      std::string skipped = start_;
      rest_->read(skipped);
    }
    return count + rest_->read(buffer.subspan(count));
  }

 private:
  std::string path_;
  std::string start_;
  MemorySource known_{start_};
  std::unique_ptr<ByteSource> rest_;
};

/// Drafts and the like, whose coming and going changes no result.
bool is_scratch(std::string_view name) {
  return name.ends_with(".tmp") || name.ends_with('~') || (name.starts_with('.') && !name.starts_with(".aaslint"));
}

}  // namespace

WatchedStorage::Folder& WatchedStorage::folder_at(const std::string& path) const {
  Folder& folder = folders_[folder_key(path)];
  if (folder.path.empty()) folder.path = path;
  return folder;
}

void WatchedStorage::depend_on(const std::string& path) const {
  const std::string full = paths::is_absolute(path) ? path : os::full_path(path);
  const std::scoped_lock guard(lock_);
  // A folder on the way may be replaced as a whole.
  for (std::string step = full; paths::parent(step) != step; step = paths::parent(step)) {
    if (!folder_at(paths::parent(step)).needed.insert(paths::key(base_name(step))).second) break;
  }
}

os::Kind WatchedStorage::kind_of(const std::string& path) const {
  depend_on(path);
  return RealStorage::kind_of(path);
}

std::vector<os::Entry> WatchedStorage::list(const std::string& folder) const {
  depend_on(folder);
  std::unique_lock guard(lock_);
  Folder& known = folder_at(folder);
  known.listed = true;
  if (known.entries) return *known.entries;
  guard.unlock();
  std::vector<os::Entry> entries = RealStorage::list(folder);
  std::ranges::sort(entries, {}, &os::Entry::name);
  guard.lock();
  known.entries = entries;
  return entries;
}

std::unique_ptr<ByteSource> WatchedStorage::open_meta(const std::string& path) const {
  const std::string name = paths::key(base_name(path));
  std::unique_lock guard(lock_);
  Folder& folder = folder_at(paths::parent(path));
  if (const auto known = folder.meta_starts.find(name); known != folder.meta_starts.end())
    return std::make_unique<KnownStart>(path, known->second);
  folder.needed.insert(name);
  guard.unlock();
  std::string start(meta_start_size, '\0');
  start.resize(RealStorage::open(path)->read(start));
  guard.lock();
  return std::make_unique<KnownStart>(path, folder.meta_starts[name] = std::move(start));
}

std::unique_ptr<ByteSource> WatchedStorage::open(const std::string& path) const {
  if (path.ends_with(".meta")) return open_meta(path);
  if (kind_of(path) == os::Kind::other)
    throw InputError("A pipe can be read only once, so it cannot be watched.", "Give a file, or leave out --watch.");
  if (is_link(path)) depend_on(real_path(path));
  return RealStorage::open(path);
}

std::unique_ptr<os::Sink> WatchedStorage::create(const std::string& path) {
  outputs_.insert({paths::key(os::full_path(path)), paths::key(os::full_path(real_path(path)))});
  return RealStorage::create(path);
}

void WatchedStorage::begin_check() {
  for (auto& [key, folder] : folders_) folder.needed.clear();
}

/// Windows cannot move a folder while one inside it is watched, so there only the top of each tree is.
bool WatchedStorage::is_in_a_watched_tree(const Folder& folder) const {
  if (!paths::are_windows_style) return false;
  for (std::string step = folder.path; paths::parent(step) != step; step = paths::parent(step)) {
    const auto parent = folders_.find(folder_key(paths::parent(step)));
    if (parent == folders_.end()) return false;
    // A tree's watch does not reach through a link.
    const std::optional<std::vector<os::Entry>>& entries = parent->second.entries;
    const auto leads_here = [&](const os::Entry& entry) { return entry.link && entry.name == base_name(step); };
    if (entries ? std::ranges::any_of(*entries, leads_here) : is_link(step)) return false;
    if (events_.is_watched(parent->second.path, true)) return true;
  }
  return false;
}

bool WatchedStorage::watch_more() {
  bool more = false;
  // Parents come before their children.
  for (auto& [key, folder] : folders_) {
    const bool whole_tree = paths::are_windows_style && folder.listed;
    if (events_.is_watched(folder.path, whole_tree) || is_in_a_watched_tree(folder)) continue;
    more = events_.watch(folder.path, whole_tree) || more;
    folder.entries.reset();
    folder.meta_starts.clear();
  }
  if (more && paths::are_windows_style) {
    for (auto& [key, folder] : folders_) folder = {folder.path, folder.listed};
  }
  return more;
}

bool WatchedStorage::take(const FolderEvents::Event& event) {
  const std::string key = paths::key(event.path);
  // Under Wine, a tree's watch loses track of a folder that moves.
  if (key.empty() || (paths::are_windows_style && event.renamed && folders_.contains(key + '/'))) {
    for (const auto& known : folders_) events_.forget(known.second.path);
    folders_.clear();
    return true;
  }
  const auto parent = folders_.find(folder_key(paths::parent(event.path)));
  if (parent == folders_.end()) return false;
  Folder& folder = parent->second;
  const std::string name(base_name(key));
  // Windows also reports a folder as written to when something in it changes.
  if (!event.renamed && folders_.contains(key + '/')) return false;
  const bool was_read = folder.meta_starts.erase(name) > 0 || folder.needed.contains(name);
  if (event.renamed) {
    folder.entries.reset();
    paths::erase_within(folders_, key);
    events_.forget(event.path);
  }
  return !outputs_.contains(key) && (was_read || (event.renamed && folder.listed && !is_scratch(name)));
}

bool WatchedStorage::changes_within(std::chrono::milliseconds time) {
  using Clock = std::chrono::steady_clock;
  const Clock::time_point end = Clock::now() + time;
  bool changed = false;
  for (auto left = time; !changed && left.count() > 0;
       left = std::chrono::duration_cast<std::chrono::milliseconds>(end - Clock::now())) {
    for (const FolderEvents::Event& event : events_.wait(left)) changed = take(event) || changed;
  }
  return changed;
}

}  // namespace aaslint
