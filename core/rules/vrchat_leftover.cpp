#include <fmt/format.h>

#include <map>

#include "core/rules/help.hpp"
#include "core/rules/rule.hpp"
#include "core/runtime/vrchat_names.hpp"
#include "core/text/wording.hpp"

namespace aaslint::rules::vrchat_leftover {
namespace {

constexpr std::string_view cure =
    "In {controller}, add the replacement, pick it in each transition and blend tree that reads the old name, and only "
    "then delete that. For a constant, keep the parameter, set its value, and put # in front of its name.";

void find_names(const Analysis& analysis, Finding& finding) {
  for (const Registered& item : analysis.registry.all()) {
    // A converter has a replacement for each, or leaves it a constant.
    if (!item.wants_sync() || item.parameter->provenance || !analysis.usage.writes(item).empty()) continue;
    std::string instead(vrchat_parameter_replacement(item.name()));
    if (instead.empty() || !analysis.blind.allow(Claim::all_writes, item.name())) continue;
    if (analysis.blind.allow(Claim::all_reads, item.name()) && analysis.usage.reads(item).empty())
      instead.insert(0, "delete it, as nothing reads it; if you need it later, ");
    instead = clauses(instead, used_in(analysis, item));
    finding.add({.parameter = item.name(),
                 .message = fmt::format("{} never changes, and costs bits: only VRChat drives it. Instead, {}.",
                                        item.name(), instead),
                 .detail = instead,
                 .where = item.parameter->where});
  }
}

/// The behaviours of one class in one layer. A store's controllers have thousands, so they are told together.
struct Group {
  std::string_view state;  ///< Of the first.
  graph::Spot where;
  std::size_t count = 0;
};

using Groups = std::map<std::pair<graph::Index, std::string_view>, Group>;

Groups behaviours_by_layer(const graph::Graph& graph) {
  Groups groups;
  const auto note = [&](graph::Index layer, std::string_view state, graph::Index index) {
    const graph::Behaviour& behaviour = graph.behaviours[index];
    if (!behaviour.vrchat_class.empty())
      ++groups.try_emplace({layer, behaviour.vrchat_class}, Group{state, behaviour.where}).first->second.count;
  };
  for (const graph::Machine& machine : graph.machines) {
    for (const graph::Index state : machine.states) {
      for (const graph::Index index : graph.states[state].behaviours)
        note(machine.layer, graph.states[state].name, index);
    }
    for (const graph::Index index : machine.behaviours) note(machine.layer, "", index);
  }
  for (graph::Index layer = 0; layer < graph.layers.size(); ++layer) {
    for (const auto& [state, index] : graph.layers[layer].own_behaviours) note(layer, graph.states[state].name, index);
  }
  return groups;
}

void find_behaviours(const graph::Graph& graph, Finding& finding) {
  for (const auto& [key, group] : behaviours_by_layer(graph)) {
    const auto& [layer, kind] = key;
    std::string_view instead = vrchat_behaviour_replacement(kind);
    if (instead.empty()) instead = "there is no equivalent";
    std::string place = Place{graph.layers[layer].name, group.count == 1 ? group.state : ""}.text();
    if (group.count > 1) place += fmt::format(" ({} of them)", group.count);
    finding.add({.subject = fmt::format("{} in layer {}", kind, in_quotes(graph.layers[layer].name)),
                 .message = fmt::format("The {} in {} never runs: it is VRChat's; {}.", kind, place, instead),
                 .detail = fmt::format("{}; {}", place, instead),
                 .where = graph.where(group.where),
                 .label = std::string(kind),
                 .folds = group.count});
  }
}

void check(const Analysis& analysis, Drafts& drafts) {
  find_names(analysis,
             drafts.start("These never change, and cost bits: VRChat drives them, and ChilloutVR does not.", cure));
  Finding& behaviours =
      drafts.start("These state behaviours never run: they are VRChat's.",
                   "In {controller}, select each state that has one. In the Inspector, add the equivalent with Add "
                   "Behaviour, if there is one, and give it the same settings. Then remove VRChat's.");
  for (const graph::Graph& graph : analysis.avatar.animator->graphs) find_behaviours(graph, behaviours);
}

}  // namespace

const Rule rule{
    .name = "vrchat-leftover",
    .level = Level::warning,
    .summary = "A VRChat parameter or behaviour is left in the controller.",
    .why =
        "ChilloutVR does not drive VRChat's built-in parameters, so they keep their default and still cost bits. "
        "It does not run VRChat's state behaviours either.",
    .cure = cure,
    .check = check,
};

}  // namespace aaslint::rules::vrchat_leftover
