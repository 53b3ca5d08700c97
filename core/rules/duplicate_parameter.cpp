#include <fmt/format.h>

#include "core/rules/rule.hpp"

namespace aaslint::rules::duplicate_parameter {
namespace {

void check(const Analysis& analysis, Drafts& drafts) {
  const Registry& registry = analysis.registry;
  Finding& declared = drafts.start("These declarations have no effect: an earlier parameter has the same name.",
                                   "Delete or rename the later one in the Animator window's Parameters tab.");
  for (const Registered& item : registry.all()) {
    if (item.status != Status::duplicate) continue;
    declared.add({.parameter = item.name(),
                  .message = fmt::format("The second declaration of {} has no effect: the first one, {}, stands.",
                                         item.name(), a_type(registry.find(item.name())->type())),
                  .where = item.parameter->where});
  }
  Finding& written = drafts.start("These controls overwrite an earlier one: both write the same parameter.",
                                  "In Advanced Settings, delete one of the two, or give it a parameter of its own.");
  for (const Binding& binding : registry.bindings()) {
    if (binding.earlier_control == nullptr) continue;
    written.add({.parameter = binding.name,
                 .subject = binding.control->title(),
                 .message = fmt::format(R"(The controls "{}" and "{}" overwrite each other: both write {}.)",
                                        binding.earlier_control->title(), binding.control->title(), binding.name),
                 .detail = fmt::format("also written by \"{}\"", binding.earlier_control->title()),
                 .where = binding.control->where});
  }
}

}  // namespace

const Rule rule{
    .name = "duplicate-parameter",
    .level = Level::warning,
    .summary = "A name is declared twice, or two menu controls write one name.",
    .why =
        "The first declaration stands, so the type and default of a later one have no effect. Two controls on one"
        " parameter overwrite each other.",
    .cure = "Delete or rename the later one.",
    .fires =
        "parameters:\n"
        "  - {name: Hat, type: bool}\n"
        "  - {name: Hat, type: float}\n",
    .passes =
        "parameters:\n"
        "  - {name: Hat, type: bool}\n",
    .check = check,
};

}  // namespace aaslint::rules::duplicate_parameter
