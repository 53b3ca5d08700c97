#include "core/advice/editing.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text/wording.hpp"

namespace aaslint {
namespace {

const IdleController* idle_controller(const Avatar& avatar, bool generated) {
  const auto found = std::ranges::find(avatar.idle_controllers, generated, &IdleController::generated);
  return found == avatar.idle_controllers.end() ? nullptr : &*found;
}

bool runs(const Avatar& avatar, const IdleController* controller) {
  return controller != nullptr && controller->file == avatar.animator->controller;
}

}  // namespace

bool is_fixable(const Analysis& analysis) {
  const Avatar& avatar = analysis.avatar;
  return avatar.kind == AvatarKind::avatar && !avatar.prediction && !avatar.requested_before_add_ons &&
         avatar.where.file && !avatar.where.file->path.empty() && analysis.blind.allow(Claim::complete);
}

bool runs_generated(const Avatar& avatar) { return runs(avatar, idle_controller(avatar, true)); }

bool may_create_controller(const Avatar& avatar) {
  return avatar.kind == AvatarKind::avatar && !avatar.prediction &&
         (avatar.animator->is_stock || runs_generated(avatar) || runs(avatar, idle_controller(avatar, false)));
}

std::string how_to_keep_changes(const Avatar& avatar) {
  if (!runs_generated(avatar)) return "";
  const std::string_view generated = base_name(avatar.animator->controller->shown);
  if (const IdleController* base = idle_controller(avatar, false); base != nullptr && !runs(avatar, base)) {
    return fmt::format(" Create Controller overwrites {}, so do the same in its Base Controller, {}.", generated,
                       base_name(base->file->shown));
  }
  return fmt::format(
      " Create Controller overwrites {}: to keep your changes, duplicate it afterwards (Ctrl+D) and put the copy "
      "in the Base Controller slot.",
      generated);
}

}  // namespace aaslint
