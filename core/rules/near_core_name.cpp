#include <fmt/format.h>

#include <algorithm>

#include "core/rules/help.hpp"
#include "core/rules/rule.hpp"
#include "core/runtime/core_names.hpp"
#include "core/text/spelling.hpp"

namespace aaslint::rules::near_core_name {
namespace {

constexpr std::string_view cure =
    "In the Parameters tab of {controller}, rename it: to the game's name if the game should drive it, or to something "
    "clearly different if not. {rename}";

const EngineName* core_name_like(std::string_view name) {
  const auto letters = name.size() - std::ranges::count(name, ' ');
  for (const EngineName& engine : engine_names()) {
    if (engine.name.size() == letters && engine.is_core() && same_but_for_case_and_spaces(name, engine.name))
      return &engine;
  }
  return nullptr;
}

void check(const Analysis& analysis, Drafts& drafts) {
  constexpr std::string_view heading =
      "The game does not drive these, and they cost bits: they are not spelt like its own names.";
  Finding& alone = drafts.start(heading, cure);
  Finding& beside = drafts.start(
      heading,
      "The game's name is in {controller} too. If the game should drive this one, pick the game's wherever this one "
      "is used, and then delete it. If not, rename it to something clearly different. {rename}");
  for (const Registered& item : analysis.registry.all()) {
    if (!item.wants_sync()) continue;
    const EngineName* engine = core_name_like(item.name());
    if (engine == nullptr) continue;
    const std::string detail =
        clauses(fmt::format("the game's own name is \"{}\"", engine->name), used_in(analysis, item));
    (analysis.registry.find(engine->name) != nullptr ? beside : alone)
        .add({.parameter = item.name(),
              .message = fmt::format("The game does not drive \"{}\", and it costs bits: {}.", item.name(), detail),
              .detail = detail,
              .where = item.parameter->where});
  }
}

}  // namespace

const Rule rule{
    .name = "near-core-name",
    .level = Level::warning,
    .summary = "A name differs from a core name only in case or spaces.",
    .why =
        "The game drives a core parameter only under its exact name. Any other spelling is an ordinary parameter:"
        " it costs bits, and the game leaves it alone.",
    .cure = cure,
    .fires =
        "parameters:\n"
        "  - {name: isLocal, type: bool}\n",
    .passes =
        "parameters:\n"
        "  - {name: IsLocal, type: bool}\n",
    .check = check,
};

}  // namespace aaslint::rules::near_core_name
