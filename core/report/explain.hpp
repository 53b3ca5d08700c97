#pragma once

#include <string>
#include <string_view>

#include "core/report/report.hpp"

namespace aaslint {

/// All that is known about one name.
struct Explanation {
  const Analysis* analysis = nullptr;
  std::string name;
  const Registered* declared = nullptr;  ///< Null for a name that is used but not declared.
  std::string reason;                    ///< For its status.
  std::string_view meaning;              ///< Of one of the game's own names.
  std::string_view profile;              ///< Whether profiles save it, and why.
  std::vector<Use> reads;
  std::vector<Use> writes;
  Findings findings;

  [[nodiscard]] std::string_view status() const { return declared != nullptr ? name_of(declared->status) : "missing"; }
};

/// Nothing when the avatar neither declares nor uses the name.
std::optional<Explanation> explain(std::string_view name, const AvatarReport& report);

/// The error, with a suggestion, for a name that the user typed and these avatars lack.
InputError unknown_parameter(std::string_view name, std::span<const Analysis* const> searched);

}  // namespace aaslint
