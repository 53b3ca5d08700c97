#include <fmt/format.h>

#include <algorithm>

#include "core/advice/change.hpp"
#include "core/advice/editing.hpp"
#include "core/rules/rule.hpp"
#include "core/text/name_map.hpp"
#include "core/text/wording.hpp"

namespace aaslint::rules::duplicate_parameter {
namespace {

// The Animator window goes by name, so deleting or renaming the copy there would also take the first one's conditions.
constexpr std::string_view cure =
    "Open {controller} in a text editor, and delete the later entry: its `- m_Name:` line and the indented lines "
    "below it. Deleting it in the Animator window would also remove the conditions on that name.";

/// The Base Controller of a generated one. Create Controller overlooks its # names and Triggers, and declares them
/// again.
const IdleController* copied_base(const Avatar& avatar) {
  const auto base = std::ranges::find(avatar.idle_controllers, false, &IdleController::generated);
  const bool is_copied =
      runs_generated(avatar) && base != avatar.idle_controllers.end() && base->file != avatar.animator->controller;
  return is_copied ? &*base : nullptr;
}

void check(const Analysis& analysis, Drafts& drafts) {
  const Registry& registry = analysis.registry;
  Finding& declared = drafts.start("These declarations have no effect: an earlier parameter has the same name.", cure);
  Finding& regenerated = drafts.start(declared.heading, "");
  NameSet<> in_base;
  if (const IdleController* base = copied_base(analysis.avatar)) {
    in_base.insert(base->names.begin(), base->names.end());
    regenerated.help = fmt::format(
        "Create Controller declares it once from {0} and once for the control. Open {0} in a text editor, and delete "
        "its entry there: the `- m_Name:` line and the indented lines below it. In {{menu}}, set the control's "
        "Generate Type to the type that it had, and click Create Controller.",
        base_name(base->file->shown));
  }
  for (const Registered& item : registry.all()) {
    if (item.status != Status::duplicate) continue;
    const bool comes_back = in_base.contains(item.name()) && registry.find(item.name())->control != nullptr;
    (comes_back ? regenerated : declared)
        .add({.parameter = item.name(),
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
