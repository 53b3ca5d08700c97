#include <fmt/format.h>

#include "core/rules/rule.hpp"

namespace aaslint::rules::empty_name {
namespace {

void check(const Analysis& analysis, Drafts& drafts) {
  Finding& parameters = drafts.start("Parameters without a name can never be set.",
                                     "Name it or delete it in the Animator window's Parameters tab.");
  for (const Registered& item : analysis.registry.all()) {
    if (item.status != Status::invalid) continue;
    const std::size_t number = analysis.registry.index_of(item) + 1;
    parameters.add({.message = fmt::format("Parameter number {} can never be set: it has no name.", number),
                    .detail = fmt::format("parameter number {}", number),
                    .where = item.parameter->where});
  }
  Finding& controls = drafts.start("Controls without a machine name do nothing.",
                                   "Name it or delete it in the CVR Avatar's Advanced Settings.");
  std::size_t number = 0;
  for (const MenuEntry& entry : analysis.avatar.menu) {
    ++number;
    if (!entry.machine_name.empty()) continue;
    controls.add({.subject = entry.label,
                  .message = fmt::format("Menu control number {}{} does nothing: it has no machine name.", number,
                                         entry.label.empty() ? "" : fmt::format(" (\"{}\")", entry.label)),
                  .detail = fmt::format("control number {}", number),
                  .where = entry.where});
  }
}

}  // namespace

const Rule rule{
    .name = "empty-name",
    .level = Level::error,
    .summary = "A parameter or a menu control has no name.",
    .why =
        "Nothing can address a parameter without a name, and a control without a machine name writes nothing. "
        "Some creators report that an empty name stops the avatar from loading.",
    .cure = "Name it or delete it: a parameter in the Animator window, a control in Advanced Settings.",
    .fires =
        "parameters:\n"
        "  - {name: \"\", type: bool}\n",
    .passes =
        "parameters:\n"
        "  - {name: Hat, type: bool}\n",
    .check = check,
};

}  // namespace aaslint::rules::empty_name
