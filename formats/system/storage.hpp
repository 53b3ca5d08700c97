#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "formats/system/byte_source.hpp"
#include "formats/system/sink.hpp"

namespace aaslint {
namespace os {

enum class Kind : std::uint8_t { absent, file, folder, other };

struct Entry {
  std::string name;
  Kind kind = Kind::other;  ///< Of the target, for a link.
  bool link = false;

  bool operator==(const Entry&) const = default;
};

}  // namespace os

/// The only way to files and folders. Paths are UTF-8 with `/`, and failures are InputErrors without a location.
/// Several threads may read at once.
class Storage : Pinned {
 public:
  /// Held until it is destroyed, or the program ends in any way.
  using Lock = std::shared_ptr<const void>;

  virtual ~Storage() = default;

  /// Follows links.
  [[nodiscard]] virtual os::Kind kind_of(const std::string& path) const = 0;
  [[nodiscard]] virtual bool is_link(const std::string& path) const = 0;
  [[nodiscard]] virtual std::vector<os::Entry> list(const std::string& folder) const = 0;
  [[nodiscard]] virtual std::unique_ptr<ByteSource> open(const std::string& path) const = 0;
  /// With links resolved; the path itself if that fails.
  [[nodiscard]] virtual std::string real_path(const std::string& path) const = 0;
  [[nodiscard]] virtual bool same_file(const std::string& one, const std::string& other) const = 0;
  [[nodiscard]] virtual bool is_read_only(const std::string& path) const = 0;

  /// For a report: replaces a file atomically, and writes through to a pipe or a device.
  virtual std::unique_ptr<os::Sink> create(const std::string& path) = 0;
  /// Makes a new file, in place of any old one, and waits until the bytes are on the disk. A failure may leave a part.
  virtual void write(const std::string& path, std::string_view bytes) = 0;
  /// Atomic. A file that is replaced hands on its permissions.
  virtual void rename(const std::string& from, const std::string& to) = 0;
  /// A file or an empty folder.
  virtual void remove(const std::string& path) = 0;
  /// Its parent must exist.
  virtual void make_folder(const std::string& path) = 0;
  /// Makes the file if need be. Null while someone else holds it.
  virtual Lock lock(const std::string& path) = 0;
};

}  // namespace aaslint
