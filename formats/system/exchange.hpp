#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "formats/system/disk.hpp"

namespace aaslint {

/// A file's bytes; empty where there is no file.
using Content = std::optional<std::string_view>;

struct Exchange {
  std::string path;
  Content from;
  Content to;
};

/// Thrown when a failed exchange could not be taken back either. Each file is then whole, in one state or the other.
class HalfExchanged : public InputError {
 public:
  explicit HalfExchanged(Problem cause) : InputError(std::move(cause)) {}
};

/// Throws unless the file is as `from` says, and may be written.
void expect_exchangeable(Disk& disk, const Exchange& file);

/// Puts each file's new content in place, in order, and then calls `commit`. If any of that fails, it puts the old
/// content back and rethrows. A link stays, and the file that it leads to changes.
void exchange_all(Disk& disk, std::span<const Exchange> files, const std::function<void()>& commit);

/// Removes what a killed exchange may have left beside a file.
void remove_draft(Disk& disk, const std::string& path);

}  // namespace aaslint
