#include <fmt/format.h>

#include "core/analysis/controls.hpp"
#include "core/rules/rule.hpp"

namespace aaslint::rules::dead_control {
namespace {

constexpr std::string_view cure =
    "{wearer}In {controller}, use the parameter in a layer's conditions or blend tree. Or delete the control in "
    "{menu}, and then its parameter. If only an OSC program or a mod reads it, list it under `external` in "
    ".aaslint.yaml.";

void check(const Analysis& analysis, Drafts& drafts) {
  Finding& finding = drafts.start("These controls change nothing: the animator never reads their parameters.", cure);
  for (const MenuEntry& control : analysis.avatar.menu) {
    if (!state_of(control, analysis).unread) continue;
    for (const Binding& binding : analysis.registry.bindings_of(control)) {
      // Missing and read-only names have rules of their own.
      if (binding.target == nullptr || binding.target->read_only()) continue;
      finding.add({.parameter = binding.name,
                   .subject = control.title(),
                   .message = fmt::format("The \"{}\" control changes nothing: the animator never reads {}.",
                                          control.title(), binding.name),
                   .where = control.where});
    }
  }
}

}  // namespace

const Rule rule{
    .name = "dead-control",
    .level = Level::warning,
    .summary = "Nothing reads any parameter of a menu control.",
    .why =
        "The parameter changes, but no transition, blend tree, state or driver in use looks at it. The rule is silent "
        "when something unread, such as an absent motion or a Lua script, might, and when the config lists the name as "
        "`external`.",
    .cure = cure,
    .check = check,
};

}  // namespace aaslint::rules::dead_control
