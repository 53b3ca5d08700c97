#pragma once

#include <set>
#include <span>
#include <string>

#include "formats/unity/edit/change_index.hpp"
#include "formats/unity/edit/drafts.hpp"

namespace aaslint::unity {

/// The controller that is a file's main object, or null.
const Controller* controller_in(const AssetFile& file);

/// Carries changes to a controller's own lists of parameters and layers.
/// The changes count places as in `running`. `file` is that, or the base of which it began as a copy.
/// `mentioned` are the names in all the files that `file` reaches.
void edit_controller(const AssetFile& file, const AssetFile& running, const ChangeIndex& changes,
                     const std::set<std::string>& mentioned, Drafts& drafts);

/// Carries out the changes of single conditions that lie in `file`, and makes them in those `bases` that have them too.
void set_conditions(const AssetFile& file, std::span<const AssetFile* const> bases, const ChangeIndex& changes,
                    Drafts& drafts);

}  // namespace aaslint::unity
