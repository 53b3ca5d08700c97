#include "core/advice/candidates.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/advice/face_tracking.hpp"
#include "core/model/household.hpp"
#include "core/text/glob.hpp"

namespace aaslint {

Candidates::Candidates(const Analysis& analysis, Evidence evidence)
    : analysis_(analysis), evidence_(std::move(evidence)) {
  for (const Registered& item : analysis.registry.all()) facts_.push_back(&evidence_.of(item.name()));
  find_on_off();
  find_units();
}

bool Candidates::is_known_outside(const Registered& item) const {
  return analysis_.usage.is_external(item) || (!facts(item).written && face_tracking::writes(item.name()));
}

bool Candidates::is_declared_on_off(const Registered& item) const {
  const auto matches = [&](const std::string& pattern) { return name_matches(pattern, item.name()); };
  const Household* household = analysis_.avatar.household.get();
  if (household != nullptr && household->on_off_names.contains(item.name())) return true;
  return item.parameter->declared_on_off || face_tracking::is_bit(item.name()) ||
         std::ranges::any_of(analysis_.on_off, matches);
}

/// Drivers may copy in a circle, so all that could be on/off start as such, and each refutation is passed along.
void Candidates::find_on_off() {
  const Registry& registry = analysis_.registry;
  on_off_.resize(registry.all().size());
  std::vector<std::vector<std::size_t>> copied_to(on_off_.size());
  std::vector<std::size_t> refuted;
  for (const Registered& item : registry.all()) {
    const NameFacts& known = facts(item);
    const double start = item.parameter->default_value;
    bool holds = (start == 0 || start == 1) && !known.takes_other_values && item.status != Status::curve &&
                 ((known.written && !analysis_.usage.is_external(item)) || is_declared_on_off(item));
    for (const std::string& name : known.copies) {
      const Registered* source = registry.find(name);
      holds = holds && source != nullptr && facts(*source).doubt.empty();
      if (source != nullptr) copied_to[index_of(*source)].push_back(index_of(item));
    }
    on_off_[index_of(item)] = holds;
    if (!holds) refuted.push_back(index_of(item));
  }
  for (std::size_t next = 0; next < refuted.size(); ++next) {
    for (const std::size_t target : copied_to[refuted[next]]) {
      if (on_off_[target]) refuted.push_back(target);
      on_off_[target] = false;
    }
  }
}

void Candidates::find_units() {
  const Registry& registry = analysis_.registry;
  std::vector<bool> taken(registry.all().size());
  for (const Registered& item : registry.all()) {
    if (!item.wants_sync() || taken[index_of(item)]) continue;
    Unit& unit = units_.emplace_back();
    for (const std::string& name : facts(item).companions) {
      if (const Registered* companion = registry.find(name)) unit.push_back(companion);
    }
    if (unit.empty()) unit.push_back(&item);
    for (const Registered* member : unit) taken[index_of(*member)] = true;
  }
}

std::string Candidates::free_prefix(const Unit& unit, std::string wanted) const {
  const auto is_taken = [&](const Registered* item) { return evidence_.local_names.contains(wanted + item->name()); };
  const std::string stem = wanted == "#" ? "#Local" : wanted.substr(0, wanted.size() - 1);
  for (int number = 2; std::ranges::any_of(unit, is_taken); ++number) wanted = fmt::format("{}{}/", stem, number);
  return wanted;
}

Step Candidates::step(const Unit& unit, Action action) const {
  Step step{.parameters = unit, .action = action};
  const bool needs_name = action == Action::make_local || action == Action::sync_as_bool;
  const std::string prefix = needs_name ? free_prefix(unit, action == Action::make_local ? "#" : "#AsFloat/") : "";
  for (const Registered* item : unit) {
    const std::string& name = item->name();
    const NameFacts& known = facts(*item);
    step.reach = {step.reach.conditions || known.tested || !analysis_.blind.allow(Claim::all_reads, name),
                  step.reach.drivers || known.in_drivers, step.reach.components || known.in_components,
                  step.reach.control || !known.control.empty(),
                  item->parameter->provenance ? item->parameter->provenance->sync : Provenance::Sync::none};
    int cost_after = 0;
    switch (action) {
      case Action::remove: step.changes.emplace_back(change::Remove{name}); break;
      case Action::make_local: step.changes.emplace_back(change::Rename{name, prefix + name}); break;
      case Action::retype_bool:
        step.changes.emplace_back(change::Retype{name});
        cost_after = 1;
        break;
      case Action::sync_as_bool:
        step.changes.emplace_back(change::SyncAsBool{name, prefix + name});
        cost_after = 1;
        break;
      case Action::reorder:
        step.changes.emplace_back(change::MoveLast{name});
        cost_after = sync_cost(item->type());
        break;
    }
    if (item->wants_sync()) step.saves += sync_cost(item->type()) - cost_after;
  }
  const bool retypes = action == Action::retype_bool || action == Action::sync_as_bool;
  // Unity carries a rename to the conditions by itself, and a predicted controller cannot be retyped at all.
  if (!retypes) step.reach.conditions = false;
  if (retypes && analysis_.avatar.prediction) step.reach = {};
  return step;
}

}  // namespace aaslint
