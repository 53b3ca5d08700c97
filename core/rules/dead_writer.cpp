#include <fmt/format.h>

#include "core/rules/rule.hpp"

namespace aaslint::rules::dead_writer {
namespace {

constexpr std::string_view cure =
    "In {avatar}, select the object. In its CVR Animator Driver, set the slot's parameter to -none-, and then pick the "
    "parameter again, which stores its type.";

void check(const Analysis& analysis, Drafts& drafts) {
  Finding& finding = drafts.start("These are never written: the slot that names them has no type stored.", cure);
  for (const Use& slot : analysis.avatar.idle_writes) {
    if (slot.parameter.empty()) continue;
    finding.add(
        {.parameter = slot.parameter,
         .message = fmt::format("The {} never changes {}: its slot has no type stored.", slot.text(), slot.parameter),
         .detail = slot.text(),
         .where = slot.where});
  }
}

}  // namespace

const Rule rule{
    .name = "dead-writer",
    .level = Level::warning,
    .summary = "A component's slot names a parameter, and writes nothing.",
    .why =
        "Each slot of a CVR Animator Driver stores its parameter's type, which picks how it is written. A fault in the "
        "CCK can leave -1 there. The inspector still shows the name, but the slot does nothing.",
    .cure = cure,
    .check = check,
};

}  // namespace aaslint::rules::dead_writer
