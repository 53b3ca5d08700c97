#include <fmt/format.h>

#include "core/rules/rule.hpp"

namespace aaslint::rules::built_at_upload {
namespace {

constexpr std::string_view cure =
    "Check a baked copy: run the tool's own bake or convert step (for a VRChat avatar, in vrc3cvr's window), "
    "save the result as a prefab or in a scene, and run aaslint on that.";

void check(const Analysis& analysis, Drafts& drafts) {
  Finding& unseen =
      drafts.start("The game may get other parameters than aaslint can tell: these change them during upload.", cure);
  Finding& failing = drafts.start("The upload will probably stop, so these figures may never apply.",
                                  "Select the object in Unity, and make its component agree with the other one.");
  for (const BlindSpot& spot : analysis.avatar.blind_spots) {
    const auto add = [&](Finding& finding, std::string message) {
      finding.add({.subject = spot.detail, .message = std::move(message), .detail = spot.name, .where = spot.where});
    };
    if (spot.kind == BlindSpot::Kind::upload_tool) {
      add(unseen,
          fmt::format("The game may get more parameters than the files show: {} on \"{}\" adds some during upload.",
                      spot.name, spot.detail));
    }
    if (spot.kind == BlindSpot::Kind::unbounded)
      add(unseen,
          fmt::format("The game may get other parameters than predicted: on \"{}\", {}.", spot.detail, spot.name));
    if (spot.kind == BlindSpot::Kind::failing_build)
      add(failing, fmt::format("The upload will probably stop: on \"{}\", {}.", spot.detail, spot.name));
  }
}

}  // namespace

const Rule rule{
    .name = "built-at-upload",
    .level = Level::error,
    .summary = "A tool changes the avatar during upload, in a way that aaslint does not predict.",
    .why =
        "Both CVRFurys, the ChilloutVR port of Modular Avatar, NDMF plugins, and VRCFury's haptics and compressor "
        "change the controller and the menu while the avatar is built. The figures leave out what they add.",
    .cure = cure,
    .check = check,
};

}  // namespace aaslint::rules::built_at_upload
