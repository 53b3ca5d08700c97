#include <fmt/format.h>

#include "core/rules/rule.hpp"

namespace aaslint::rules {
namespace {

constexpr std::string_view menu_type_cure =
    "Replace the parameter in the Animator window with one of the same name and the type that the control "
    "needs.";

bool holds_all(ParameterType type, const MenuEntry& control) {
  if (type == ParameterType::floating) return true;
  const Values sent = values_of(control);
  // A description that leaves out the options gives no grounds.
  if (control.type == MenuType::dropdown && !control.options) return true;
  return type == ParameterType::integer ? sent.whole : sent.only_zero_or_one();
}

void check_menu_type(const Analysis& analysis, Findings& findings) {
  Finding& finding =
      start(findings, "These controls lose values: the parameter's type cannot hold what they send.", menu_type_cure);
  for (const Binding& binding : analysis.registry.bindings()) {
    const Registered* target = binding.target;
    const MenuEntry& control = *binding.control;
    if (target == nullptr || target->read_only() || holds_all(target->type(), control)) continue;
    const std::string detail = fmt::format("is {} and needs to be {}", a_type(target->type()),
                                           control.type == MenuType::dropdown ? "an Int" : "a Float");
    finding.add({.parameter = binding.name,
                 .subject = control.title(),
                 .message = fmt::format("The \"{}\" control loses values: it sends {}, but {} {}.", control.title(),
                                        values_of(control).text(), binding.name, detail),
                 .detail = detail,
                 .where = target->parameter->where});
  }
}

}  // namespace

extern const Rule menu_type{
    .name = "menu-type",
    .level = Level::warning,
    .summary = "A parameter's type cannot hold what its control sends.",
    .why =
        "A write is converted to the type in the animator: an Int rounds it, and a Bool keeps only whether it is "
        "above 0.5. A toggle fits any type, a dropdown with more than two options needs an Int or a Float, and "
        "every other control needs Floats.",
    .cure = menu_type_cure,
    .fires =
        "parameters:\n"
        "  - {name: Glow, type: bool}\n"
        "settings:\n"
        "  - {machineName: Glow, type: Slider}\n",
    .passes =
        "parameters:\n"
        "  - {name: Glow, type: float}\n"
        "settings:\n"
        "  - {machineName: Glow, type: Slider}\n",
    .check = check_menu_type,
};

}  // namespace aaslint::rules
