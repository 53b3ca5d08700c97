#include <fmt/format.h>

#include "core/advice/change.hpp"
#include "core/rules/rule.hpp"
#include "core/text/wording.hpp"

namespace aaslint::rules::empty_name {
namespace {

constexpr std::string_view cure = "Delete the nameless row in the Parameters tab of {controller}.";

std::string position_after(const std::string* named) {
  return named == nullptr ? "at the top of the list" : "after " + in_quotes(*named);
}

void check(const Analysis& analysis, Drafts& drafts) {
  Finding& parameters = drafts.start("Parameters without a name can never be set.", cure);
  const std::string* previous = nullptr;
  for (const Registered& item : analysis.registry.all()) {
    if (item.status != Status::invalid) {
      previous = &item.name();
      continue;
    }
    const std::string position = position_after(previous);
    parameters.add({.message = fmt::format("The parameter {} can never be set: it has no name.", position),
                    .detail = position,
                    .where = item.parameter->where,
                    .repair = sure_repair("Remove the nameless parameter " + position,
                                          {change::RemoveDeclaration{analysis.registry.index_of(item)}})});
  }
  Finding& controls = drafts.start(
      "These controls do nothing: their Parameter field is empty.",
      "In {menu}, delete the control, or fill in its Parameter field with a name that a layer uses. In CCK 3.7 that "
      "field follows Name; in CCK 4, click the link icon beside Name to type in it.");
  previous = nullptr;
  for (const MenuEntry& entry : analysis.avatar.menu) {
    if (entry.machine_name.empty()) {
      const std::string position = position_after(previous);
      controls.add({.subject = entry.label,
                    .message = fmt::format("The {} control {} does nothing: its Parameter field is empty.",
                                           entry.label.empty() ? "nameless" : in_quotes(entry.label), position),
                    .detail = position,
                    .where = entry.where});
    }
    if (!entry.title().empty()) previous = &entry.title();
  }
}

}  // namespace

const Rule rule{
    .name = "empty-name",
    .level = Level::error,
    .summary = "A parameter or a menu control has no name.",
    .why =
        "Nothing can address a parameter without a name, and a control with an empty Parameter field writes nothing. "
        "Some creators report that an empty name stops the avatar from loading.",
    .cure = cure,
    .fires =
        "parameters:\n"
        "  - {name: \"\", type: bool}\n",
    .passes =
        "parameters:\n"
        "  - {name: Hat, type: bool}\n",
    .check = check,
};

}  // namespace aaslint::rules::empty_name
