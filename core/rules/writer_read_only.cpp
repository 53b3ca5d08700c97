#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "core/rules/help.hpp"
#include "core/rules/rule.hpp"

namespace aaslint::rules::writer_read_only {
namespace {

constexpr std::string_view cure =
    "In {controller}, add a parameter with a new name. Pick it in each writer, and in the conditions and blend trees "
    "that should react to them. Or delete the writes.";

bool is_own_writer(const Use* write) {
  return write->actor == Actor::animator_driver || write->actor == Actor::component_driver ||
         write->actor == Actor::stream || write->actor == Actor::trigger;
}

void check(const Analysis& analysis, Drafts& drafts) {
  Finding& finding = drafts.start("These writes have no effect: the game or a clip sets the parameter.", cure);
  for (const Registered& item : analysis.registry.all()) {
    if (!item.read_only()) continue;
    std::vector<const Use*> writes;
    std::ranges::copy_if(analysis.usage.writes(item), std::back_inserter(writes), is_own_writer);
    if (writes.empty()) continue;
    const std::string all = writes.size() > 1 ? "written in " + places_of(writes) : "";
    finding.add(
        {.parameter = item.name(),
         .message = fmt::format("The {} cannot change {}: {}.", writes.front()->text(), item.name(),
                                clauses(item.is_core() ? "the game sets it" : "an animation clip sets it", all)),
         .detail = all.empty() ? writes.front()->text() : all,
         .where = writes.front()->where});
  }
}

}  // namespace

const Rule rule{
    .name = "writer-read-only",
    .level = Level::warning,
    .summary = "A driver, stream or trigger writes a parameter that cannot be written.",
    .why =
        "The game ignores writes to its own 22 core parameters, and to any parameter that a clip of the "
        "controller animates.",
    .cure = cure,
    .check = check,
};

}  // namespace aaslint::rules::writer_read_only
