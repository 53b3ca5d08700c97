#include "formats/unity/animation/walker.hpp"

#include <algorithm>
#include <functional>

#include "core/model/limits.hpp"
#include "core/model/use.hpp"
#include "core/runtime/core_names.hpp"
#include "core/text/wording.hpp"
#include "formats/damage.hpp"
#include "formats/unity/animation/graph_names.hpp"
#include "formats/unity/animation/stock.hpp"
#include "formats/unity/animation/vrchat_clips.hpp"

namespace aaslint::unity {
namespace {

using graph::Index;
using graph::none;

template <class Item>
Index next_index(const std::vector<Item>& items) {
  return static_cast<Index>(items.size());
}

class Walker {
 public:
  Walker(std::span<const ClipSwaps> swaps, Linker& linker, Animator& out)
      : swaps_(swaps), linker_(linker), out_(out), graph_(out.graphs.emplace_back()), names_(graph_) {}

  /// One state stands for all its layers: it tests every parameter, and plays what the overrides put in.
  void walk_stock() {
    out_.is_stock = graph_.is_stock = true;
    out_.parameters.assign(stock_parameters().begin(), stock_parameters().end());
    graph_.layers.push_back({.machine = 0});
    graph_.machines.push_back({.states = {0}, .default_state = 0, .layer = 0});
    graph::Transition& reads = graph_.transitions.emplace_back(graph::Transition{.state = 0});
    for (const Parameter& parameter : out_.parameters) {
      const Comparison test = parameter.type == ParameterType::floating ? Comparison::greater : Comparison::is_true;
      reads.tests.push_back({{names_.intern(parameter.name)}, {test}});
    }
    graph_.states.push_back({.transitions = {0}, .machine = 0});
    graph_.states[0].motion = add_stock_tree({}, {});
    // None of its parameters can be animated, so the overrides only have to be readable.
    out_.blind_spots.clear();
  }

  void walk_alone(const Origin& motion) {
    const graph::Spot where = names_.spot(*motion.file, motion.link.line);
    graph_.layers.push_back({.name = "Merged blend trees", .machine = 0, .where = where});
    graph_.machines.push_back({.states = {0}, .default_state = 0, .layer = 0});
    graph_.states.push_back({.name = "Blend tree", .machine = 0, .where = where});
    layer_ = state_ = 0;
    graph_.states[0].motion = add_motion(motion);
  }

  void walk(const AssetFile& file, const Controller& controller) {
    out_.controller = file.name;
    out_.parameters = controller.parameters;
    for (Parameter& parameter : out_.parameters) parameter.where.file = file.name;
    indices_.reserve(file.animation.by_id.size());
    for (const Layer& layer : controller.layers) {
      layer_ = next_index(graph_.layers);
      graph_.layers.push_back({.name = layer.name, .weight = layer.weight, .where = names_.spot(file, layer.line)});
      if (layer.synced_to < 0) {
        graph_.layers[layer_].machine = add_machine({&file, layer.machine}, none);
      } else if (layer.synced_to < std::ssize(controller.layers)) {
        graph_.layers[layer_].synced_to = static_cast<Index>(layer.synced_to);
      }
    }
    for (layer_ = 0; layer_ < controller.layers.size(); ++layer_) {
      if (controller.layers[layer_].synced_to >= 0) add_replacements(file, controller.layers[layer_]);
    }
    // A transition may lead to a state that the walk reached only later, or never.
    for (const Route& route : routes_) {
      graph_.transitions[route.transition].state = index_of<State>(route.state);
      graph_.transitions[route.transition].machine = index_of<Machine>(route.machine);
    }
    for (const auto& [machine, state] : default_states_)
      graph_.machines[machine].default_state = index_of<State>(state);
  }

 private:
  struct Route {
    Index transition = none;
    const AnimationObject* state = nullptr;
    const AnimationObject* machine = nullptr;
  };

  template <class Kind>
  [[nodiscard]] Index index_of(const AnimationObject* object) const {
    const auto found = as_kind<Kind>(object) != nullptr ? indices_.find(object) : indices_.end();
    return found == indices_.end() ? none : found->second;
  }

  template <class Kind>
  Target expect(const Origin& origin, std::string_view what) {
    const Target target = linker_.follow(origin);
    if (target.as<Kind>() != nullptr) return target;
    if (!origin.link.target.is_null()) linker_.lacks(origin, target, what);
    return {};
  }

  /// Refuses a machine or tree that holds itself, or nests too deep.
  bool may_enter(const Origin& origin, const Target& target, bool is_known) {
    if (is_known && std::ranges::find(path_, target.object) != path_.end()) {
      linker_.report(origin.file,
                     {"This file has a cycle: a blend tree or state machine contains itself.",
                      "Remove the inner reference to it in the Animator window, or restore the file.", origin.where()});
      return false;
    }
    if (path_.size() > limits::nesting) linker_.report(origin.file, too_deep(origin.link.line));
    return path_.size() <= limits::nesting;
  }

  void add_replacements(const AssetFile& file, const Layer& layer) {
    const auto add = [&](const auto& pairs, std::vector<graph::Layer::Replacement>& list, auto add_part) {
      for (const auto& [link, own] : pairs) {
        state_ = index_of<State>(linker_.follow({&file, link}).object);
        const Index part = state_ != none ? std::invoke(add_part, this, Origin{&file, own}) : none;
        if (part != none) list.push_back({state_, part});
      }
    };
    add(layer.own_motions, graph_.layers[layer_].own_motions, &Walker::add_motion);
    add(layer.own_behaviours, graph_.layers[layer_].own_behaviours, &Walker::add_behaviour);
  }

  template <class Add>
  std::vector<Index> add_each(const AssetFile* file, const Links& links, Add add) {
    std::vector<Index> added;
    added.reserve(links.size());
    for (const Link& link : links) {
      if (const Index index = add(Origin{file, link}); index != none) added.push_back(index);
    }
    return added;
  }

  std::vector<Index> add_behaviours(const AssetFile* file, const Links& links) {
    return add_each(file, links, [&](const Origin& origin) { return add_behaviour(origin); });
  }

  Index add_machine(const Origin& origin, Index parent) {
    const Target target = expect<Machine>(origin, "state machine");
    const auto* found = target.as<Machine>();
    if (found == nullptr) return none;
    const bool is_known = indices_.contains(target.object);
    if (!may_enter(origin, target, is_known) || is_known) return none;
    const Index index = indices_[target.object] = next_index(graph_.machines);
    graph_.machines.emplace_back();
    path_.push_back(target.object);
    graph::Machine machine{.parent = parent, .layer = layer_};
    machine.states = add_each(target.file, found->states, [&](const Origin& state) { return add_state(state, index); });
    machine.behaviours = add_behaviours(target.file, found->behaviours);
    for (const Links& list : found->exit_transitions)
      std::ranges::copy(add_transitions(target.file, list), std::back_inserter(machine.exit_transitions));
    machine.any_state_transitions = add_transitions(target.file, found->any_state_transitions);
    machine.entry_transitions = add_transitions(target.file, found->entry_transitions);
    machine.machines =
        add_each(target.file, found->machines, [&](const Origin& child) { return add_machine(child, index); });
    default_states_.emplace_back(index, linker_.follow({target.file, found->default_state}).object);
    path_.pop_back();
    graph_.machines[index] = std::move(machine);
    return index;
  }

  Index add_state(const Origin& origin, Index machine) {
    const Target target = expect<State>(origin, "state");
    const auto* found = target.as<State>();
    if (found == nullptr || !indices_.emplace(target.object, next_index(graph_.states)).second) return none;
    state_ = next_index(graph_.states);
    graph::State& state = graph_.states.emplace_back(graph::State{.name = found->name,
                                                                  .inputs = found->inputs,
                                                                  .machine = machine,
                                                                  .where = names_.spot(*target.file, found->line)});
    for (graph::State::Input& input : state.inputs) names_.adopt(*target.file, input.parameter);
    state.transitions = add_transitions(target.file, found->transitions);
    state.behaviours = add_behaviours(target.file, found->behaviours);
    state.motion = add_motion({target.file, found->motion});
    return state_;
  }

  std::vector<Index> add_transitions(const AssetFile* file, const Links& links) {
    std::vector<Target> live;
    for (const Link& link : links) {
      const Target target = expect<Transition>({file, link}, "transition");
      if (target.object != nullptr && !target.as<Transition>()->mute) live.push_back(target);
    }
    const auto is_solo = [](const Target& target) { return target.as<Transition>()->solo; };
    if (std::ranges::any_of(live, is_solo)) std::erase_if(live, std::not_fn(is_solo));
    std::vector<Index> added;
    added.reserve(live.size());
    for (const Target& target : live) {
      const auto [known, fresh] = indices_.emplace(target.object, next_index(graph_.transitions));
      added.push_back(known->second);
      if (!fresh) continue;
      const Transition& found = *target.as<Transition>();
      graph::Transition& transition = graph_.transitions.emplace_back(found.saved);
      transition.where = names_.spot(*target.file, transition.where.line);
      for (graph::Test& test : transition.tests) names_.adopt(*target.file, test.parameter);
      routes_.push_back({added.back(), linker_.follow({target.file, found.state}).object,
                         linker_.follow({target.file, found.machine}).object});
    }
    return added;
  }

  Index add_behaviour(const Origin& origin) {
    const Target target = expect<graph::Behaviour>(origin, "state behaviour");
    if (target.object == nullptr) return none;
    const auto [known, fresh] = indices_.emplace(target.object, next_index(graph_.behaviours));
    if (!fresh) return known->second;
    graph::Behaviour& behaviour = graph_.behaviours.emplace_back(*target.as<graph::Behaviour>());
    behaviour.where = names_.spot(*target.file, behaviour.where.line);
    for (graph::Task& task : behaviour.tasks) {
      names_.adopt(*target.file, task.target);
      for (graph::Operand& operand : task.operands) {
        if (operand.kind == graph::Operand::Kind::parameter) names_.adopt(*target.file, operand.parameter);
      }
    }
    return known->second;
  }

  [[nodiscard]] Origin swapped(const Origin& original) const {
    Origin played = original;
    for (auto swaps = swaps_.rbegin(); swaps != swaps_.rend(); ++swaps) {
      const Origin* swap = swaps->find(played);
      if (swap == nullptr) swap = swaps->find(original);
      if (swap != nullptr) played = *swap;
    }
    return played;
  }

  Index add_motion(const Origin& original) {
    if (original.link.target.is_null()) return none;
    const Origin origin = swapped(original);
    const Target target = linker_.follow(origin);
    if (target.as<BlendTree>() != nullptr) return add_tree(origin, target);
    if (target.as<Clip>() != nullptr) return add_clip(target);
    if (target.object != nullptr) linker_.lacks(origin, target, "motion");
    return target.object != nullptr || target.failed ? none : add_unread(origin, target);
  }

  graph::Slice adopt_all(const AssetFile& file, std::span<const graph::Name> names, std::vector<graph::Name>& list) {
    const graph::Slice slice{next_index(list), static_cast<Index>(names.size())};
    for (const graph::Name& name : names) names_.adopt(file, list.emplace_back(name));
    return slice;
  }

  /// Room is made first, as the children add children of their own.
  template <class Child>
  void add_children(Index tree, std::size_t count, Child child) {
    const Index first = next_index(graph_.motion_children);
    graph_.motions[tree].children = {first, static_cast<Index>(count)};
    graph_.motion_children.resize(first + count);
    for (std::size_t i = 0; i < count; ++i) {
      const Index added = add_motion(child(i));
      graph_.motion_children[first + i] = added;
    }
  }

  Index add_tree(const Origin& origin, const Target& target) {
    const auto [known, fresh] = indices_.emplace(target.object, next_index(graph_.motions));
    const Index index = known->second;
    const BlendTree& tree = *target.as<BlendTree>();
    if (fresh) {
      graph_.motions.push_back({.names = adopt_all(*target.file, tree.reads, graph_.motion_names),
                                .where = names_.spot(*target.file, tree.line)});
      adopt_all(*target.file, tree.idle_names, graph_.idle_tree_names);
    }
    if (!may_enter(origin, target, !fresh)) return none;
    if (!fresh) return index;
    path_.push_back(target.object);
    add_children(index, tree.motions.size(), [&](std::size_t i) { return Origin{target.file, tree.motions[i]}; });
    path_.pop_back();
    return index;
  }

  Index add_clip(const Target& target) {
    const auto [known, fresh] = indices_.emplace(target.object, next_index(graph_.motions));
    if (!fresh) return known->second;
    const Clip& clip = *target.as<Clip>();
    const AssetFile& file = *target.file;
    graph_.motions.push_back({.kind = graph::Motion::Kind::clip,
                              .names = adopt_all(file, clip.curves, graph_.motion_names),
                              .hashes = {next_index(graph_.hashed_curves), next_index(clip.hashed_curves)},
                              .title = next_index(graph_.titles),
                              .where = names_.spot(file, clip.line)});
    graph_.titles.push_back(clip.name);
    for (const auto& [crc, where] : clip.hashed_curves)
      graph_.hashed_curves.push_back({crc, names_.spot(file, where.line)});
    adopt_all(file, clip.script_curves, graph_.script_curves);
    adopt_all(file, clip.child_curves, graph_.child_curves);
    return known->second;
  }

  /// The built-in assets do not say which clips they hold, but Unity offers an override only for a clip that is played.
  Index add_stock_tree(std::initializer_list<std::string_view> reads, const graph::Spot& where) {
    const Index index = next_index(graph_.motions);
    graph_.motions.push_back(
        {.names = {next_index(graph_.motion_names), static_cast<Index>(reads.size())}, .where = where});
    for (const std::string_view name : reads) graph_.motion_names.push_back({names_.intern(name), where});
    if (std::exchange(stock_replacements_played_, true)) return index;
    std::vector<Origin> replaced;
    for (const ClipSwaps& swaps : swaps_) {
      for (const auto& [original, replacement] : swaps.by_guid) {
        if (stock_asset(original.guid) == StockAsset::clip)
          replaced.push_back({replacement.file, {original, replacement.link.line}});
      }
    }
    add_children(index, replaced.size(), [&](std::size_t i) { return replaced[i]; });
    return index;
  }

  Index add_unread(const Origin& origin, const Target& target) {
    using enum graph::Motion::Kind;
    const Guid& guid = origin.link.target.guid;
    const graph::Spot where = names_.spot(*origin.file, origin.link.line);
    const StockAsset stock = target.left_no_trace() ? stock_asset(guid) : StockAsset::none;
    if (stock == StockAsset::movement_tree) return add_stock_tree({"MovementX", "MovementY"}, where);
    const auto [known, fresh] = unread_.emplace(guid, next_index(graph_.motions));
    if (!fresh) return known->second;
    graph::Motion& motion = graph_.motions.emplace_back(graph::Motion{.kind = built_in, .where = where});
    if (stock != StockAsset::none || guid.is_built_in() || is_vrchat_proxy_clip(guid)) return known->second;
    motion.kind = target.file != nullptr && target.file->is_model ? in_model : absent;
    const std::string place =
        state_ == none ? "" : Place{graph_.layers[layer_].name, graph_.states[state_].name}.text();
    out_.blind_spots.push_back(motion.kind == in_model
                                   ? BlindSpot{BlindSpot::Kind::model_clip,
                                               std::string(base_name(target.file->name->shown)), place, origin.where()}
                                   : BlindSpot{BlindSpot::Kind::absent_motion, guid.text(), place, origin.where()});
    return known->second;
  }

  std::span<const ClipSwaps> swaps_;
  Linker& linker_;
  Animator& out_;
  graph::Graph& graph_;
  GraphNames names_;
  tsl::robin_map<const void*, Index, IdHash> indices_;  ///< Each object's place in the list of its kind.
  tsl::robin_map<Guid, Index, IdHash> unread_;
  std::vector<Route> routes_;
  std::vector<std::pair<Index, const AnimationObject*>> default_states_;
  std::vector<const AnimationObject*> path_;  ///< The machines and trees that the walk is inside.
  Index layer_ = 0;
  Index state_ = none;
  bool stock_replacements_played_ = false;
};

}  // namespace

const Origin* ClipSwaps::find(const Origin& clip) const {
  const Reference& reference = clip.link.target;
  if (!reference.guid.empty()) {
    const auto swap = by_guid.find(reference);
    return swap == by_guid.end() ? nullptr : &swap->second;
  }
  const auto swap = embedded.find(clip.file->animation.find(reference.id));
  return swap == embedded.end() ? nullptr : &swap->second;
}

void walk_stock_controller(std::span<const ClipSwaps> swaps, Linker& linker, Animator& out) {
  Walker(swaps, linker, out).walk_stock();
}

void walk_motion(const Origin& motion, Linker& linker, Animator& out) { Walker({}, linker, out).walk_alone(motion); }

void walk_controller(const AssetFile& file, const Controller& controller, std::span<const ClipSwaps> swaps,
                     Linker& linker, Animator& out) {
  Walker(swaps, linker, out).walk(file, controller);
}

}  // namespace aaslint::unity
