#include <fmt/format.h>

#include <algorithm>

#include "core/rules/help.hpp"
#include "core/rules/rule.hpp"
#include "core/runtime/core_names.hpp"

namespace aaslint::rules::core_type {
namespace {

constexpr std::string_view cure = "In {controller}, replace the parameter with one of the game's type. {retype}";

bool loses_values(const Registered& item, ParameterType given) {
  const auto stock = stock_parameters();
  const auto in_stock = std::ranges::find(stock, item.name(), &Parameter::name);
  if (in_stock != stock.end() && in_stock->type == item.type()) return false;
  // Unity numbers its types from the widest to the narrowest.
  return item.type() > given;
}

void check(const Analysis& analysis, Drafts& drafts) {
  constexpr std::string_view heading = "These lose some of the values that the game gives them.";
  Finding& taken = drafts.start(
      "These change by themselves: the game has taken their names.",
      "If the parameter is your own, give it another name in the Parameters tab of {controller}. {rename}");
  Finding& gestures = drafts.start(
      heading,
      "The game's whole-number gestures are GestureLeftIdx and GestureRightIdx. In {controller}, rename the parameter "
      "to that; if that is declared already, pick it in the conditions, and then delete this one.");
  // Renaming first would hide that the numbers are VRChat's.
  gestures.follows_from = &gesture_numbering::rule;
  Finding& others = drafts.start(heading, cure);
  for (const Registered& item : analysis.registry.all()) {
    if (!item.is_core()) continue;
    const ParameterType given = find_engine_name(item.name())->type;
    if (!loses_values(item, given)) continue;
    const bool is_int = item.type() == ParameterType::integer;
    const bool looks_own = !is_int && given != ParameterType::boolean;
    const std::string types = fmt::format("is {}, and the game gives {}", a_type(item.type()), a_type(given));
    const std::string detail = clauses(types, used_in(analysis, item));
    Finding& kept = is_int && item.name().starts_with("Gesture") ? gestures : others;
    (looks_own ? taken : kept)
        .add({.parameter = item.name(),
              .message = fmt::format("{} {}: it {}.", item.name(),
                                     looks_own ? "changes by itself, as the name is taken by the game" : "loses values",
                                     detail),
              .detail = detail,
              .where = item.parameter->where});
  }
}

}  // namespace

const Rule rule{
    .name = "core-type",
    .level = Level::note,
    .summary = "A core parameter is declared with a type that loses values.",
    .why =
        "The name alone makes a parameter core, and the game converts its value to the declared type. The types "
        "in the stock controller are always accepted.",
    .cure = cure,
    .fires =
        "parameters:\n"
        "  - {name: GestureLeft, type: int}\n",
    .passes =
        "parameters:\n"
        "  - {name: GestureLeftIdx, type: int}\n",
    .check = check,
};

}  // namespace aaslint::rules::core_type
