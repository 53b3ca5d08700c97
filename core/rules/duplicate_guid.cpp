#include <fmt/format.h>

#include "core/rules/rule.hpp"
#include "core/text/wording.hpp"

namespace aaslint::rules::duplicate_guid {
namespace {

constexpr std::string_view cure =
    "Close Unity, and delete one copy of each pair together with its .meta file. Whatever refers to the asset then "
    "finds the other.";

void check(const Analysis& analysis, Drafts& drafts) {
  Finding& finding = drafts.start(
      "Your edits may go to a copy that the avatar does not use: these assets share a GUID with an identical one.",
      cure);
  for (const auto* twins : {&analysis.avatar.twin_assets, &analysis.avatar.animator->twin_assets}) {
    for (const Sighting& twin : *twins) {
      finding.add({.subject = std::string(base_name(twin.where.path())),
                   .message = fmt::format(
                       "Your edits may go to a copy that the avatar does not use: {} and {} share the GUID {}.",
                       base_name(twin.where.path()), twin.detail, twin.name),
                   .detail = "same as " + twin.detail,
                   .where = twin.where});
    }
  }
}

}  // namespace

const Rule rule{
    .name = "duplicate-guid",
    .level = Level::warning,
    .summary = "Two identical assets share a GUID that the avatar uses.",
    .why =
        "This comes from copying an asset together with its .meta file outside Unity. Unity gives one of the two "
        "a new GUID, and the files do not say which. While they are identical the figures hold; once they differ,"
        " the finding becomes unreadable-file.",
    .cure = cure,
    .check = check,
};

}  // namespace aaslint::rules::duplicate_guid
