#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "formats/system/byte_source.hpp"
#include "formats/system/sink.hpp"

/// What the program needs of the operating system, apart from files, which are RealStorage's. Text is UTF-8.
namespace aaslint::os {

std::string working_directory();
/// Absolute, without `.` and `..`; a link stays, unless `..` follows it.
std::string full_path(const std::string& path);

std::unique_ptr<ByteSource> standard_input();
bool is_standard_input(const std::string& path);

std::unique_ptr<Sink> standard_output();
std::unique_ptr<Sink> standard_error();

/// While one lives, Ctrl+C and its like wait, so that no draft of a file is left behind.
class Uninterrupted {
  static std::shared_ptr<const void> hold();
  std::shared_ptr<const void> hold_ = hold();
};

/// Sets up the process, and returns its arguments in UTF-8, without the program's name.
std::vector<std::string> start_up(int count, char** arguments);
std::string environment(const char* name);
unsigned processor_count();

/// What is needed to serve someone who has no shell.
class Desktop : Pinned {
 public:
  virtual ~Desktop() = default;
  /// The path for a file that is removed when the program ends, by Ctrl+C or with its window too.
  [[nodiscard]] virtual std::string scratch_file(std::string_view suffix) const = 0;
  /// Opens a file in its usual program.
  virtual void show(const std::string& path) const = 0;
  /// A capital letter, '\n' for Enter, or 0 if no such key is waiting.
  [[nodiscard]] virtual char pressed_key() const = 0;
};

/// Null unless Windows Explorer started the program, in a console that will close with it.
std::unique_ptr<Desktop> desktop_if_dropped();

}  // namespace aaslint::os
