#include <fmt/format.h>

#include "core/rules/rule.hpp"
#include "core/text/wording.hpp"

namespace aaslint::rules::not_converted {
namespace {

constexpr std::string_view cure =
    "These work only inside a converter. Put them on the VRChat version of the avatar, add vrc3cvr's component beside "
    "its VRC Avatar Descriptor, and upload that. If you do not want them, remove the components.";

void check(const Analysis& analysis, Drafts& drafts) {
  const std::optional<Unconverted>& left = analysis.avatar.unconverted;
  if (!left) return;
  const std::string cost = fmt::format("{}{}", left->exact ? "" : "about ", counted(left->bits, "bit"));
  Finding& finding = drafts.start(
      fmt::format("These VRChat parts will do nothing in the game: no converter brings them along. Converted, they "
                  "would cost {}.",
                  cost),
      left->has_converter
          ? "Tick Auto Bake on the avatar's vrc3cvr component. If you do not want them, remove the components."
          : cure);
  for (const Unconverted::Part& part : left->parts) {
    finding.add(
        {.subject = part.object,
         .message = fmt::format(
             "The {} on \"{}\" will do nothing in the game: no converter brings it along. Converted, {} would cost {}.",
             part.what, part.object, left->parts.size() == 1 ? "it" : "all such parts", cost),
         .detail = part.what,
         .where = part.where});
  }
}

}  // namespace

const Rule rule{
    .name = "not-converted",
    .level = Level::error,
    .summary = "A ChilloutVR avatar has VRChat parts that no converter brings along.",
    .why =
        "The CCK ignores VRChat's descriptor, and Modular Avatar and VRCFury run only inside a converter. Their "
        "controllers and menus are left out of the upload without a word.",
    .cure = cure,
    .check = check,
};

}  // namespace aaslint::rules::not_converted
