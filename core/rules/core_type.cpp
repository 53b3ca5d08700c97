#include <fmt/format.h>

#include <algorithm>

#include "core/rules/rule.hpp"
#include "core/runtime/core_names.hpp"

namespace aaslint::rules::core_type {
namespace {

constexpr std::string_view cure =
    "Replace the parameter in the Animator window with one of the game's type. For a gesture as an Int, use "
    "GestureLeftIdx or GestureRightIdx.";

bool loses_values(const Registered& item, ParameterType given) {
  const auto stock = stock_parameters();
  const auto in_stock = std::ranges::find(stock, item.name(), &Parameter::name);
  if (in_stock != stock.end() && in_stock->type == item.type()) return false;
  // Unity numbers its types from the widest to the narrowest.
  return item.type() > given;
}

void check(const Analysis& analysis, Drafts& drafts) {
  Finding& finding = drafts.start("These lose some of the values that the game gives them.", cure);
  for (const Registered& item : analysis.registry.all()) {
    if (!item.is_core()) continue;
    const ParameterType given = find_engine_name(item.name())->type;
    if (!loses_values(item, given)) continue;
    const std::string detail = fmt::format("is {}, and the game gives {}", a_type(item.type()), a_type(given));
    finding.add({.parameter = item.name(),
                 .message = fmt::format("{} loses values: it {}.", item.name(), detail),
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
