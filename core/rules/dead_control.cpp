#include <fmt/format.h>

#include <algorithm>

#include "core/rules/rule.hpp"

namespace aaslint::rules::dead_control {
namespace {

constexpr std::string_view cure =
    "Use the parameter in a layer of the Animator window (Create Controller in Advanced Settings can build "
    "one), or delete the control and its parameter.";

void check(const Analysis& analysis, Drafts& drafts) {
  Finding& finding = drafts.start("These controls change nothing: the animator never reads their parameters.", cure);
  for (const MenuEntry& control : analysis.avatar.menu) {
    const auto bindings = analysis.registry.bindings_of(control);
    // Missing and read-only names have rules of their own.
    const auto writable = [](const Binding& binding) {
      return binding.target != nullptr && !binding.target->read_only();
    };
    const auto is_read = [&](const Binding& binding) {
      return !analysis.blind.allow(Claim::all_reads, binding.name) ||
             (binding.target != nullptr && !analysis.usage.reads(*binding.target).empty());
    };
    if (std::ranges::any_of(bindings, is_read)) continue;
    for (const Binding& binding : bindings) {
      if (!writable(binding)) continue;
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
        "The parameter changes, but no transition, blend tree, state or driver in use looks at it. The rule is "
        "silent when something unread, such as an absent motion or a Lua script, might.",
    .cure = cure,
    .check = check,
};

}  // namespace aaslint::rules::dead_control
