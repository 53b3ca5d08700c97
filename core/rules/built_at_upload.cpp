#include <fmt/format.h>

#include "core/rules/rule.hpp"

namespace aaslint::rules {
namespace {

constexpr std::string_view built_at_upload_cure =
    "Check a baked copy: run the tool's own bake or convert step (in Modular Avatar, Manual Bake Avatar), "
    "save the result as a prefab or in a scene, and run aaslint on that.";

void check_built_at_upload(const Analysis& analysis, Findings& findings) {
  Finding& finding =
      start(findings, "The game may get more parameters than the files show: these components add some during upload.",
            built_at_upload_cure);
  for (const BlindSpot& tool : analysis.avatar.blind_spots) {
    if (tool.kind != BlindSpot::Kind::upload_tool) continue;
    finding.add({.subject = tool.detail,
                 .message = fmt::format(
                     "The game may get more parameters than the files show: {} on \"{}\" adds some during upload.",
                     tool.name, tool.detail),
                 .detail = tool.name,
                 .where = tool.where});
  }
}

}  // namespace

extern const Rule built_at_upload{
    .name = "built-at-upload",
    .level = Level::error,
    .summary = "A tool on the avatar adds parameters during upload.",
    .why =
        "Modular Avatar, VRCFury, CVRFury and vrc3cvr change the controller and the menu while the avatar is "
        "built. The saved files do not show what the game gets, so the figures cover only what is saved.",
    .cure = built_at_upload_cure,
    .check = check_built_at_upload,
};

}  // namespace aaslint::rules
