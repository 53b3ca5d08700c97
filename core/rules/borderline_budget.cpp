#include <fmt/format.h>

#include "core/rules/rule.hpp"

namespace aaslint::rules {
namespace {

constexpr std::string_view borderline_budget_cure =
    "Free a few more bits, or delete Swimming and AFK in the Animator window if no layer needs them.";

void check_borderline_budget(const Analysis& analysis, Findings& findings) {
  Finding& finding =
      start(findings,
            "Other players may not see these change: they fit only if Swimming and AFK are free, which is not certain.",
            borderline_budget_cure);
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

extern const Rule borderline_budget{
    .name = "borderline-budget",
    .level = Level::warning,
    .summary = "The avatar fits only if Swimming and AFK are free.",
    .why =
        "Sources disagree on whether these two cost bits. aaslint counts them as free, and warns when counting "
        "them would demote something more.",
    .cure = borderline_budget_cure,
    .check = check_borderline_budget,
};

}  // namespace aaslint::rules
