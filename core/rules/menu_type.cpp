#include <fmt/format.h>

#include "core/rules/rule.hpp"

namespace aaslint::rules::menu_type {
namespace {

constexpr std::string_view cure =
    "Replace the parameter in the Animator window with one of the same name and the type that the control "
    "needs.";

bool holds_all(ParameterType type, const MenuEntry& control) {
  if (type == ParameterType::floating) return true;
  const Values sent = values_of(control);
  // A description that leaves out the options gives no grounds.
  if (control.type == MenuType::dropdown && !control.options) return true;
  return type == ParameterType::integer ? sent.whole : sent.only_zero_or_one();
}

void check(const Analysis& analysis, Drafts& drafts) {
  Finding& finding = drafts.start("These controls lose values: the parameter's type cannot hold what they send.", cure);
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

const Rule rule{
    .name = "menu-type",
    .level = Level::warning,
    .summary = "A parameter's type cannot hold what its control sends.",
    .why =
        "A write is converted to the type in the animator: an Int rounds it, and a Bool keeps only whether it is "
        "above 0.5. A toggle fits any type, a dropdown with more than two options needs an Int or a Float, and "
        "every other control needs Floats.",
    .cure = cure,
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
    .check = check,
};

}  // namespace aaslint::rules::menu_type
