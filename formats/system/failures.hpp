#pragma once

#include <string>

#include "core/model/problem.hpp"

/// The wording of failed system calls, shared by the platforms.
namespace aaslint::os {

inline InputError no_such_path() {
  return {"There is no such file or folder.", "Check the spelling, and put a path that has spaces in quotes."};
}

inline InputError cannot_read(const std::string& what, const std::string& reason) {
  return {"This " + what + " cannot be read: " + reason + '.',
          "Check that you may read it, and that no other program has locked it."};
}

inline InputError cannot_write(const std::string& reason) {
  return {"The output cannot be written: " + reason + '.',
          "Check that its folder exists, that you may write there, and that the disk is not full."};
}

inline InputError cannot_change(const std::string& reason) {
  return {"This cannot be changed: " + reason + '.',
          "Close any program that has it open, and check that you may write there and that the disk is not full."};
}

}  // namespace aaslint::os
