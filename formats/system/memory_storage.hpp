#pragma once

#include <map>
#include <set>

#include "formats/system/storage.hpp"

namespace aaslint {

/// Files in memory: on their own, or as an overlay on another storage, which shows through and is never changed.
/// Paths are full. Nothing may change it while other threads read.
class MemoryStorage : public Storage {
 public:
  MemoryStorage() = default;
  explicit MemoryStorage(const Storage* below) : below_(below) {}

  /// Writes a file, and makes the folders on its way.
  void put(const std::string& path, std::string bytes);

  [[nodiscard]] os::Kind kind_of(const std::string& path) const override;
  [[nodiscard]] bool is_link(const std::string& path) const override;
  [[nodiscard]] std::vector<os::Entry> list(const std::string& folder) const override;
  [[nodiscard]] std::unique_ptr<ByteSource> open(const std::string& path) const override;
  [[nodiscard]] std::string real_path(const std::string& path) const override;
  [[nodiscard]] bool same_file(const std::string& one, const std::string& other) const override;
  [[nodiscard]] bool is_read_only(const std::string& path) const override;

  std::unique_ptr<os::Sink> create(const std::string& path) override;
  void write(const std::string& path, std::string_view bytes) override;
  void rename(const std::string& from, const std::string& to) override;
  void remove(const std::string& path) override;
  void make_folder(const std::string& path) override;
  Lock lock(const std::string& path) override;

 private:
  struct Node {
    os::Kind kind = os::Kind::absent;  ///< Absent hides what lies below.
    std::string bytes;
  };

  [[nodiscard]] const Node* find(const std::string& path) const;
  void set(const std::string& path, Node node);
  void expect_parent(const std::string& path) const;

  const Storage* below_ = nullptr;
  std::map<std::string, Node> nodes_;  ///< By real path.
  /// The nodes' own names, in lower case. Most paths are ruled out by these, without resolving links.
  std::set<std::string> names_;
  std::map<std::string, std::weak_ptr<const void>> locks_;
};

}  // namespace aaslint
