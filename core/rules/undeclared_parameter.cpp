#include <fmt/format.h>

#include <tsl/robin_set.h>

#include "core/rules/rule.hpp"

namespace aaslint::rules::undeclared_parameter {
namespace {

constexpr std::string_view cure =
    "Add the parameter in the Animator window's Parameters tab, or pick an existing one where it is used.";

void check(const Analysis& analysis, Drafts& drafts) {
  Finding& finding =
      drafts.start("Parts of the avatar never react: they use parameters that the animator does not declare.", cure);
  tsl::robin_set<std::string_view> reported;
  for (const Use* use : analysis.usage.undeclared()) {
    if (!reported.insert(use->parameter).second) continue;
    finding.add({.parameter = use->parameter,
                 .message = fmt::format("The {} {}: the animator has no parameter {}.", use->text(),
                                        use->writes ? "has no effect" : "never reacts", use->parameter),
                 .detail = use->text(),
                 .where = use->where});
  }
}

}  // namespace

const Rule rule{
    .name = "undeclared-parameter",
    .level = Level::warning,
    .summary = "The animator or a component uses a parameter that is not declared.",
    .why =
        "A condition, blend tree, state, driver, stream or trigger names a parameter that the controller lacks, "
        "often after a rename. A read never sees a change, and a write goes nowhere. States that no layer holds "
        "are not counted.",
    .cure = cure,
    .check = check,
};

}  // namespace aaslint::rules::undeclared_parameter
