#pragma once

#include "formats/system/storage.hpp"

namespace aaslint {

/// The computer's own files. Each platform defines it.
class RealStorage : public Storage {
 public:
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
};

inline Storage& real_storage() {
  static RealStorage storage;
  return storage;
}

}  // namespace aaslint
