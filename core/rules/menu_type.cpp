#include "core/rules/menu_type.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/advice/change.hpp"
#include "core/rules/help.hpp"
#include "core/rules/rule.hpp"

namespace aaslint::rules::menu_type {
namespace {

constexpr std::string_view cure =
    "In {controller}, replace the parameter with one of the type that the control needs. {retype}";

/// A Trigger resets itself, and a Float has no Equals, so neither would play as before.
bool readers_can_follow(const Analysis& analysis, const Registered& item) {
  const auto can_follow = [&](const Use* read) {
    if (read->actor == Actor::state_mirror) return false;
    return read->actor != Actor::condition ||
           (read->condition.fits(item.type()) &&
            (item.type() == ParameterType::boolean || read->condition.fits(ParameterType::floating)));
  };
  return item.type() != ParameterType::trigger && item.parameter->where.file &&
         analysis.blind.allow(Claim::all_reads, item.name()) &&
         std::ranges::all_of(analysis.usage.reads(item), can_follow);
}

void check(const Analysis& analysis, Drafts& drafts) {
  Finding& finding = drafts.start("These controls lose values: the parameter's type cannot hold what they send.", cure);
  int free_bits = analysis.registry.budget().free();
  for (const Binding& binding : analysis.registry.bindings()) {
    const Registered* target = binding.target;
    const MenuEntry& control = *binding.control;
    if (target == nullptr || target->read_only() || holds_all(target->type(), control)) continue;
    const ParameterType needed = control.type == MenuType::dropdown ? ParameterType::integer : ParameterType::floating;
    const bool first = binding.earlier_control == nullptr;
    const std::string detail = clauses(fmt::format("is {} and needs to be {}", a_type(target->type()), a_type(needed)),
                                       first ? used_in(analysis, *target) : "");
    Occurrence occurrence{.parameter = binding.name,
                          .subject = control.title(),
                          .message = fmt::format("The \"{}\" control loses values: it sends {}, but {} {}.",
                                                 control.title(), values_of(control).text(), binding.name, detail),
                          .detail = detail,
                          .where = target->parameter->where};
    const int extra_bits = target->wants_sync() ? sync_cost(needed) - sync_cost(target->type()) : 0;
    if (first && extra_bits <= free_bits && readers_can_follow(analysis, *target)) {
      free_bits -= extra_bits;
      occurrence.repair = repair_to_accept(fmt::format("Make {} {}", binding.name, a_type(needed)),
                                           {change::Retype{binding.name, needed}});
    }
    finding.add(std::move(occurrence));
  }
}

}  // namespace

bool holds_all(ParameterType type, const MenuEntry& control) {
  if (type == ParameterType::floating) return true;
  const Values sent = values_of(control);
  // A description that leaves out the options gives no grounds.
  if (control.type == MenuType::dropdown && !control.options) return true;
  return type == ParameterType::integer ? sent.whole : sent.only_zero_or_one();
}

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
