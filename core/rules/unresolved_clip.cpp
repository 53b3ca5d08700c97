#include <fmt/format.h>

#include "core/rules/rule.hpp"

namespace aaslint::rules {
namespace {

constexpr std::string_view unresolved_clip_cure =
    "Import the package that holds the motion, or point `--project` at the Unity project. Duplicate a clip "
    "out of its model (Ctrl+D) to make it readable.";

std::string why_unread(const UnreadMotion& motion) {
  switch (motion.why) {
    case UnreadMotion::Why::absent: return fmt::format("the motion with GUID {} is not in the project", motion.name);
    case UnreadMotion::Why::in_model: return fmt::format("a clip is inside the model {}", motion.name);
    default: return "the description says that its figures are not exact";
  }
}

void check_unresolved_clip(const Analysis& analysis, Findings& findings) {
  Finding& finding = start(findings, "The game may use fewer bits than reported: these motions could not be read.",
                           unresolved_clip_cure);
  for (const UnreadMotion& motion : analysis.avatar.animator->unread_motions) {
    finding.add({.subject = motion.name,
                 .message = fmt::format("The game may use fewer bits than reported: {}.", why_unread(motion)),
                 .detail = motion.why == UnreadMotion::Why::in_model ? "a model" : "not in the project",
                 .where = motion.where});
  }
}

}  // namespace

extern const Rule unresolved_clip{
    .name = "unresolved-clip",
    .level = Level::note,
    .summary = "A motion could not be read, so the bits are an upper bound.",
    .why =
        "A Float that a clip animates costs nothing. A clip that is absent, or inside a model, may animate some, "
        "so the game may use fewer bits than reported. An absent motion may also be a blend tree that reads "
        "anything: dead-control and unused-parameter stay silent, and no step of a plan is safe.",
    .cure = unresolved_clip_cure,
    .check = check_unresolved_clip,
};

}  // namespace aaslint::rules
