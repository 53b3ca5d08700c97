#include "core/analysis/layer_uses.hpp"

#include <tsl/robin_map.h>

#include <array>

#include "core/runtime/curves.hpp"

namespace aaslint {
namespace {

using graph::Index;

class LayerUses {
 public:
  LayerUses(const graph::Graph& graph, const Registry& registry, UseList& list)
      : graph_(graph),
        registry_(registry),
        list_(list),
        played_in_(graph.motions.size()),
        transition_seen_(graph.transitions.size()),
        behaviour_seen_(graph.behaviours.size()),
        latest_use_(graph.names.size(), unused) {
    declared_.reserve(graph.names.size());
    for (const std::string& name : graph.names) declared_.push_back(registry.find(name));
    if (graph.hashed_curves.empty()) return;
    for (const Registered& item : registry.all()) by_hash_.emplace(binding_hash(item.name()), &item);
  }

  void add_all() {
    for (const graph::Machine& machine : graph_.machines) add_machine(machine);
    // A synced layer replays another's states, with motions and behaviours of its own.
    for (const graph::Layer& layer : graph_.layers) {
      for (const auto& [state, motion] : layer.own_motions) {
        enter(layer, graph_.states[state].name);
        add_motion(motion);
      }
      for (const auto& [state, behaviour] : layer.own_behaviours) {
        enter(layer, graph_.states[state].name);
        add_behaviour(behaviour);
      }
    }
  }

 private:
  static constexpr std::size_t unused = static_cast<std::size_t>(-1);

  void enter(const graph::Layer& layer, std::string_view state) {
    layer_ = &layer;
    state_ = state;
    place_.reset();
    place_begins_ = list_.uses.size();
    ++place_number_;
  }

  [[nodiscard]] std::shared_ptr<const Place> new_place(std::string_view destination) const {
    return std::make_shared<const Place>(graph_.is_stock ? Place{.owner = "the stock controller"}
                                                         : Place{layer_->name, state_, "", destination});
  }

  Use& add(const std::string& name, const Registered* item, Actor actor, const graph::Spot& spot) {
    if (!place_) place_ = new_place("");
    return list_.add({.parameter = name, .actor = actor, .place = place_, .where = graph_.where(spot)}, item,
                     registry_);
  }
  Use& add(const graph::Name& name, Actor actor) {
    return add(graph_.text(name), declared_[name.text], actor, name.where);
  }

  void fold(const graph::Name& name, Actor actor) {
    std::size_t& latest = latest_use_[name.text];
    if (latest != unused && latest >= place_begins_ && list_.uses[latest].actor == actor) {
      ++list_.uses[latest].count;
      return;
    }
    latest = list_.uses.size();
    add(name, actor).writes = actor == Actor::clip;
  }

  void add_machine(const graph::Machine& machine) {
    static constexpr std::array input_actors{Actor::state_speed, Actor::state_time, Actor::state_mirror,
                                             Actor::state_offset};
    const graph::Layer& layer = graph_.layers[machine.layer];
    for (const Index index : machine.states) {
      const graph::State& state = graph_.states[index];
      enter(layer, state.name);
      for (const auto& [field, name] : state.inputs) fold(name, input_actors.at(static_cast<std::size_t>(field)));
      add_transitions(state.transitions);
      for (const Index behaviour : state.behaviours) add_behaviour(behaviour);
      add_motion(state.motion);
    }
    enter(layer, "");
    for (const Index behaviour : machine.behaviours) add_behaviour(behaviour);
    add_transitions(machine.exit_transitions);
    enter(layer, "Any State");
    add_transitions(machine.any_state_transitions);
    enter(layer, "Entry");
    add_transitions(machine.entry_transitions);
  }

  void add_transitions(const std::vector<Index>& transitions) {
    for (const Index index : transitions) {
      const graph::Transition& transition = graph_.transitions[index];
      if (transition.tests.empty() || transition_seen_[index]) continue;
      transition_seen_[index] = true;
      const auto place =
          new_place(transition.state == graph::none ? std::string_view() : graph_.states[transition.state].name);
      for (const auto& [name, condition] : transition.tests) {
        list_.add(
            {.parameter = graph_.text(name), .condition = condition, .place = place, .where = graph_.where(name.where)},
            declared_[name.text], registry_);
      }
    }
  }

  void add_behaviour(Index index) {
    if (behaviour_seen_[index]) return;
    behaviour_seen_[index] = true;
    const graph::Behaviour& behaviour = graph_.behaviours[index];
    for (const graph::Task& task : behaviour.tasks) add_task(behaviour, task);
  }

  Use& add_driven(const graph::Behaviour& driver, const graph::Name& name, std::optional<ParameterType> stored_type) {
    Use& use = add(name, driver.vrchat_class.empty() ? Actor::animator_driver : Actor::vrchat_driver);
    use.wearer_only = driver.local_only;
    use.mistyped = stored_type && declared_[name.text] != nullptr && declared_[name.text]->type() != *stored_type;
    return use;
  }

  void add_task(const graph::Behaviour& driver, const graph::Task& task) {
    using Kind = graph::Operand::Kind;
    for (const graph::Operand& operand : task.operands) {
      if (operand.kind != Kind::parameter) continue;
      add_driven(driver, operand.parameter, operand.stored_type).feeds_itself =
          operand.parameter.text == task.target.text;
    }
    const auto write = [&](const Values& values) -> Use& {
      Use& use = add_driven(driver, task.target, task.stored_type);
      use.writes = true;
      use.values = values;
      return use;
    };
    const auto pass_on = [&](const graph::Operand& operand) {
      if (operand.kind != Kind::parameter) {
        write(Values::between(operand.value, operand.kind == Kind::random ? operand.max : operand.value));
        return;
      }
      const Registered* source = declared_[operand.parameter.text];
      const bool from_bool = source != nullptr && source->type() == ParameterType::boolean;
      write(from_bool ? Values::zero_or_one() : Values{}).copies = source != nullptr ? source->parameter : nullptr;
    };
    switch (task.result) {
      case graph::Task::Result::first: return pass_on(task.operands.at(0));
      case graph::Task::Result::number: write({}); return;
      case graph::Task::Result::truth: write(Values::zero_or_one()); return;
      case graph::Task::Result::choice: pass_on(task.operands.at(1)); return pass_on(task.operands.at(2));
    }
  }

  /// Each state that shares a tree or clip lists its uses, but only within a bound, since many states that share a
  /// large tree would cost their product.
  bool is_due(Index motion) {
    std::size_t& latest = played_in_[motion];
    if (latest != 0 && (latest == place_number_ || replays_left_ == 0)) return false;
    replays_left_ -= latest != 0 ? 1 : 0;
    latest = place_number_;
    return true;
  }

  void add_motion(Index index) {
    if (index == graph::none) return;
    const graph::Motion& motion = graph_.motions[index];
    if (motion.names.size + motion.children.size + motion.hashes.size == 0 || !is_due(index)) return;
    const auto is_float = [](const Registered* item) {
      return item != nullptr && item->type() == ParameterType::floating;
    };
    const bool is_clip = motion.kind == graph::Motion::Kind::clip;
    for (const graph::Name& name : graph_.names_of(motion)) {
      // Body curves look like those of parameters, and only the name tells them apart.
      if (!is_clip || is_float(declared_[name.text])) fold(name, is_clip ? Actor::clip : Actor::blend_tree);
    }
    for (const graph::HashedCurve& curve : graph_.hashes_of(motion)) {
      const auto found = by_hash_.find(curve.crc);
      if (found != by_hash_.end() && is_float(found->second))
        add(found->second->name(), found->second, Actor::clip, curve.where).writes = true;
    }
    for (const Index child : graph_.children_of(motion)) add_motion(child);
  }

  const graph::Graph& graph_;
  const Registry& registry_;
  UseList& list_;
  std::vector<const Registered*> declared_;  ///< For each of the graph's names.
  tsl::robin_map<std::uint32_t, const Registered*> by_hash_;
  std::vector<std::size_t> played_in_;  ///< The latest place of each motion.
  std::vector<bool> transition_seen_;
  std::vector<bool> behaviour_seen_;
  std::vector<std::size_t> latest_use_;
  std::size_t replays_left_ = 20'000;

  const graph::Layer* layer_ = nullptr;
  std::string_view state_;
  std::shared_ptr<const Place> place_;  ///< Made at its first use.
  std::size_t place_number_ = 0;
  std::size_t place_begins_ = 0;  ///< The first of the uses that belongs to it.
};

std::size_t likely_uses(const Animator& animator) {
  std::size_t count = 0;
  for (const graph::Graph& graph : animator.graphs) {
    count += graph.names.size();
    for (const graph::Transition& transition : graph.transitions) count += transition.tests.size();
  }
  return count;
}

}  // namespace

UseList uses_in_layers(const Animator& animator, const Registry& registry) {
  UseList list;
  list.reserve(likely_uses(animator));
  for (const graph::Graph& graph : animator.graphs) LayerUses(graph, registry, list).add_all();
  return list;
}

}  // namespace aaslint
