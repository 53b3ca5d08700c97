#include <fmt/format.h>

#include "core/rules/rule.hpp"

namespace aaslint::rules::unresolved_clip {
namespace {

constexpr std::string_view cure =
    "Import the package that holds the motion, or point `--project` at the Unity project. Duplicate a clip "
    "out of its model (Ctrl+D) to make it readable.";

std::string why_unread(const BlindSpot& motion) {
  if (motion.kind == BlindSpot::Kind::inexact_description)
    return "The game may count differently: the description says that its figures are not exact.";
  const std::string cause = motion.kind == BlindSpot::Kind::absent_motion
                                ? fmt::format("the motion with GUID {} is not in the project", motion.name)
                                : "a clip is inside the model " + motion.name;
  return fmt::format("The game may use fewer bits than reported: {}.", cause);
}

void check(const Analysis& analysis, Drafts& drafts) {
  Finding& finding = drafts.start("The game may use fewer bits than reported: these motions could not be read.", cure);
  using enum BlindSpot::Kind;
  for (const BlindSpot& motion : analysis.avatar.animator->blind_spots) {
    if (motion.kind != absent_motion && motion.kind != model_clip && motion.kind != inexact_description) continue;
    finding.add({.subject = motion.name,
                 .message = why_unread(motion),
                 .detail = motion.kind == BlindSpot::Kind::model_clip ? "a model" : "not in the project",
                 .where = motion.where});
  }
}

}  // namespace

const Rule rule{
    .name = "unresolved-clip",
    .level = Level::note,
    .summary = "A motion could not be read, so the bits are an upper bound.",
    .why =
        "A Float that a clip animates costs nothing. A clip that is absent, or inside a model, may animate some, "
        "so the game may use fewer bits than reported. An absent motion may also be a blend tree that reads "
        "anything: dead-control and unused-parameter stay silent, and no step of a plan is safe.",
    .cure = cure,
    .check = check,
};

}  // namespace aaslint::rules::unresolved_clip
