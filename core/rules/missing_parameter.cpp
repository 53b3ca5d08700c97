#include <fmt/format.h>

#include <tsl/robin_set.h>
#include <algorithm>

#include "core/rules/rule.hpp"
#include "core/text/spelling.hpp"

namespace aaslint::rules::missing_parameter {
namespace {

constexpr std::string_view cure =
    "Add each name in the Animator window's Parameters tab, or click Create Controller in the CVR Avatar's "
    "Advanced Settings and attach the result.";

/// Erases the differences that people overlook: case, spaces, a leading #, and the separator before a suffix.
std::string likeness(std::string_view name) {
  std::string key = lowercase(name);
  std::erase_if(key, [](char letter) {
    return letter == ' ' || letter == '_' || letter == '.' || letter == '-' || letter == '#';
  });
  return key;
}

using Lookalikes = tsl::robin_map<std::string, const Registered*>;

const Registered* near_miss(const Binding& binding, const Lookalikes& lookalikes) {
  for (const std::string& name : {binding.name, binding.control->machine_name}) {
    if (const auto found = lookalikes.find(likeness(name)); found != lookalikes.end()) return found->second;
  }
  return nullptr;
}

Occurrence absence(const Binding& binding, const Registry& registry, const Registered* near) {
  const bool partly = std::ranges::any_of(registry.bindings_of(*binding.control),
                                          [](const Binding& other) { return other.target != nullptr; });
  return {.parameter = binding.name,
          .subject = binding.control->title(),
          .message = fmt::format("{} \"{}\" control does nothing: the animator has no parameter {}{}.",
                                 partly ? "Part of the" : "The", binding.control->title(), binding.name,
                                 near != nullptr ? fmt::format(", only \"{}\"", near->name()) : ""),
          .detail = near != nullptr ? fmt::format("the animator has \"{}\"", near->name()) : "",
          .where = binding.control->where};
}

void check(const Analysis& analysis, Drafts& drafts) {
  const Registry& registry = analysis.registry;
  if (registry.missing().empty()) return;
  Lookalikes lookalikes;
  for (const Registered& item : registry.all()) {
    if (item.stands() && item.control == nullptr) lookalikes.emplace(likeness(item.name()), &item);
  }
  tsl::robin_set<std::string_view> unattached;
  for (const IdleController& idle : analysis.avatar.idle_controllers)
    unattached.insert(idle.names.begin(), idle.names.end());

  const std::string heading = "These controls do nothing where the animator lacks the name that they write.";
  Finding misspelt{heading,
                   "Rename the parameter in the Animator window's Parameters tab to match, letter for letter."};
  Finding bare{heading,
               "This kind of control writes one Float for each suffix, never the bare name. Add them in the Animator "
               "window's Parameters tab, and use them in place of the bare one."};
  Finding absent{heading, std::string(cure)};
  Finding elsewhere{heading, "Attach the controller that declares the name.", {}, &controller_not_attached::rule};
  for (const Binding& binding : registry.bindings()) {
    if (binding.target != nullptr || binding.earlier_control != nullptr) continue;
    const Registered* near = near_miss(binding, lookalikes);
    Finding* finding = &absent;
    if (near != nullptr) finding = likeness(near->name()) == likeness(binding.name) ? &misspelt : &bare;
    if (unattached.contains(binding.name)) finding = &elsewhere;
    finding->add(absence(binding, registry, near));
  }
  for (Finding* finding : {&bare, &misspelt, &absent, &elsewhere}) drafts.add(std::move(*finding));
}

}  // namespace

const Rule rule{
    .name = "missing-parameter",
    .level = Level::error,
    .summary = "A menu control writes a name that the animator lacks.",
    .why =
        "A control writes its machine name, to the letter. A colour writes NAME-r, NAME-g and NAME-b instead; a "
        "joystick or vector writes NAME-x, NAME-y and, in 3D, NAME-z. When the animator lacks the name, the write"
        " goes nowhere.",
    .cure = cure,
    .fires =
        "parameters:\n"
        "  - {name: Hair, type: float}\n"
        "settings:\n"
        "  - {machineName: Hair, type: Color}\n",
    .passes =
        "parameters:\n"
        "  - {name: Hair-r, type: float}\n"
        "  - {name: Hair-g, type: float}\n"
        "  - {name: Hair-b, type: float}\n"
        "settings:\n"
        "  - {machineName: Hair, type: Color}\n",
    .check = check,
};

}  // namespace aaslint::rules::missing_parameter
