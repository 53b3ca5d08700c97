#pragma once

#include <string>
#include <vector>

#include "formats/system/real_storage.hpp"
#include "formats/system/system.hpp"

namespace aaslint::cli {

/// What the program is connected to.
struct Streams {
  os::Sink& out;
  os::Sink& err;
  /// If set, it is called with the exit code once all is written, before the memory is handed back piece by piece.
  void (*leave)(int) = nullptr;
  Storage& storage = real_storage();
};

/// The whole program. Returns the exit code.
int run(std::vector<std::string> arguments, Streams streams);

/// For files dropped on the program: shows the HTML report, and keeps the window open.
int run_dropped(std::vector<std::string> arguments, Streams streams, const os::Desktop& desktop);

}  // namespace aaslint::cli
