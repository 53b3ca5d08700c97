#pragma once

#include <chrono>
#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <unordered_map>
#include <unordered_set>

#include "formats/system/folder_events.hpp"
#include "formats/system/real_storage.hpp"

namespace aaslint {

/// The real files, for checking them again and again. It watches whatever a check has looked at. Listings and the
/// starts of .meta files, which are most of a large project's cost, stay in memory until they change.
class WatchedStorage final : public RealStorage {
 public:
  /// Forgets which files the last check depended on.
  void begin_check();
  /// Watches what the check looked at. True if some of that was unwatched, and so may have changed unnoticed.
  bool watch_more();
  /// Whether something that the last check depended on changes in that time.
  bool changes_within(std::chrono::milliseconds time);

  [[nodiscard]] os::Kind kind_of(const std::string& path) const override;
  [[nodiscard]] std::vector<os::Entry> list(const std::string& folder) const override;
  [[nodiscard]] std::unique_ptr<ByteSource> open(const std::string& path) const override;
  /// What is written here is no news.
  std::unique_ptr<os::Sink> create(const std::string& path) override;

 private:
  struct Folder {
    std::string path;
    bool listed = false;
    std::optional<std::vector<os::Entry>> entries;
    std::unordered_map<std::string, std::string> meta_starts;
    std::unordered_set<std::string> needed;  ///< The other names that this check has asked about.
  };

  Folder& folder_at(const std::string& path) const;
  void depend_on(const std::string& path) const;
  [[nodiscard]] std::unique_ptr<ByteSource> open_meta(const std::string& path) const;
  [[nodiscard]] bool is_in_a_watched_tree(const Folder& folder) const;
  bool take(const FolderEvents::Event& event);

  FolderEvents events_;
  mutable std::mutex lock_;
  mutable std::map<std::string, Folder> folders_;  ///< By key and a slash. Names are keys too.
  std::set<std::string> outputs_;
};

}  // namespace aaslint
