#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/rules/help.hpp"
#include "core/rules/rule.hpp"

namespace aaslint::rules::overwritten_control {
namespace {

constexpr std::string_view cure =
    "Keep one of the two: delete the entry in the CVR Parameter Stream, or the control in {menu}.";

void check(const Analysis& analysis, Drafts& drafts) {
  Finding& finding = drafts.start(
      "These controls have no effect: a stream sets their parameters every frame.",
      either(analysis, cure, "The converter feeds this name from the game. Delete the control in {menu}."));
  for (const Registered& item : analysis.registry.all()) {
    if (!item.saveable()) continue;
    // An entry that works on the present value reads and writes at one place.
    std::set<std::pair<const File*, int>> reading;
    for (const Use* read : analysis.usage.reads(item)) {
      if (read->actor == Actor::stream) reading.emplace(read->where.file.get(), read->where.line);
    }
    const Usage::Uses writes = analysis.usage.writes(item);
    const auto stream = std::ranges::find_if(writes, [&](const Use* write) {
      return write->actor == Actor::stream && !reading.contains({write->where.file.get(), write->where.line});
    });
    if (stream == writes.end()) continue;
    finding.add({.parameter = item.name(),
                 .subject = item.control->title(),
                 .message = fmt::format("The \"{}\" control has no effect: the {} sets {} every frame.",
                                        item.control->title(), (*stream)->text(), item.name()),
                 .detail = (*stream)->text(),
                 .where = (*stream)->where});
  }
}

}  // namespace

const Rule rule{
    .name = "overwritten-control",
    .level = Level::warning,
    .summary = "A stream sets a control's parameter every frame.",
    .why =
        "A CVR Parameter Stream writes on every frame, so what the menu or a profile sets is gone at once. An entry "
        "that adds to or multiplies the present value is not reported.",
    .cure = cure,
    .check = check,
};

}  // namespace aaslint::rules::overwritten_control
