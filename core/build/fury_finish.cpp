#include <fmt/format.h>

#include <cmath>

#include "core/build/refit.hpp"
#include "core/build/steps.hpp"
#include "core/runtime/curves.hpp"

namespace aaslint::build {
namespace {

ParameterType needed_by(const Condition& condition) {
  if (condition.comparison == Comparison::is_true) return ParameterType::trigger;
  if (condition.comparison == Comparison::is_false) return ParameterType::boolean;
  return condition.threshold == std::trunc(condition.threshold) ? ParameterType::integer : ParameterType::floating;
}

void widen_to_uses(Controller& controller, const graph::Graph& graph) {
  const auto need = [&](const graph::Name& name, ParameterType type) {
    if (Declared* declared = controller.parameters.find(graph.text(name)))
      declared->widen(wider_of(declared->type, type), Provenance::Widening::fury_use, graph.where(name.where));
  };
  for (const graph::Transition& transition : graph.transitions) {
    for (const graph::Test& test : transition.tests) need(test.parameter, needed_by(test.condition));
  }
  std::vector<bool> seen(graph.names.size());
  for (const graph::Motion& motion : graph.motions) {
    if (motion.kind != graph::Motion::Kind::tree) continue;
    for (const graph::Name& read : graph.names_of(motion)) {
      if (!seen[read.text]) need(read, ParameterType::floating);
      seen[read.text] = true;
    }
  }
  for (const graph::State& state : graph.states) {
    for (const auto& [field, name] : state.inputs)
      need(name, field == graph::State::Field::mirror ? ParameterType::boolean : ParameterType::floating);
  }
}

std::vector<std::string> animated_floats(Controller& controller) {
  Animator view{.graphs = std::move(controller.graphs)};
  for (const Declared& declared : controller.parameters) view.parameters.push_back({declared.name, declared.type});
  const std::vector<bool> animated = animated_by_clips(view);
  controller.graphs = std::move(view.graphs);
  std::vector<std::string> names;
  for (std::size_t i = 0; i < animated.size(); ++i) {
    if (animated[i]) names.push_back(std::move(view.parameters[i].name));
  }
  return names;
}

}  // namespace

void fury_widen(Draft& draft) {
  for (DraftSlot& slot : draft.slots) {
    for (const graph::Graph& graph : slot.controller.graphs) widen_to_uses(slot.controller, graph);
  }
  if (Controller* fx = draft.controller_in(vrchat::LayerType::fx)) {
    for (const TreeCandidate& candidate : draft.tree_candidates) {
      Declared* declared = fx->parameters.find(candidate.name);
      if (declared == nullptr || declared->type != ParameterType::boolean) continue;
      if (draft.guesses.widens(candidate.likely,
                               "VRCFury turns most plain toggles into Floats, of 32 bits each. Which ones depends on "
                               "what their clips animate."))
        declared->widen(ParameterType::floating, Provenance::Widening::fury_tree, candidate.where);
    }
  }
  for (DraftSlot& slot : draft.slots) refit_conditions(slot.controller, FloatEquality::as_range);
}

void fury_unsync(Draft& draft) {
  for (Expression& expression : draft.expressions)
    expression.synced = expression.synced && !vrchat::is_built_in(expression.name);
  if (Controller* fx = draft.controller_in(vrchat::LayerType::fx)) {
    for (const std::string& name : animated_floats(*fx)) {
      if (Expression* expression = draft.expressions.find(name)) expression->synced = false;
    }
  }
  constexpr int vrchat_limit = 256;
  if (const int bits = draft.vrchat_bits(); bits > vrchat_limit) {
    draft.cannot_see(BlindSpot::Kind::unbounded,
                     fmt::format("VRCFury compresses parameters when they pass VRChat's {} bits, and these come to {}",
                                 vrchat_limit, bits),
                     none, {});
  }
}

}  // namespace aaslint::build
