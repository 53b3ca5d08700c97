#include <fmt/format.h>

#include <algorithm>

#include "core/rules/rule.hpp"

namespace aaslint::rules::writer_read_only {
namespace {

constexpr std::string_view cure = "Add a parameter with a new name in the Animator window, and write to that one.";

bool is_own_writer(const Use* write) {
  return write->actor == Actor::animator_driver || write->actor == Actor::component_driver ||
         write->actor == Actor::stream || write->actor == Actor::trigger;
}

void check(const Analysis& analysis, Drafts& drafts) {
  Finding& finding = drafts.start("These writes have no effect: the game or a clip sets the parameter.", cure);
  for (const Registered& item : analysis.registry.all()) {
    if (!item.read_only()) continue;
    const Usage::Uses writes = analysis.usage.writes(item);
    const auto write = std::ranges::find_if(writes, is_own_writer);
    if (write == writes.end()) continue;
    finding.add({.parameter = item.name(),
                 .message = fmt::format("The {} cannot change {}: {} sets it.", (*write)->text(), item.name(),
                                        item.is_core() ? "the game" : "an animation clip"),
                 .detail = (*write)->text(),
                 .where = (*write)->where});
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
