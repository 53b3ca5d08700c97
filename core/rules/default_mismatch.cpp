#include <fmt/format.h>

#include <cmath>

#include "core/advice/change.hpp"
#include "core/rules/rule.hpp"

namespace aaslint::rules::default_mismatch {
namespace {

constexpr std::string_view cure =
    "Make them the same: change the value in the Parameters tab of {controller}, or the control's Default in {menu}.";

void check(const Analysis& analysis, Drafts& drafts) {
  constexpr double tolerance = 0.001;  // Less than one step of a colour picker.
  Finding& finding = drafts.start("The avatar loads one way, and the Default profile sets another.", cure);
  for (const Binding& binding : analysis.registry.bindings()) {
    const Registered* target = binding.target;
    const auto& defaults = binding.control->defaults;
    if (target == nullptr || target->read_only() || target->type() == ParameterType::trigger || !defaults) continue;
    const double in_menu = convert(defaults->at(binding.slot), target->type());
    const double in_animator = target->parameter->default_value;
    if (!(std::abs(in_menu - in_animator) > tolerance)) continue;
    finding.add({.parameter = binding.name,
                 .subject = binding.control->title(),
                 .message = fmt::format("The avatar loads with {} at {}, but the Default profile sets it to {}.",
                                        binding.name, format_value(in_animator), format_value(in_menu)),
                 .detail = fmt::format("animator {}, menu {}", format_value(in_animator), format_value(in_menu)),
                 .where = binding.control->where,
                 .repair = binding.earlier_control == nullptr && target->parameter->where.file
                               ? repair_to_accept(fmt::format("Start {} at {}, as the menu does", binding.name,
                                                              format_value(in_menu)),
                                                  {change::SetDefault{binding.name, in_menu}})
                               : nullptr});
  }
}

}  // namespace

const Rule rule{
    .name = "default-mismatch",
    .level = Level::note,
    .summary = "The menu and the animator have different defaults.",
    .why =
        "An avatar loads with the animator's defaults. The menu's are written only when the player picks the "
        "Default profile.",
    .cure = cure,
    .fires =
        "parameters:\n"
        "  - {name: Hat, type: bool}\n"
        "settings:\n"
        "  - {machineName: Hat, type: Toggle, default: 1}\n",
    .passes =
        "parameters:\n"
        "  - {name: Hat, type: bool, default: 1}\n"
        "settings:\n"
        "  - {machineName: Hat, type: Toggle, default: 1}\n",
    .check = check,
};

}  // namespace aaslint::rules::default_mismatch
