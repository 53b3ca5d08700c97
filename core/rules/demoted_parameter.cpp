#include <fmt/format.h>

#include "core/advice/editing.hpp"
#include "core/rules/help.hpp"
#include "core/rules/rule.hpp"
#include "core/text/wording.hpp"

namespace aaslint::rules::demoted_parameter {
namespace {

Occurrence demotion(const Registered& item, bool certain) {
  const std::string_view will = certain ? "will" : "may";
  return {
      .parameter = item.name(),
      .subject = item.control != nullptr ? item.control->title() : "",
      .message = item.control != nullptr
                     ? fmt::format(
                           "Other players {} not see \"{}\" change: the 3200 bits were used up before {} had its turn.",
                           will, item.control->title(), item.name())
                     : fmt::format("Other players {} not see {} change: the 3200 bits were used up before its turn.",
                                   will, item.name()),
      .bits = sync_cost(item.type()),
      .where = item.parameter->where};
}

std::string how_to_free_bits(const Analysis& analysis) {
  if (is_converted(analysis.avatar))
    return ": untick Synced for what only you need to see, or leave out an add-on. For ranked steps, and what `fix` "
           "would reach once the conversion is saved: `aaslint plan {path}`";
  return fmt::format(
      ": make on/off Floats and Ints into Bools, or start a name with # if only you need it. {}",
      is_fixable(analysis)
          ? "`aaslint plan {path}` ranks the steps, and `aaslint fix {path}` takes those that are proven safe."
          : "For ranked steps: `aaslint plan {path}`");
}

std::string_view way_out(const Analysis& analysis) {
  if (analysis.range()[0] < analysis.registry.budget().requested) return "the tools make fewer Floats than is likely";
  if (analysis.blind.has(BlindSpot::Kind::unsure_order)) return "the tools put others last in their place";
  return "clips that could not be read animate some Floats";
}

void check(const Analysis& analysis, Drafts& drafts) {
  const Budget& budget = analysis.registry.budget();
  if (budget.demoted == 0) return;
  const std::string help =
      fmt::format("Free {}{}", counted(budget.requested - bit_limit, "bit"), how_to_free_bits(analysis));
  Finding certain{"These work for you only. The budget was full before their turn.", help};
  Finding doubtful{
      fmt::format("These may work for you only. The budget was full before their turn, unless {}.", way_out(analysis)),
      help};

  // An unread clip can make any float free, and nothing else.
  const bool clips_unread = !analysis.exact();
  const bool any_may_escape =
      analysis.blind.has(BlindSpot::Kind::unsure_order) || analysis.range()[0] < budget.requested;
  (any_may_escape ? doubtful : certain).occurrences.reserve(budget.demoted);
  Budget at_best;
  for (const Registered& item : analysis.registry.all()) {
    if (!item.wants_sync()) continue;
    const bool may_escape =
        any_may_escape || (clips_unread && (item.type() == ParameterType::floating || at_best.admit(item.type())));
    if (item.status == Status::demoted) (may_escape ? doubtful : certain).add(demotion(item, !may_escape));
  }
  drafts.add(std::move(certain));
  drafts.add(std::move(doubtful));
}

}  // namespace

const Rule rule{
    .name = "demoted-parameter",
    .level = Level::error,
    .summary = "A parameter is past the 3200 bits that the game syncs.",
    .why =
        "The game goes through the parameters in the order of the Animator window. A Float or an Int costs 32 "
        "bits and a Bool costs 1. Once 3200 bits are in use, each later parameter works for the wearer alone, and"
        " the game does not say so.",
    .cure =
        "Make on/off Floats and Ints into Bools, delete what nothing uses, or start a name with # if only you need it. "
        "`aaslint plan {path}` ranks these steps, and `aaslint fix {path}` takes those that are proven safe.",
    .check = check,
};

}  // namespace aaslint::rules::demoted_parameter
