#pragma once

#include <functional>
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

/// What `work` returns; or, if it throws, the code for trouble once that has been told.
int exit_code_of(os::Sink& err, const std::function<int()>& work);

}  // namespace aaslint::cli
