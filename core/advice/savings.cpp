#include "core/advice/savings.hpp"

#include <fmt/format.h>

#include <optional>

namespace aaslint {
namespace {

Step unproven(Step step, std::string_view obstacle) {
  step.reason = obstacle;
  return step;
}

std::optional<Step> by_removing(const Registered& item, const Candidates& candidates) {
  const NameFacts& facts = candidates.facts(item);
  const BlindSpots& blind = candidates.analysis().blind;
  if (facts.read || !facts.control.empty() || !blind.allow(Claim::all_reads, item.name()) ||
      candidates.analysis().usage.is_external(item))
    return std::nullopt;
  Step step = candidates.step({&item}, Action::remove);
  if (facts.written_by_avatar)
    return unproven(std::move(step),
                    "The avatar writes it and never reads it, so it may feed a program such as haptics over OSC.");
  return proven(std::move(step), "Nothing reads or writes it, and it is not in the menu.", candidates);
}

std::optional<Step> by_retyping(const Registered& item, const Candidates& candidates) {
  const NameFacts& facts = candidates.facts(item);
  if (item.type() == ParameterType::boolean || facts.needs_its_type) return std::nullopt;
  const auto step = [&] {
    return candidates.step({&item}, facts.read_as_number ? Action::sync_as_bool : Action::retype_bool);
  };
  if (candidates.is_on_off(item)) {
    if (facts.written_by_avatar && !facts.read)
      return unproven(step(),
                      "It is only ever 0 or 1, but a program such as haptics may read it as a number over OSC.");
    return proven(step(),
                  facts.read_as_number
                      ? "It is only ever 0 or 1. Blend trees and states get the same number from a local Float."
                      : "It is only ever 0 or 1, and all that reads it can tell the two apart in a Bool.",
                  candidates);
  }
  // Only worth a mention if nothing speaks against it, and something for it.
  const double start = item.parameter->default_value;
  if (facts.takes_other_values || !facts.copies.empty() || (start != 0 && start != 1)) return std::nullopt;
  if (facts.switched)
    return unproven(
        step(),
        "An outside program writes it too. If that sends only 0 and 1, list it under `on-off` in .aaslint.yaml.");
  if (!facts.tested || facts.read_as_number || candidates.is_known_outside(item)) return std::nullopt;
  return unproven(step(),
                  "Nothing in the project writes it, so OSC or a mod may give it any value. If it is only ever 0 or 1, "
                  "list it under `on-off` in .aaslint.yaml.");
}

std::optional<Step> by_making_local(const Registered& item, const Candidates& candidates) {
  const NameFacts& facts = candidates.facts(item);
  if (!facts.control.empty() || !facts.read || candidates.is_known_outside(item) ||
      !candidates.analysis().blind.allow(Claim::all_reads, item.name()))
    return std::nullopt;
  if (facts.written && !facts.read_by_others) {
    Step step = candidates.step({&item}, Action::make_local);
    if (candidates.free_prefix({&item}, "#") == "#")
      return proven(std::move(step), "Only the wearer's client reads it, and no profile saves it.", candidates);
    return unproven(std::move(step), fmt::format("#{} is mentioned already, so it needs another name.", item.name()));
  }
  // Constants, such as the weights of direct blend trees, are seldom zero; what is tracked rests there.
  if (facts.written || facts.written_by_avatar || item.parameter->default_value == 0 ||
      item.type() == ParameterType::boolean || candidates.is_on_off(item))
    return std::nullopt;
  return unproven(
      candidates.step({&item}, Action::make_local),
      "It looks like a constant, as nothing in the project writes it. If OSC or a mod does, that would stop "
      "working.");
}

std::string_view doubt_about(const Step& step, const Candidates& candidates) {
  if (step.action == Action::reorder) return {};
  const Registered& item = *step.parameters.front();
  if (const std::string& own = candidates.facts(item).doubt; !own.empty()) return own;
  if (step.action == Action::make_local && candidates.facts(item).inherited_elsewhere)
    return "a variant with another controller inherits a component that uses it";
  const bool may_be_animated = item.type() == ParameterType::floating && candidates.evidence().clips_unread;
  return may_be_animated && step.action != Action::remove ? "a clip inside a model may animate it" : "";
}

}  // namespace

Step proven(Step step, std::string_view proof, const Candidates& candidates) {
  std::string_view doubt = doubt_about(step, candidates);
  if (doubt.empty()) {
    doubt = candidates.evidence().doubt;
    step.safe_but_for_doubt = !doubt.empty();
  }
  step.safe = doubt.empty();
  step.reason =
      step.safe ? std::string(proof) : fmt::format("It is probably harmless, and unproven only because {}.", doubt);
  return step;
}

std::vector<Step> find_savings(const Candidates& candidates) {
  const auto grade = [](const Step& step) { return (step.safe ? 2 : 0) + (step.safe_but_for_doubt ? 1 : 0); };
  std::vector<Step> steps;
  for (const Candidates::Unit& unit : candidates.units()) {
    // A control with suffixes sends any number, and cannot go without a loss.
    if (!candidates.facts(*unit.front()).companions.empty()) continue;
    std::optional<Step> best;
    for (const auto way : {by_removing, by_making_local, by_retyping}) {
      std::optional<Step> other = way(*unit.front(), candidates);
      if (other && (!best || grade(*other) > grade(*best))) best = std::move(other);
    }
    if (best) steps.push_back(std::move(*best));
  }
  return steps;
}

}  // namespace aaslint
