#include <fmt/format.h>

#include "core/rules/help.hpp"
#include "core/rules/rule.hpp"

namespace aaslint::rules::unused_parameter {
namespace {

constexpr std::string_view cure = "In the Parameters tab of {controller}, delete what you no longer need.";

void check(const Analysis& analysis, Drafts& drafts) {
  constexpr std::string_view heading = "These take bits and change nothing: the animator never reads them.";
  Finding& untouched = drafts.start(
      heading, either(analysis, cure, "{wearer}In {file}, untick Synced for the parameter, or delete it."));
  Finding& written = drafts.start(
      heading,
      either(
          analysis,
          "Keep any that an OSC program reads, as for haptics. For the others, delete the rows that write them in the "
          "drivers, streams and triggers, and then the parameter in {controller}.",
          "If only an OSC program reads it, as for haptics, untick Synced for it in {file}. If nothing does, delete it "
          "there, with the drivers and contacts that write it."));
  for (const Registered& item : analysis.registry.all()) {
    if (!item.wants_sync() || item.control != nullptr || !analysis.usage.reads(item).empty() ||
        !analysis.blind.allow(Claim::all_reads, item.name()))
      continue;
    const std::string writers = places_of(analysis.usage.writes(item));
    (writers.empty() ? untouched : written)
        .add({.parameter = item.name(),
              .subject = writers,
              .message =
                  fmt::format("{} takes bits and changes nothing: {}.", item.name(),
                              clauses("the animator never reads it", writers.empty() ? "" : "written in " + writers)),
              .bits = sync_cost(item.type()),
              .where = item.parameter->where});
  }
}

}  // namespace

const Rule rule{
    .name = "unused-parameter",
    .level = Level::note,
    .summary = "A parameter costs bits, and nothing reads it.",
    .why =
        "It is not in the menu, and no transition, blend tree, state or driver in use looks at it. Removed "
        "add-ons often leave these behind.",
    .cure = cure,
    .check = check,
};

}  // namespace aaslint::rules::unused_parameter
