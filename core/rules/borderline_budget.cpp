#include <fmt/format.h>

#include "core/rules/rule.hpp"

namespace aaslint::rules::borderline_budget {
namespace {

constexpr std::string_view cure = "Free a few more bits. For steps that leave room for both: `aaslint plan {path}`";

void check(const Analysis& analysis, Drafts& drafts) {
  Finding& finding = drafts.start(
      "Other players may not see these change: they fit only if Swimming and AFK are free, which is not certain.",
      cure);
  Budget at_worst;
  for (const Registered& item : analysis.registry.all()) {
    if (item.status != Status::synced && item.status != Status::engine_local) continue;
    if (at_worst.admit(item.type()) || item.status == Status::engine_local) continue;
    finding.add(
        {.parameter = item.name(),
         .message = fmt::format(
             "Other players may not see {} change: it fits only if Swimming and AFK are free, which is not certain.",
             item.name()),
         .where = item.parameter->where});
  }
}

}  // namespace

const Rule rule{
    .name = "borderline-budget",
    .level = Level::warning,
    .summary = "The avatar fits only if Swimming and AFK are free.",
    .why =
        "Sources disagree on whether these two cost bits. aaslint counts them as free, and warns when counting "
        "them would demote something more.",
    .cure = cure,
    .check = check,
};

}  // namespace aaslint::rules::borderline_budget
