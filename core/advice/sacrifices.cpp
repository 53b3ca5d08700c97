#include "core/advice/sacrifices.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <tuple>

#include "core/advice/face_tracking.hpp"
#include "core/advice/step_words.hpp"

namespace aaslint {
namespace {

Loss loss_for(const Registered& item, const Candidates& candidates) {
  const NameFacts& facts = candidates.facts(item);
  const bool sees_reads = candidates.analysis().blind.allow(Claim::all_reads, item.name());
  if (candidates.is_known_outside(item)) return Loss::outside_input;
  if (!facts.control.empty()) {
    if (facts.read_by_others || !sees_reads) return Loss::control_for_others;
    return facts.read ? Loss::saved_value : Loss::idle_control;
  }
  if (!facts.written) return sees_reads ? Loss::likely_outside_input : Loss::effect_for_others;
  const bool all_clients_write = std::ranges::none_of(candidates.analysis().usage.writes(item), &Use::wearer_only);
  return all_clients_write ? Loss::late_joiners : Loss::effect_for_others;
}

std::string feature_of(const Registered& item, const Candidates& candidates) {
  const std::string& name = item.name();
  if (const std::string& control = candidates.facts(item).control; !control.empty())
    return fmt::format("\"{}\"", control);
  const std::string_view prefix = face_tracking::writes(name) ? face_tracking::part_of(name)
                                                              : std::string_view(name).substr(0, name.rfind('/') + 1);
  return prefix.empty() ? name : std::string(prefix) + '*';
}

void absorb(Step& feature, const Step& part) {
  feature.parameters.insert(feature.parameters.end(), part.parameters.begin(), part.parameters.end());
  feature.changes.insert(feature.changes.end(), part.changes.begin(), part.changes.end());
  feature.saves += part.saves;
  feature.reach.drivers = feature.reach.drivers || part.reach.drivers;
  feature.reach.components = feature.reach.components || part.reach.components;
}

}  // namespace

std::vector<Step> find_sacrifices(const Candidates& candidates, std::span<const Step> savings) {
  const Registry& registry = candidates.analysis().registry;
  std::vector<int> saved(registry.all().size());
  for (const Step& step : savings) saved[registry.index_of(*step.parameters.front())] = step.saves;
  std::vector<Step> steps;
  for (const Candidates::Unit& unit : candidates.units()) {
    Loss loss = Loss::none;
    for (const Registered* item : unit) loss = std::max(loss, loss_for(*item, candidates));
    Step step = candidates.step(unit, loss == Loss::idle_control ? Action::remove : Action::make_local);
    step.saves -= saved[registry.index_of(*unit.front())];
    if (step.saves == 0) continue;
    step.loss = loss;
    step.feature = feature_of(*unit.front(), candidates);
    step.reason = reason_for(loss);
    steps.push_back(std::move(step));
  }
  return steps;
}

std::vector<Step> as_features(std::span<const Step> sacrifices) {
  std::vector<Step> features;
  std::map<std::tuple<Loss, Provenance::Sync, std::string_view>, std::size_t> by_prefix;
  for (const Step& step : sacrifices) {
    const std::size_t index =
        step.reach.control
            ? features.size()
            : by_prefix.try_emplace({step.loss, step.reach.synced_by, step.feature}, features.size()).first->second;
    index == features.size() ? features.push_back(step) : absorb(features[index], step);
  }
  for (Step& feature : features) {
    if (feature.parameters.size() == 1 && !feature.reach.control) feature.feature = feature.parameter();
  }
  // Among equals the last go first, as those are the ones that the game demotes today.
  std::ranges::reverse(features);
  std::ranges::stable_sort(features, {}, [](const Step& step) {
    return std::tuple(saves_little(step), step.loss, step.action, step.reach);
  });
  return features;
}

}  // namespace aaslint
