#include <fmt/format.h>

#include "core/advice/change.hpp"
#include "core/rules/rule.hpp"
#include "core/text/wording.hpp"

namespace aaslint::rules::duplicate_parameter {
namespace {

// The Animator window goes by name, so deleting or renaming the copy there would also take the first one's conditions.
constexpr std::string_view cure =
    "Open {controller} in a text editor, and delete the later entry: its `- m_Name:` line and the indented lines "
    "below it. Deleting it in the Animator window would also remove the conditions on that name.";

void check(const Analysis& analysis, Drafts& drafts) {
  const Registry& registry = analysis.registry;
  Finding& declared = drafts.start("These declarations have no effect: an earlier parameter has the same name.", cure);
  for (const Registered& item : registry.all()) {
    if (item.status != Status::duplicate) continue;
    declared.add({.parameter = item.name(),
                  .message = fmt::format("The second declaration of {} has no effect: the first one, {}, stands.",
                                         item.name(), a_type(registry.find(item.name())->type())),
                  .where = item.parameter->where,
                  .repair = sure_repair("Remove the second declaration of " + item.name(),
                                        {change::RemoveDeclaration{registry.index_of(item)}})});
  }
  Finding& written = drafts.start(
      "These controls overwrite an earlier one: both write the same parameter.",
      "In {menu}, delete one of the two. Or type a new name in its Parameter field, and add a parameter of that name "
      "and a layer that uses it to {controller}.");
  for (const Binding& binding : registry.bindings()) {
    if (binding.earlier_control == nullptr) continue;
    const std::string earlier = in_quotes(binding.earlier_control->title());
    written.add({.parameter = binding.name,
                 .subject = binding.control->title(),
                 .message = fmt::format("The controls {} and \"{}\" overwrite each other: both write {}.", earlier,
                                        binding.control->title(), binding.name),
                 .detail = "also written by " + earlier,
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
    .cure = cure,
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
