#pragma once

#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/problem.hpp"
#include "formats/system/once_map.hpp"
#include "formats/system/storage.hpp"
#include "formats/system/system.hpp"

namespace aaslint {

struct Listing {
  std::string path;
  std::vector<os::Entry> entries;  ///< By name.
  std::optional<Problem> problem;

  [[nodiscard]] const os::Entry* find(std::string_view name) const;
  [[nodiscard]] os::Kind kind_of(std::string_view name) const;
};

/// A typed path as `Disk` takes it: in full, or "-" for standard input.
inline std::string full_or_dash(const std::string& path) { return path == "-" ? path : os::full_path(path); }

/// A storage as one reading sees it. It lists each folder once, and knows what was read so that no output replaces it.
class Disk {
 public:
  /// Paths are shown in full only to a user who types them so.
  Disk(Storage& storage, unsigned jobs, bool show_full_paths)
      : storage_(storage), jobs_(jobs), show_full_paths_(show_full_paths) {}

  [[nodiscard]] Storage& storage() const { return storage_; }
  [[nodiscard]] unsigned jobs() const { return jobs_; }
  [[nodiscard]] const std::string& working_directory() const { return working_directory_; }
  [[nodiscard]] FileRef shown(std::string_view full_path, std::string guid = {}) const;

  const Listing& list(const std::string& folder);
  const Listing* listing_if_made(const std::string& folder);
  /// Gives a folder's listing from an earlier reading, if that still holds. Otherwise null.
  using EarlierListing = std::function<const Listing*(const std::string&)>;
  void reuse_listings(EarlierListing earlier) { earlier_listing_ = std::move(earlier); }
  /// From the folder's listing if there is one, so that a folder is never listed only for this.
  os::Kind kind_of(const std::string& folder, std::string_view name);
  /// True for a link that leads nowhere too.
  bool has_entry(const std::string& folder, std::string_view name);
  /// The path "-" is standard input.
  std::unique_ptr<ByteSource> open(const std::string& path);
  /// Keeps what was read from a pipe, which can be read only once, for the next `open`.
  void put_back(const std::string& path, const std::string& text);
  [[nodiscard]] bool has_read(const std::string& path) const;

  /// Hands the storage to `work`, and puts the name of `path` on any error.
  template <class Work>
  auto about(const std::string& path, Work work) {
    try {
      return work(storage_);
    } catch (const InputError& error) {
      throw InputError(error.in(shown(path)));
    }
  }

  /// Hands the text of a file to `parse`, and puts the file's name on any error.
  template <class Parse>
  auto parse(const std::string& path, std::uint64_t limit, Parse parse) {
    const FileRef name = path == "-" ? file_shown_as("-") : shown(path);
    try {
      return parse(read_all(*open(path), limit), name);
    } catch (const InputError& error) {
      throw InputError(error.in(name));
    }
  }

 private:
  Storage& storage_;
  unsigned jobs_;
  bool show_full_paths_;
  std::string working_directory_ = os::working_directory();
  OnceMap<std::string, Listing> listings_;
  EarlierListing earlier_listing_;
  std::mutex opened_lock_;
  std::vector<std::string> opened_;
  std::map<std::string, std::string> put_back_;
};

}  // namespace aaslint
