#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/report/identity.hpp"
#include "core/report/report.hpp"

namespace aaslint {

/// What a comparison needs of an avatar. It owns all of it, and a JSON report keeps all but `hidden`.
struct Snapshot {
  struct Entry {
    std::string name;
    std::string type;
    std::string status;
    std::string default_value;

    bool operator==(const Entry&) const = default;
  };
  struct Control {
    std::string name;
    std::string machine_name;
    std::string type;
    std::vector<std::string> defaults;  ///< Empty when they are not known.
  };
  Identity identity;
  int used = 0;
  int requested = 0;
  bool exact = true;
  std::vector<Entry> parameters;
  std::vector<Control> menu;
  std::vector<std::string> missing;
  Findings findings;
  Findings hidden;
  std::optional<Level> fail_on = Level::error;
  bool has_subjects = true;  ///< The first reports kept neither the subject nor the bits of an occurrence.
};

Snapshot snapshot_of(const AvatarReport& report);

}  // namespace aaslint
