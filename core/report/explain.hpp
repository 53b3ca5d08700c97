#pragma once

#include <string>
#include <string_view>

#include <functional>
#include "core/analysis/controls.hpp"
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
  /// Its type, place and default in a sentence; empty if it is not declared.
  [[nodiscard]] std::string declaration() const;
  /// What an empty list of readers or writers means.
  [[nodiscard]] std::string_view if_no_reads() const;
  [[nodiscard]] std::string_view if_no_writes() const;
};

/// Nothing when the avatar neither declares nor uses the name.
std::optional<Explanation> explain(std::string_view name, const AvatarReport& report);

/// Visits every declaration in order, then each name that is only used. It leaves out the findings.
void explain_each(const Analysis& analysis, const std::function<void(const Explanation&)>& visit);

/// Who uses the parameter, how, and on whose client.
std::string use_in_full(const Use& use);
std::string reason_for(const ControlState& state, const Analysis& analysis);

/// The error, with a suggestion, for a name that the user typed and these avatars lack.
InputError unknown_parameter(std::string_view name, std::span<const Analysis* const> searched);

}  // namespace aaslint
