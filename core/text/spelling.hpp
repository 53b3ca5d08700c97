#pragma once

#include <span>
#include <string>
#include <string_view>

namespace aaslint {

/// Folds ASCII letters only, which is all that keywords and core names hold.
std::string lowercase(std::string_view text);

bool same_but_for_case(std::string_view one, std::string_view other);
bool same_but_for_case_and_spaces(std::string_view name, std::string_view letters);

/// The known word that `typed` is most likely a slip for, or an empty view.
std::string_view nearest(std::string_view typed, std::span<const std::string_view> known);

/// `Did you mean "x"?`, or `otherwise` when nothing is near.
std::string suggest(std::string_view typed, std::span<const std::string_view> known, std::string_view otherwise);

/// The same, falling back on a list of all the known words.
std::string suggest_or_list(std::string_view typed, std::span<const std::string_view> known);

}  // namespace aaslint
