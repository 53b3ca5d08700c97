#include <fmt/format.h>

#include <algorithm>

#include "core/rules/help.hpp"
#include "core/rules/rule.hpp"
#include "core/text/wording.hpp"

namespace aaslint::rules::menu_read_only {
namespace {

constexpr std::string_view cure =
    "In {controller}, add a parameter with a new name, and pick it in the conditions and blend trees that the control "
    "should drive. Then type that name in the control's Parameter field in {menu}.";

std::string why_read_only(const Analysis& analysis, const Registered& item) {
  if (item.is_core()) return "the game sets it";
  const Usage::Uses writes = analysis.usage.writes(item);
  const auto clip = std::ranges::find(writes, Actor::clip, &Use::actor);
  if (clip == writes.end()) return "an animation clip sets it";
  return fmt::format("an animation clip in {} sets it", base_name((*clip)->where.path()));
}

void check(const Analysis& analysis, Drafts& drafts) {
  Finding& finding = drafts.start(
      "These controls do nothing: the game ignores writes to their parameters.",
      either(analysis, cure,
             "Give the parameter a name of your own in the Parameters tab of {controller}, in the expression "
             "parameters and in {menu}. Change it in drivers and contacts too, but not in a clip that sets it."));
  for (const Binding& binding : analysis.registry.bindings()) {
    const Registered* target = binding.target;
    if (target == nullptr || !target->read_only()) continue;
    std::string why = "it is read-only";
    if (binding.earlier_control == nullptr) {
      const std::string readers = places_of(analysis.usage.reads(*target));
      why = clauses(why_read_only(analysis, *target), readers.empty() ? "" : "read in " + readers);
    }
    finding.add({.parameter = binding.name,
                 .subject = binding.control->title(),
                 .message = fmt::format("The \"{}\" control cannot change {}: {}.", binding.control->title(),
                                        binding.name, why),
                 .detail = why,
                 .where = binding.control->where});
  }
}

}  // namespace

const Rule rule{
    .name = "menu-read-only",
    .level = Level::error,
    .summary = "A menu control writes a parameter that cannot be written.",
    .why =
        "The game ignores writes to its own 22 core parameters, and to any parameter that a clip of the "
        "controller animates.",
    .cure = cure,
    .fires =
        "parameters:\n"
        "  - {name: Flying, type: bool}\n"
        "settings:\n"
        "  - {machineName: Flying, type: Toggle}\n",
    .passes =
        "parameters:\n"
        "  - {name: Wings, type: bool}\n"
        "settings:\n"
        "  - {machineName: Wings, type: Toggle}\n",
    .check = check,
};

}  // namespace aaslint::rules::menu_read_only
