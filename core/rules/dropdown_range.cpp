#include <fmt/format.h>

#include <algorithm>

#include "core/rules/rule.hpp"

namespace aaslint::rules::dropdown_range {
namespace {

constexpr std::string_view cure =
    "Select the transition in the Animator window and change its condition to a value that is sent, or add "
    "the option to the dropdown.";

bool is_gesture(const Registered& item) { return item.is_core() && item.name().starts_with("Gesture"); }

bool ever_holds(const Condition& condition, const Registered& item, Usage::Uses writes) {
  return condition.holds(item.parameter->default_value) ||
         std::ranges::any_of(writes, [&](const Use* write) { return condition.can_hold(write->values, item.type()); });
}

/// The tests run from 1 to n where the options run from 0 to n - 1.
bool counts_from_one(Usage::Uses reads, const Values& sent) {
  double lowest = sent.high + 2;
  double highest = -1;
  for (const Use* read : reads) {
    if (read->actor != Actor::condition || read->condition.comparison != Comparison::equals) continue;
    lowest = std::min(lowest, read->condition.threshold);
    highest = std::max(highest, read->condition.threshold);
  }
  return lowest >= 1 && highest == sent.high + 1;
}

void find_waits_in_vain(const Analysis& analysis, const Registered& item, Finding& finding) {
  const Values sent = values_of(*item.control);
  const Usage::Uses reads = analysis.usage.reads(item);
  std::optional<bool> shifted;
  for (const Use* read : reads) {
    if (read->actor != Actor::condition || !read->condition.fits(item.type()) ||
        ever_holds(read->condition, item, analysis.usage.writes(item)))
      continue;
    if (!shifted) shifted = item.control->type == MenuType::dropdown && counts_from_one(reads, sent);
    const std::string_view hint = *shifted ? "; the conditions look shifted by one, as options count from 0" : "";
    finding.add({.parameter = item.name(),
                 .subject = item.control->title(),
                 .message = fmt::format("A transition never fires: the {} waits for {} {}, but \"{}\" sends {}{}.",
                                        read->text(), item.name(), read->condition.text(), item.control->title(),
                                        sent.text(), hint),
                 .detail = fmt::format("waits for {}, gets {}{}", read->condition.text(), sent.text(), hint),
                 .where = read->where});
  }
}

void find_impossible_gestures(const Analysis& analysis, const Registered& item, Finding& finding) {
  for (const Use* read : analysis.usage.reads(item)) {
    const Condition& condition = read->condition;
    if (read->actor != Actor::condition || condition.comparison != Comparison::equals ||
        (condition.threshold >= -1 && condition.threshold <= 6))
      continue;
    finding.add(
        {.parameter = item.name(),
         .message = fmt::format("A transition never fires: the {} waits for {} {}, but gestures run from -1 to 6.",
                                read->text(), item.name(), condition.text()),
         .detail = fmt::format("{}, {}", condition.text(), read->text()),
         .where = read->where});
  }
}

void check(const Analysis& analysis, Drafts& drafts) {
  Finding values{"These transitions never fire: they wait for a value that nothing sends.", std::string(cure)};
  Finding gestures{
      "These transitions never fire: gestures run from -1 to 6.",
      "Change the condition in the Animator window. VRChat's gestures 0 to 7 are 0, 1, -1, 4, 5, 6, 3 and 2 here."};
  Finding single{"These dropdowns can never change: they have fewer than two options.",
                 "Add an option in Advanced Settings, or delete the dropdown."};
  for (const Registered& item : analysis.registry.all()) {
    if (is_gesture(item)) find_impossible_gestures(analysis, item, gestures);
    if (item.saveable() && values_of(*item.control).whole && analysis.blind.allow(Claim::all_writes, item.name()))
      find_waits_in_vain(analysis, item, values);
  }
  for (const MenuEntry& control : analysis.avatar.menu) {
    if (control.type != MenuType::dropdown || !control.options || control.options->size() > 1) continue;
    single.add({.parameter = control.machine_name,
                .subject = control.title(),
                .message = fmt::format("The \"{}\" dropdown can never change: it has {}.", control.title(),
                                       control.options->empty() ? "no options" : "only one option"),
                .where = control.where});
  }
  for (Finding* finding : {&values, &gestures, &single}) drafts.add(std::move(*finding));
}

}  // namespace

const Rule rule{
    .name = "dropdown-range",
    .level = Level::warning,
    .summary = "A transition waits for a value that never comes.",
    .why =
        "A dropdown sends the place of its option, counted from 0, and a toggle sends 0 or 1. Gestures run from "
        "-1 to 6. Controllers made for other games often count from 1 or use other numbers. A dropdown with one "
        "option can never change.",
    .cure = cure,
    .fires =
        "parameters:\n"
        "  - {name: Coat, type: int}\n"
        "settings:\n"
        "  - {machineName: Coat, type: Dropdown, options: [Red]}\n",
    .passes =
        "parameters:\n"
        "  - {name: Coat, type: int}\n"
        "settings:\n"
        "  - {machineName: Coat, type: Dropdown, options: [Red, Blue]}\n",
    .check = check,
};

}  // namespace aaslint::rules::dropdown_range
