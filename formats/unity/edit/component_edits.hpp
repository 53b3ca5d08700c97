#pragma once

#include <set>
#include <string_view>

#include "formats/unity/edit/change_index.hpp"
#include "formats/unity/edit/variant_edits.hpp"

namespace aaslint::unity {

/// What changes mean for a menu, a stream, a trigger or a driver's slots. `declared` are the controller's names.
PropertyEdits edits_for(const SavedComponent& component, const ChangeIndex& changes,
                        const std::set<std::string_view>& declared);

}  // namespace aaslint::unity
