#include <fmt/format.h>

#include "core/rules/rule.hpp"
#include "core/text/wording.hpp"

namespace aaslint::rules::duplicate_guid {
namespace {

constexpr std::string_view cure =
    "Close Unity. Of each pair, keep the copy that you want, and move the other out of the project together with its "
    ".meta file. Whatever refers to the asset then finds the one that you kept.";

void check(const Analysis& analysis, Drafts& drafts) {
  constexpr std::string_view symptom = "Your edits may go to a copy that the avatar does not use";
  Finding& finding = drafts.start(fmt::format("{}: these assets share their GUID with another.", symptom), cure);
  for (const auto* twins : {&analysis.avatar.twin_assets, &analysis.avatar.animator->twin_assets}) {
    for (const Sighting& twin : *twins) {
      finding.add({.subject = std::string(base_name(twin.where.path())),
                   .message = fmt::format("{}: {} and {} share one GUID.", symptom, twin.where.path(), twin.detail),
                   .detail = "shares it with " + twin.detail,
                   .where = twin.where});
    }
  }
}

}  // namespace

const Rule rule{
    .name = "duplicate-guid",
    .level = Level::warning,
    .summary = "Two assets share a GUID that the avatar uses.",
    .why =
        "This comes from copying an asset together with its .meta file outside Unity. Unity gives one of the two a new "
        "GUID, and the files do not say which. While either gives the same result the figures hold; once they do not, "
        "the finding becomes unreadable-file.",
    .cure = cure,
    .check = check,
};

}  // namespace aaslint::rules::duplicate_guid
