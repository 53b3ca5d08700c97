#include <fmt/format.h>

#include "core/rules/rule.hpp"

namespace aaslint::rules::built_at_upload {
namespace {

constexpr std::string_view cure =
    "Check a baked copy: run the tool's own bake or convert step (in Modular Avatar, Manual Bake Avatar), "
    "save the result as a prefab or in a scene, and run aaslint on that.";

void check(const Analysis& analysis, Drafts& drafts) {
  Finding& finding = drafts.start(
      "The game may get more parameters than the files show: these components add some during upload.", cure);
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

const Rule rule{
    .name = "built-at-upload",
    .level = Level::error,
    .summary = "A tool on the avatar adds parameters during upload.",
    .why =
        "Modular Avatar, VRCFury, CVRFury and vrc3cvr change the controller and the menu while the avatar is "
        "built. The saved files do not show what the game gets, so the figures cover only what is saved.",
    .cure = cure,
    .check = check,
};

}  // namespace aaslint::rules::built_at_upload
