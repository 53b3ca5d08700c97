#include "core/rules/rule.hpp"

namespace aaslint::rules::unused_parameter {
namespace {

constexpr std::string_view cure = "In the Animator window's Parameters tab, delete what you no longer need.";

void check(const Analysis& analysis, Drafts& drafts) {
  Finding& finding = drafts.start("These take bits and change nothing: the animator never reads them.", cure);
  for (const Registered& item : analysis.registry.all()) {
    if (!item.wants_sync() || item.control != nullptr || !analysis.usage.reads(item).empty() ||
        !analysis.blind.allow(Claim::all_reads, item.name()))
      continue;
    finding.add({.parameter = item.name(),
                 .message = item.name() + " takes bits and changes nothing: the animator never reads it.",
                 .bits = sync_cost(item.type()),
                 .where = item.parameter->where});
  }
}

}  // namespace

const Rule rule{
    .name = "unused-parameter",
    .level = Level::note,
    .summary = "A parameter costs bits, and nothing reads it.",
    .why =
        "It is not in the menu, and no transition, blend tree, state or driver in use looks at it. Removed "
        "add-ons often leave these behind.",
    .cure = cure,
    .check = check,
};

}  // namespace aaslint::rules::unused_parameter
