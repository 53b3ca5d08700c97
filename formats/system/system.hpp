#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/system/byte_source.hpp"

/// Every call into the operating system. Paths are UTF-8 with `/`, and failures are InputErrors without a location.
namespace aaslint::os {

enum class Kind : std::uint8_t { absent, file, folder, other };

struct Entry {
  std::string name;
  Kind kind = Kind::other;  ///< Of the target, for a link.
  bool link = false;
};

/// Follows links.
Kind kind_of(const std::string& path);
std::vector<Entry> list_folder(const std::string& path);
/// With links resolved; the path itself if that fails.
std::string real_path(const std::string& path);
std::string working_directory();
/// Absolute, without `.` and `..`; links stay.
std::string full_path(const std::string& path);
bool same_file(const std::string& one, const std::string& other);

std::unique_ptr<ByteSource> open(const std::string& path);
std::unique_ptr<ByteSource> standard_input();
bool is_standard_input(const std::string& path);

/// Thrown when the reader of a pipe has left.
struct ClosedPipe : std::exception {};

class Sink : Pinned {
 public:
  virtual ~Sink() = default;

  virtual void write(std::string_view bytes) = 0;
  /// A file appears only now, whole. Without this call it is left as it was.
  virtual void commit() {}
  /// In columns; empty when this is not a terminal.
  [[nodiscard]] virtual std::optional<int> terminal_width() const { return std::nullopt; }
};

std::unique_ptr<Sink> standard_output();
std::unique_ptr<Sink> standard_error();
/// Replaces a file atomically, and writes through to a pipe or a device.
std::unique_ptr<Sink> create(const std::string& path);

/// Sets up the process, and returns its arguments in UTF-8, without the program's name.
std::vector<std::string> start_up(int count, char** arguments);
/// For a new thread that may allocate much. It only affects speed.
void prepare_thread();
std::string environment(const char* name);
unsigned processor_count();

/// What is needed to serve someone who has no shell.
class Desktop : Pinned {
 public:
  virtual ~Desktop() = default;
  [[nodiscard]] virtual std::string scratch_file(std::string_view suffix) const = 0;
  /// Opens a file in its usual program.
  virtual void show(const std::string& path) const = 0;
  virtual void wait_for_enter() const = 0;
};

/// Null unless Windows Explorer started the program, in a console that will close with it.
std::unique_ptr<Desktop> desktop_if_dropped();

}  // namespace aaslint::os
