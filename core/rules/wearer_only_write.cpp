#include <fmt/format.h>

#include <algorithm>

#include "core/rules/help.hpp"
#include "core/rules/rule.hpp"

namespace aaslint::rules::wearer_only_write {
namespace {

constexpr std::string_view cure =
    "If others should see the effect, untick Local Only on the driver. For a stream or trigger, take the # off the "
    "name in {controller}, which costs bits. {rename}";

bool writes_for_wearer_alone(const Use* write) {
  return write->wearer_only && write->actor != Actor::menu && write->actor != Actor::external;
}

void check(const Analysis& analysis, Drafts& drafts) {
  Finding& finding = drafts.start(
      "Other players will not see these change: only the wearer's client writes them, and # names are not sent.",
      either(analysis, cure,
             "If others should see the effect, untick Local Only on the driver or the contact, or tick Synced for the "
             "name in the expression parameters, which costs bits."));
  for (const Registered& item : analysis.registry.all()) {
    const Usage::Uses writes = analysis.usage.writes(item);
    if (item.status != Status::local || writes.empty() || !std::ranges::all_of(writes, writes_for_wearer_alone))
      continue;
    if (std::ranges::all_of(analysis.usage.reads(item), &Use::wearer_only)) continue;
    finding.add(
        {.parameter = item.name(),
         .message = fmt::format(
             "Other players will not see {} change: the {} runs for the wearer alone, and # names are not sent.",
             item.name(), writes[0]->text()),
         .detail = writes[0]->text(),
         .where = writes[0]->where});
  }
}

}  // namespace

const Rule rule{
    .name = "wearer-only-write",
    .level = Level::note,
    .summary = "A # parameter changes for the wearer alone, but the animator reads it for everyone.",
    .why =
        "Streams, triggers and Local Only drivers run on the wearer's client, and a # name is never sent. Other "
        "players keep seeing the default. That is often the intent.",
    .cure = cure,
    .check = check,
};

}  // namespace aaslint::rules::wearer_only_write
