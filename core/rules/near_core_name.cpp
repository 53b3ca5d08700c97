#include <fmt/format.h>

#include "core/rules/rule.hpp"
#include "core/runtime/core_names.hpp"

namespace aaslint::rules::near_core_name {
namespace {

constexpr std::string_view cure =
    "Rename it in the Animator window: to the exact core name if the game should drive it, or to something "
    "clearly different if not.";

bool same_but_for_case_and_spaces(std::string_view name, std::string_view core) {
  std::size_t matched = 0;
  for (const char letter : name) {
    if (letter == ' ') continue;
    // Core names are all letters, so this one bit is the case.
    if (matched == core.size() || (letter | ' ') != (core[matched++] | ' ')) return false;
  }
  return matched == core.size();
}

void check(const Analysis& analysis, Drafts& drafts) {
  Finding& finding =
      drafts.start("The game does not drive these, and they cost bits: they are not spelt like its own names.", cure);
  for (const Registered& item : analysis.registry.all()) {
    if (!item.wants_sync()) continue;
    for (const EngineName& engine : engine_names()) {
      if (!engine.is_core() || !same_but_for_case_and_spaces(item.name(), engine.name)) continue;
      finding.add(
          {.parameter = item.name(),
           .message = fmt::format(R"(The game does not drive "{}", and it costs bits: the game's own name is "{}".)",
                                  item.name(), engine.name),
           .detail = fmt::format("the game's name is {}", engine.name),
           .where = item.parameter->where});
    }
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
