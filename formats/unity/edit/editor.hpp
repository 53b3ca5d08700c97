#pragma once

#include <span>
#include <vector>

#include "core/advice/change.hpp"
#include "formats/unity/edit/private_copies.hpp"

namespace aaslint::unity {

struct Request {
  const Avatar* avatar = nullptr;  ///< With its household.
  std::vector<Change> changes;
};

/// The files as they would be with the changes made. Nothing is written.
/// The avatars are of one project. Among those that share a controller, no two changes may concern the same name.
std::vector<EditedFile> edit_project(Project& project, Disk& disk, std::span<const Request> requests);

}  // namespace aaslint::unity
