#include <fmt/format.h>
#include <tsl/robin_map.h>
#include <tsl/robin_set.h>

#include <algorithm>
#include <map>
#include <vector>

#include "core/advice/change.hpp"
#include "core/rules/help.hpp"
#include "core/rules/rule.hpp"
#include "core/text/wording.hpp"

namespace aaslint::rules::undeclared_parameter {
namespace {

constexpr std::string_view cure =
    "If the name is an old one, pick the present one wherever it is used. Otherwise add it in the Parameters tab of "
    "{controller}.";

using UsesByName = std::vector<std::vector<const Use*>>;

/// Each name's uses, in the order of their first.
UsesByName by_name(Usage::Uses uses) {
  UsesByName groups;
  tsl::robin_map<std::string_view, std::size_t> group_of;
  for (const Use* use : uses) {
    const auto [group, is_new] = group_of.try_emplace(use->parameter, groups.size());
    if (is_new) groups.emplace_back();
    groups[group->second].push_back(use);
  }
  return groups;
}

void find_undeclared(const std::vector<const Use*>& uses, Finding& finding) {
  const Use& first = *uses.front();
  const std::string all = uses.size() > 1 ? "used in " + places_of(uses) : "";
  finding.add({.parameter = first.parameter,
               .message = fmt::format("The {} {}: {}.", first.text(), first.writes ? "has no effect" : "never reacts",
                                      clauses("the animator has no parameter " + first.parameter, all)),
               .detail = all.empty() ? first.text() : all,
               .where = first.where});
}

void find_nameless(const std::vector<const Use*>& uses, Finding& finding) {
  tsl::robin_set<std::string> seen;
  for (const Use* use : uses) {
    std::string place = fmt::format("{} in {}", name_of(use->actor), places_of({&use, 1}));
    if (use->place && !use->place->owner.empty()) place = use->text();
    if (!seen.insert(place).second) continue;
    finding.add({.subject = place,
                 .message = fmt::format("The {} {}: it names no parameter.", use->text(),
                                        use->writes ? "has no effect" : "never reacts"),
                 .where = use->where});
  }
}

/// The declared Float that a curve would drive but for a #.
const Registered* renamed_to(const Registry& registry, const std::string& curve) {
  if (registry.find(curve) != nullptr) return nullptr;
  const Registered* item = registry.find(curve.starts_with('#') ? curve.substr(1) : '#' + curve);
  return item != nullptr && item->type() == ParameterType::floating && !item->is_core() ? item : nullptr;
}

void add_missed_curve(const Analysis& analysis, const std::string& curve, const Registered& item,
                      const std::vector<Location>& clips, Finding& finding) {
  std::vector<std::string_view> files;
  tsl::robin_set<const File*> seen;
  for (const Location& clip : clips) {
    if (seen.insert(clip.file.get()).second) files.push_back(base_name(clip.path()));
  }
  const std::string detail = fmt::format("in {}; the parameter is now {}", fmt::join(files, ", "), item.name());
  Occurrence occurrence{
      .parameter = curve,
      .message = fmt::format("Clips no longer drive {}: they animate {} {}.", item.name(), curve, detail),
      .detail = detail,
      .where = clips.front()};
  // A curve would shut out every other writer.
  const auto by_clip = [](const Use* write) { return write->actor == Actor::clip; };
  if (analysis.blind.allow(Claim::all_writes, item.name()) &&
      std::ranges::all_of(analysis.usage.writes(item), by_clip)) {
    occurrence.repair = sure_repair(fmt::format("Make the curves of {} animate {}", curve, item.name()),
                                    {change::RenameCurves{curve, item.name()}});
  }
  finding.add(std::move(occurrence));
}

void find_missed_curves(const Analysis& analysis, const graph::Graph& graph, Finding& finding) {
  std::vector<const Registered*> meant;
  meant.reserve(graph.names.size());
  for (const std::string& name : graph.names) meant.push_back(renamed_to(analysis.registry, name));
  std::map<graph::Index, std::vector<Location>> clips_by_curve;
  for (const graph::Motion& motion : graph.motions) {
    if (motion.kind != graph::Motion::Kind::clip) continue;
    for (const graph::Name& curve : graph.names_of(motion)) {
      if (meant[curve.text] != nullptr) clips_by_curve[curve.text].push_back(graph.where(curve.where));
    }
  }
  for (const auto& [curve, clips] : clips_by_curve)
    add_missed_curve(analysis, graph.names[curve], *meant[curve], clips, finding);
}

void check(const Analysis& analysis, Drafts& drafts) {
  Finding& undeclared =
      drafts.start("Parts of the avatar never react: they use parameters that the animator does not declare.", cure);
  Finding& nameless = drafts.start("Parts of the avatar never react: they name no parameter.",
                                   "Select the transition, blend tree, state or component, and pick a parameter of "
                                   "{controller} in its empty field, or delete that row.");
  for (const std::vector<const Use*>& uses : by_name(analysis.usage.undeclared())) {
    if (uses.front()->parameter.empty()) {
      find_nameless(uses, nameless);
    } else {
      find_undeclared(uses, undeclared);
    }
  }
  Finding& curves =
      drafts.start("Clips no longer drive these parameters: a rename added or dropped a #, and missed the clips.",
                   "Open each clip in the Animation window, add the parameter's present name with Add Property, copy "
                   "the keys of the "
                   "old property to it, and remove the old property.");
  for (const graph::Graph& graph : analysis.avatar.animator->graphs) find_missed_curves(analysis, graph, curves);
}

}  // namespace

const Rule rule{
    .name = "undeclared-parameter",
    .level = Level::warning,
    .summary = "The animator or a component uses a parameter that is not declared.",
    .why =
        "A condition, blend tree, state, driver, stream or trigger names a parameter that the controller lacks, or "
        "none, often after a rename. A read never sees a change, and a write goes nowhere. States that no layer holds "
        "are not counted. Unity's rename also misses clips, which shows when a curve's name differs from a parameter's "
        "only by #.",
    .cure = cure,
    .check = check,
};

}  // namespace aaslint::rules::undeclared_parameter
