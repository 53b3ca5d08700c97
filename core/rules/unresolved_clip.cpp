#include <fmt/format.h>

#include "core/rules/rule.hpp"
#include "core/text/wording.hpp"

namespace aaslint::rules::unresolved_clip {
namespace {

constexpr std::string_view cure =
    "Import the package that holds the motion, or point `--project` at the Unity project. If it is gone for good, "
    "select the state in {controller} and give it another Motion.";

void check(const Analysis& analysis, Drafts& drafts) {
  constexpr std::string_view symptom = "The game may use fewer bits than reported";
  Finding& absent = drafts.start(fmt::format("{}: these motions are not in the project.", symptom), cure);
  Finding& in_models = drafts.start(fmt::format("{}: the clips inside these models cannot be read.", symptom),
                                    "Unfold the model in the Project window, duplicate the clip (Ctrl+D), and use the "
                                    "copy as the Motion in {controller}.");
  for (const BlindSpot& spot : analysis.avatar.animator->blind_spots) {
    if (spot.kind == BlindSpot::Kind::absent_motion) {
      const std::string place = spot.detail.empty() ? std::string(base_name(spot.where.path())) : spot.detail;
      absent.add(
          {.subject = spot.name,
           .message = fmt::format("{}: a motion in {} is not in the project (GUID {}).", symptom, place, spot.name),
           .where = spot.where,
           .label = place});
    } else if (spot.kind == BlindSpot::Kind::model_clip) {
      in_models.add({.subject = spot.name,
                     .message = fmt::format("{}: a clip{} is inside the model {}.", symptom,
                                            spot.detail.empty() ? "" : " in " + spot.detail, spot.name),
                     .detail = spot.detail,
                     .where = spot.where});
    } else if (spot.kind == BlindSpot::Kind::inexact_description) {
      drafts.start("", "Check the Unity project that the description was exported from, to see what could not be read.")
          .add({.subject = spot.name,
                .message = "The game may count differently: the description says that its figures are not exact.",
                .where = spot.where});
    }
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
