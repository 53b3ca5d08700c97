#include <fmt/format.h>
#include <tsl/robin_map.h>
#include <tsl/robin_set.h>

#include <algorithm>
#include <vector>

#include "core/advice/change.hpp"
#include "core/rules/help.hpp"
#include "core/rules/rule.hpp"
#include "core/runtime/curves.hpp"
#include "core/text/name_map.hpp"
#include "core/text/wording.hpp"

namespace aaslint::rules::undeclared_parameter {
namespace {

constexpr std::string_view cure =
    "{wearer}If the name is an old one, pick the present one wherever it is used. Otherwise add it in the Parameters "
    "tab of {controller}.";

using UsesByName = std::vector<std::vector<const Use*>>;

/// Each name's uses, in the order of their first.
UsesByName by_name(Usage::Uses uses) {
  UsesByName groups;
  NameMap<std::size_t> group_of;
  for (const Use* use : uses) {
    const auto [group, is_new] = group_of.try_emplace(use->parameter, groups.size());
    if (is_new) groups.emplace_back();
    groups[group->second].push_back(use);
  }
  return groups;
}

void find_undeclared(const std::vector<const Use*>& uses, Finding& finding) {
  const Use& first = *uses.front();
  const std::string places = places_of(uses);
  const std::string all = places != places_of({&uses.front(), 1}) ? "used in " + places : "";
  finding.add({.parameter = first.parameter,
               .message = fmt::format("The {} {}: {}.", first.text(), first.writes ? "has no effect" : "never reacts",
                                      clauses("the animator has no parameter " + first.parameter, all)),
               .detail = all.empty() ? first.text() : all,
               .where = first.where});
}

bool was_overlooked(const Analysis& analysis, const std::vector<const Use*>& uses) {
  const Registered* renamed = analysis.registry.find('#' + uses.front()->parameter);
  return renamed != nullptr && renamed->parameter->provenance &&
         std::ranges::all_of(uses, [](const Use* use) { return use->actor == Actor::trigger; });
}

void find_nameless(const std::vector<const Use*>& uses, Finding& finding) {
  NameSet<std::string> seen;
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

/// A name that clips may still have for a Float: its own, with the # added or dropped.
struct FormerName {
  std::string name;
  const Registered* item = nullptr;
  std::vector<Location> curves;
};

std::vector<FormerName> former_names(const Registry& registry) {
  std::vector<FormerName> names;
  for (const Registered& item : registry.all()) {
    if (!item.stands() || item.is_core() || item.type() != ParameterType::floating) continue;
    std::string name = item.name().starts_with('#') ? item.name().substr(1) : '#' + item.name();
    if (registry.find(name) == nullptr) names.push_back({std::move(name), &item});
  }
  return names;
}

void add_missed_curves(const Analysis& analysis, const FormerName& former, Finding& finding) {
  const std::string& curve = former.name;
  const Registered& item = *former.item;
  std::vector<std::string_view> files;
  tsl::robin_set<const File*> seen;
  for (const Location& clip : former.curves) {
    if (seen.insert(clip.file.get()).second) files.push_back(base_name(clip.path()));
  }
  const std::string detail = fmt::format("in {}; the parameter is now {}", fmt::join(files, ", "), item.name());
  Occurrence occurrence{
      .parameter = curve,
      .message = fmt::format("Clips no longer drive {}: they animate {} {}.", item.name(), curve, detail),
      .detail = detail,
      .where = former.curves.front()};
  // A curve would shut out every other writer.
  const auto by_clip = [](const Use* write) { return write->actor == Actor::clip; };
  if (analysis.blind.allow(Claim::all_writes, item.name()) &&
      std::ranges::all_of(analysis.usage.writes(item), by_clip)) {
    occurrence.repair = sure_repair(fmt::format("Make the curves of {} animate {}", curve, item.name()),
                                    {change::RenameCurves{curve, item.name()}});
  }
  finding.add(std::move(occurrence));
}

/// Some clips store only the hashes of their curves' names.
using ByHash = tsl::robin_map<std::uint32_t, FormerName*>;

void note_curves(const graph::Graph& graph, const ByHash& by_hash) {
  std::vector<std::optional<FormerName*>> by_name(graph.names.size());
  for (const graph::Motion& motion : graph.motions) {
    if (motion.kind != graph::Motion::Kind::clip) continue;
    for (const graph::Name& curve : graph.names_of(motion)) {
      std::optional<FormerName*>& former = by_name[curve.text];
      if (!former) {
        const auto found = by_hash.find(binding_hash(graph.text(curve)));
        former = found != by_hash.end() && found->second->name == graph.text(curve) ? found->second : nullptr;
      }
      if (*former != nullptr) (*former)->curves.push_back(graph.where(curve.where));
    }
  }
  for (const graph::HashedCurve& curve : graph.hashed_curves) {
    if (const auto found = by_hash.find(curve.crc); found != by_hash.end())
      found->second->curves.push_back(graph.where(curve.where));
  }
}

void find_missed_curves(const Analysis& analysis, Finding& finding) {
  const std::vector<graph::Graph>& graphs = analysis.avatar.animator->graphs;
  if (graphs.empty()) return;
  std::vector<FormerName> formers = former_names(analysis.registry);
  ByHash by_hash;
  for (FormerName& former : formers) by_hash.emplace(binding_hash(former.name), &former);
  for (const graph::Graph& graph : graphs) note_curves(graph, by_hash);
  for (const FormerName& former : formers) {
    if (!former.curves.empty()) add_missed_curves(analysis, former, finding);
  }
}

void check(const Analysis& analysis, Drafts& drafts) {
  Finding& undeclared =
      drafts.start("Parts of the avatar never react: they use parameters that the animator does not declare.", cure);
  Finding& nameless = drafts.start("Parts of the avatar never react: they name no parameter.",
                                   "Select the transition, blend tree, state or component, and pick a parameter of "
                                   "{controller} in its empty field, or delete that row.");
  Finding& overlooked = drafts.start(
      "These contacts do nothing: the converter puts # before their names, but overlooks those on inactive objects.",
      "In {file}, make the contacts' objects and their parents active, and switch them off with a clip instead.");
  for (const std::vector<const Use*>& uses : by_name(analysis.usage.undeclared())) {
    if (uses.front()->parameter.empty()) {
      find_nameless(uses, nameless);
    } else {
      find_undeclared(uses, was_overlooked(analysis, uses) ? overlooked : undeclared);
    }
  }
  Finding& curves =
      drafts.start("Clips no longer drive these parameters: a rename added or dropped a #, and missed the clips.",
                   "Open each clip in the Animation window, add the parameter's present name with Add Property, copy "
                   "the keys of the old property to it, and remove the old property.");
  find_missed_curves(analysis, curves);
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
