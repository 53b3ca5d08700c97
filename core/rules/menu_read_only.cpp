#include <fmt/format.h>

#include "core/rules/rule.hpp"

namespace aaslint::rules::menu_read_only {
namespace {

constexpr std::string_view cure =
    "Add a parameter with a new name in the Animator window, and give the control that name in Advanced "
    "Settings.";

void check(const Analysis& analysis, Drafts& drafts) {
  Finding& finding = drafts.start("These controls do nothing: the game ignores writes to their parameters.", cure);
  for (const Binding& binding : analysis.registry.bindings()) {
    if (binding.target == nullptr || !binding.target->read_only()) continue;
    const std::string_view why = binding.target->is_core() ? "the game sets it" : "an animation clip sets it";
    finding.add({.parameter = binding.name,
                 .subject = binding.control->title(),
                 .message = fmt::format("The \"{}\" control cannot change {}: {}.", binding.control->title(),
                                        binding.name, why),
                 .detail = std::string(why),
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
