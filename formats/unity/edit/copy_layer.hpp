#pragma once

#include <map>
#include <span>
#include <string>

#include "formats/unity/edit/draft.hpp"

namespace aaslint::unity {

/// A Float that is to hold the value of a Bool.
struct BoolCopy {
  std::string source;
  std::string copy;
  bool starts_on = false;
};

/// Declares the Floats, and has one layer fill them in every frame, on every client. The layer is added unless an
/// earlier fix left one. Its clip animates `idle_name`, which must not be a parameter.
void add_bool_copies(Draft& draft, FileId controller, std::span<const BoolCopy> copies, const std::string& idle_name);

/// The Floats that an earlier fix fills, by their Bools.
std::multimap<std::string, std::string> bool_copies_in(Draft& draft, FileId controller);

}  // namespace aaslint::unity
