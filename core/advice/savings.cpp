#include "core/advice/savings.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace aaslint {
namespace {

/// One parameter, with all that the proofs ask about.
struct Candidate {
  const Registered& item;
  Usage::Uses reads;
  Usage::Uses writes;
  bool usage_known = false;
  bool local_name_taken = false;

  [[nodiscard]] bool written_by(Actor actor) const {
    return std::ranges::find(writes, actor, &Use::actor) != writes.end();
  }
  [[nodiscard]] bool has_own_writers() const {
    return std::ranges::any_of(
        writes, [](const Use* write) { return write->actor != Actor::menu && write->actor != Actor::external; });
  }
  [[nodiscard]] Saving saving(Action action, Risk risk, std::string reason, std::string clicks) const {
    const int saves = action == Action::retype_bool ? 31 : sync_cost(item.type());
    return {{&item, action, saves, risk == Risk::none, std::move(reason), std::move(clicks)}, risk};
  }
};

std::optional<Saving> by_removing(const Candidate& candidate) {
  if (!candidate.usage_known || !candidate.reads.empty()) return std::nullopt;
  std::string clicks = "In the Animator window's Parameters tab, right-click it and choose Delete.";
  if (candidate.has_own_writers()) clicks += " Delete the driver tasks, stream entries or trigger tasks that write it.";
  if (candidate.item.control != nullptr) {
    return candidate.saving(Action::remove, Risk::needs_care,
                            "Nothing reads it, but its menu control and saved values would go too.",
                            clicks + " Delete its control in Advanced Settings.");
  }
  if (candidate.written_by(Actor::external)) {
    return candidate.saving(Action::remove, Risk::needs_care, "Nothing reads it, but an outside program expects it.",
                            clicks);
  }
  return candidate.saving(Action::remove, Risk::none, "Nothing reads it, and it is not in the menu.", clicks);
}

/// What keeps a Bool from standing in for the parameter; empty when nothing does.
std::pair<Risk, std::string> obstacle_to_bool(const Candidate& candidate) {
  for (const Use* write : candidate.writes) {
    if (!write->values.only_zero_or_one())
      return {Risk::visible, fmt::format("The {} gives {}.", write->text(), write->values.text())};
  }
  for (const Use* read : candidate.reads) {
    if (read->actor != Actor::condition)
      return {Risk::needs_care, fmt::format("The {} reads it as a number.", read->text())};
    const Condition& condition = read->condition;
    if (!condition.fits(candidate.item.type()) || condition.holds(0) == condition.holds(1)) {
      return {Risk::needs_care,
              fmt::format("The {} is \"{}\", which does not tell 0 from 1.", read->text(), condition.text())};
    }
  }
  const double start = candidate.item.parameter->default_value;
  if (start != 0 && start != 1)
    return {Risk::needs_care, fmt::format("Its default is {}, which a Bool cannot hold.", format_value(start))};
  if (candidate.writes.empty())
    return {Risk::needs_care,
            "Nothing in the project writes it, so OSC, face tracking or a mod may give it any value."};
  return {};
}

std::string clicks_to_retype(const Candidate& candidate) {
  std::string clicks =
      fmt::format("In the Animator window's Parameters tab, delete it and add a Bool of the same name in its place{}.",
                  candidate.item.parameter->default_value > 0.5 ? ", ticked" : "");
  std::vector<std::string> swaps;
  for (const Use* read : candidate.reads) {
    if (read->actor != Actor::condition || read->condition.holds(0) == read->condition.holds(1)) continue;
    std::string swap = fmt::format("\"{}\" becomes {}", read->condition.text(), read->condition.holds(1));
    if (swaps.size() < 8 && std::ranges::find(swaps, swap) == swaps.end()) swaps.push_back(std::move(swap));
  }
  if (!swaps.empty()) clicks += fmt::format(" Put its conditions back on the transitions: {}.", fmt::join(swaps, ", "));
  if (!candidate.usage_known) clicks += " Put its conditions back on the transitions, as true and false.";
  if (std::ranges::find(candidate.reads, Actor::blend_tree, &Use::actor) != candidate.reads.end()) {
    clicks += " A blend tree needs a Float, so replace the tree with a layer of two states.";
  }
  if (candidate.has_own_writers()) clicks += " Pick it again in the drivers that write it.";
  if (candidate.item.control != nullptr && candidate.item.control->type == MenuType::toggle) {
    clicks += " In Advanced Settings, set the toggle's type to Bool, so that Create Controller keeps it so.";
  }
  return clicks;
}

std::optional<Saving> by_retyping(const Candidate& candidate) {
  if (candidate.item.type() == ParameterType::boolean) return std::nullopt;
  // Only worth a mention if something suggests that it is on or off.
  const bool switched =
      std::ranges::any_of(candidate.writes, [](const Use* write) { return write->values.only_zero_or_one(); });
  const bool only_tested = !candidate.reads.empty() && std::ranges::all_of(candidate.reads, [](const Use* read) {
    return read->actor == Actor::condition && read->condition.holds(0) != read->condition.holds(1);
  });
  if (!switched && !only_tested) return std::nullopt;
  auto [risk, reason] = obstacle_to_bool(candidate);
  if (risk == Risk::none) {
    reason = candidate.usage_known ? "It is only ever 0 or 1, and only conditions that tell the two apart read it."
                                   : "Its writers give only 0 or 1.";
  }
  return candidate.saving(Action::retype_bool, risk, std::move(reason), clicks_to_retype(candidate));
}

std::pair<Risk, std::string> obstacle_to_local(const Candidate& candidate) {
  if (candidate.written_by(Actor::external))
    return {Risk::breaking,
            "An outside program writes it under this name. That would stop working, for you and for others."};
  if (candidate.local_name_taken) return {Risk::breaking, "That name is in use already, so it would need a new one."};
  const bool others_read = !candidate.usage_known || !std::ranges::all_of(candidate.reads, &Use::wearer_only);
  if (candidate.item.control != nullptr) {
    return {Risk::visible,
            others_read ? "Other players would no longer see its control, and saved profiles would lose its value."
                        : "Saved profiles keep it under the old name, and would lose its value."};
  }
  if (!candidate.usage_known) return {Risk::visible, "Other players would no longer see it change."};
  if (candidate.writes.empty()) {
    // Constants, such as the weights of direct blend trees, are seldom zero; what is tracked rests there.
    if (candidate.item.parameter->default_value != 0) {
      return {Risk::needs_care,
              "It looks like a constant, as nothing in the project writes it. If OSC or a mod does, that would stop "
              "working."};
    }
    return {Risk::breaking,
            "Nothing in the project writes it, so face tracking, OSC or a mod probably does. That would stop working, "
            "and other players would no longer see it move."};
  }
  if (!others_read) return {};
  if (std::ranges::none_of(candidate.writes, &Use::wearer_only)) {
    return {Risk::needs_care,
            "Every client runs its drivers, but players who join later may end up with another value."};
  }
  return {Risk::visible, "Other players would no longer see it change."};
}

Saving by_making_local(const Candidate& candidate) {
  std::string clicks = "In the Animator window's Parameters tab, double-click it and put # in front of the name.";
  if (candidate.item.control != nullptr) clicks += " Do the same to its control's machine name in Advanced Settings.";
  if (candidate.has_own_writers()) clicks += " Change the name in the drivers, streams and triggers that use it.";
  auto [risk, reason] = obstacle_to_local(candidate);
  if (risk == Risk::none) reason = "Only the wearer's client reads it, and no profile saves it.";
  return candidate.saving(Action::make_local, risk, std::move(reason), std::move(clicks));
}

std::string_view doubt_about_step(const Step& step, const BlindSpots& blind) {
  const Registered& item = *step.parameter;
  if (item.declared_again) return "it is declared twice, and the second would take its place; delete that one first";
  if (!blind.allow(Claim::safe, item.name())) return "the add-on's own menu and components are not known";
  const bool may_be_animated = !blind.allow(Claim::exact) && item.type() == ParameterType::floating;
  return may_be_animated && step.action != Action::remove ? "a clip inside a model may animate it" : "";
}

bool is_mentioned(const std::string& name, const Analysis& analysis) {
  const auto lists_it = [&](const graph::Graph& graph) {
    return std::ranges::find(graph.names, name) != graph.names.end();
  };
  return analysis.registry.find(name) != nullptr || std::ranges::any_of(analysis.avatar.animator->graphs, lists_it) ||
         std::ranges::count(analysis.usage.undeclared(), name, &Use::parameter) > 0 ||
         std::ranges::count(analysis.registry.missing(), name) > 0;
}

}  // namespace

std::optional<Saving> best_saving(const Registered& item, const Analysis& analysis, std::string_view doubt) {
  const Animator& animator = *analysis.avatar.animator;
  const Candidate candidate{item, analysis.usage.reads(item), analysis.usage.writes(item), !animator.graphs.empty(),
                            is_mentioned('#' + item.name(), analysis)};
  std::optional<Saving> best = by_removing(candidate);
  const auto consider = [&](std::optional<Saving> other) {
    if (other && (!best || other->risk < best->risk)) best = std::move(other);
  };
  consider(by_retyping(candidate));
  // Hiding a Bool from others buys one bit, which is worth listing only when it is certain to be harmless.
  if (Saving local = by_making_local(candidate); local.risk == Risk::none || local.step.saves > 1)
    consider(std::move(local));
  if (!best || !best->step.safe) return best;

  if (doubt.empty()) doubt = doubt_about_step(best->step, analysis.blind);
  if (!doubt.empty()) {
    best->step.safe = false;
    best->step.reason = fmt::format("It is probably harmless, and unproven only because {}.", doubt);
    best->risk = Risk::unproven;
  }
  return best;
}

}  // namespace aaslint
