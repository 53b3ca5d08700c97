#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "core/rules/help.hpp"
#include "core/rules/rule.hpp"
#include "core/text/wording.hpp"

namespace aaslint::rules::dropdown_range {
namespace {

constexpr std::string_view cure =
    "In {controller}, select the transition and change its condition to a value that is sent; options count from 0. "
    "Or add options to the dropdown in {menu}.";

constexpr std::string_view cure_at_source =
    "In {menu}, add a control that sends the value. Or, in {controller}, select the transition and change its "
    "condition to a value that is sent.";

/// All the values that a parameter ever has, as ranges that do not overlap, so that each condition is quick to try.
class Reached {
 public:
  Reached(const Registered& item, Usage::Uses writes) : type_(item.type()) {
    ranges_.reserve(writes.size() + 1);
    ranges_.push_back(Values::exactly(item.parameter->default_value));
    for (const Use* write : writes) ranges_.push_back(write->values);
    for (Values& values : ranges_)
      values = values.low <= values.high ? Values{convert(values.low, type_), convert(values.high, type_)} : Values{};
    std::ranges::sort(ranges_, {}, &Values::low);
    std::size_t last = 0;
    for (const Values& values : ranges_) {
      if (ranges_[last].high < values.low) ranges_[++last] = values;
      ranges_[last].high = std::max(ranges_[last].high, values.high);
    }
    ranges_.resize(last + 1);
  }

  [[nodiscard]] bool meets(const Condition& condition) const {
    if (condition.holds(ranges_.front().low) || condition.holds(ranges_.back().high)) return true;
    const auto around = std::ranges::lower_bound(ranges_, condition.threshold, {}, &Values::high);
    return around != ranges_.end() && condition.can_hold(*around, type_);
  }

 private:
  ParameterType type_;
  std::vector<Values> ranges_;
};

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
  if (reads.empty()) return;
  const Reached reached(item, analysis.usage.writes(item));
  const bool shifted = item.control->type == MenuType::dropdown && counts_from_one(reads, sent);
  const std::string_view hint = shifted ? "; the conditions look shifted by one, so lower each of them" : "";
  for (const Use* read : reads) {
    if (read->actor != Actor::condition || !read->condition.fits(item.type()) || reached.meets(read->condition))
      continue;
    finding.add({.parameter = item.name(),
                 .subject = item.control->title(),
                 .message = fmt::format("A transition never fires: the {} waits for {} {}, but {} sends {}{}.",
                                        read->text(), item.name(), read->condition.text(),
                                        in_quotes(item.control->title()), sent.text(), hint),
                 .detail = fmt::format("{} waits for {}, gets {}{}", read->place->text(), read->condition.text(),
                                       sent.text(), hint),
                 .where = read->where});
  }
}

void check(const Analysis& analysis, Drafts& drafts) {
  constexpr std::string_view heading = "These transitions never fire: they wait for a value that nothing sends.";
  Finding& dropdowns = drafts.start(heading, either(analysis, cure, cure_at_source));
  Finding& toggles = drafts.start(
      heading, either(analysis,
                      "A toggle sends only 0 or 1. In {menu}, make it a Dropdown, with options counted from 0 up to "
                      "the highest value. Or, in {controller}, select the transition and make its condition pass at 1.",
                      cure_at_source));
  Finding& single = drafts.start("These dropdowns can never change: they have fewer than two options.",
                                 "In {menu}, add an option to the dropdown.");
  for (const Registered& item : analysis.registry.all()) {
    if (item.saveable() && values_of(*item.control).whole && analysis.blind.allow(Claim::all_writes, item.name()))
      find_waits_in_vain(analysis, item, item.control->type == MenuType::toggle ? toggles : dropdowns);
  }
  for (const MenuEntry& control : analysis.avatar.menu) {
    if (control.type != MenuType::dropdown || !control.options || control.options->size() > 1) continue;
    single.add({.parameter = control.machine_name,
                .subject = control.title(),
                .message = fmt::format("The \"{}\" dropdown can never change: it has {}.", control.title(),
                                       control.options->empty() ? "no options" : "only one option"),
                .where = control.where});
  }
}

}  // namespace

const Rule rule{
    .name = "dropdown-range",
    .level = Level::warning,
    .summary = "A transition waits for a value that never comes.",
    .why =
        "A dropdown sends the place of its option, counted from 0, and a toggle sends 0 or 1. Controllers made for "
        "other games often count from 1 or use other numbers. A dropdown with one option can never change.",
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
