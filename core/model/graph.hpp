#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/condition.hpp"
#include "core/model/location.hpp"

/// The layers of one controller, and all that they can reach. Muted transitions and orphaned objects are left out.
/// Parts refer to each other by their place in the graph's lists, so a graph is copied like any value.
namespace aaslint::graph {

using Index = std::uint32_t;
inline constexpr Index none = static_cast<Index>(-1);

/// A Location in a third of the room.
struct Spot {
  Index file = none;
  int line = 0;
};

/// A parameter's name, where something uses it.
struct Name {
  Index text = 0;
  Spot where;
};

struct Test {
  Name parameter;
  Condition condition;
};

struct Transition {
  std::vector<Test> tests;  ///< All must hold.
  Index state = none;       ///< It leads to this, or to `machine`, or to the exit.
  Index machine = none;
  bool exits = false;
  bool has_exit_time = false;
  Spot where;
};

struct Operand {
  enum class Kind : std::uint8_t { constant, parameter, random };
  Kind kind = Kind::constant;
  double value = 0;
  double max = 0;  ///< Of a random one.
  Name parameter;
  std::optional<ParameterType> stored_type;  ///< It picks the getter, so a stale one reads 0. VRChat stores none.
};

/// One write of a driver.
struct Task {
  enum class Result : std::uint8_t {
    first,   ///< The first operand as it is.
    number,  ///< Arithmetic.
    truth,   ///< A comparison, and, or: 0 or 1.
    choice,  ///< The second operand or the third, by the first.
  };
  Name target;
  std::optional<ParameterType> stored_type;
  Result result = Result::first;
  std::vector<Operand> operands;  ///< Only those that its operator uses.
};

/// A script on a state or a machine.
struct Behaviour {
  std::vector<Task> tasks;
  bool local_only = false;
  std::string_view vrchat_class;  ///< Set for one of VRChat's, which the game does not run.
  Spot where;
};

struct Slice {
  Index first = 0;
  Index size = 0;
};

/// Face tracking has thousands, so their lists lie end to end in the graph.
struct Motion {
  enum class Kind : std::uint8_t { tree, clip, built_in, in_model, absent };
  Kind kind = Kind::tree;
  Slice names;         ///< What a tree reads; a clip's curves on the avatar's own Animator, body curves among them.
  Slice children;      ///< An empty slot is `none`.
  Slice hashes;        ///< Of a clip that stores its curves without their names.
  Index title = none;  ///< Of a clip, in `titles`.
  Spot where;          ///< For one that was not read, the first reference to it.
};

struct HashedCurve {
  std::uint32_t crc = 0;
  Spot where;
};

struct State {
  enum class Field : std::uint8_t { speed, time, mirror, offset };
  struct Input {
    Field field = Field::speed;
    Name parameter;
  };
  std::string name;
  Index motion = none;
  std::vector<Index> transitions;
  std::vector<Index> behaviours;
  std::vector<Input> inputs;
  Index machine = none;  ///< The one that holds it.
  Spot where;
};

struct Machine {
  std::vector<Index> states;
  std::vector<Index> machines;
  std::vector<Index> any_state_transitions;
  std::vector<Index> entry_transitions;
  std::vector<Index> exit_transitions;  ///< Those that leave its child machines.
  std::vector<Index> behaviours;
  Index default_state = none;
  Index parent = none;
  Index layer = none;
};

struct Layer {
  /// What a synced layer puts on a state of the layer that it replays.
  struct Replacement {
    Index state = none;
    Index part = none;
  };
  std::string name;
  double weight = 1;     ///< As saved. The first layer plays at 1 regardless.
  Index machine = none;  ///< None for a synced layer.
  Index synced_to = none;
  std::vector<Replacement> own_motions;
  std::vector<Replacement> own_behaviours;
  Spot where;  ///< Of its name.
};

struct Graph {
  /// Every name that its files mention, even in an orphan or a stale field. To change one here renames all its uses.
  std::vector<std::string> names;
  std::vector<FileRef> files;  ///< The controller's first.
  std::vector<Layer> layers;
  std::vector<Machine> machines;  ///< Layer by layer, each before those inside it.
  std::vector<State> states;
  std::vector<Transition> transitions;
  std::vector<Behaviour> behaviours;
  std::vector<Motion> motions;
  std::vector<Name> motion_names;
  std::vector<Index> motion_children;
  std::vector<HashedCurve> hashed_curves;
  std::vector<std::string> titles;
  std::vector<Name> script_curves;  ///< The fields of components that its clips animate.
  std::vector<Name> child_curves;   ///< The parameters that they animate on Animators below the avatar's.
  /// What trees without motions are set to blend by. They read nothing, but Unity still expects a Float there.
  std::vector<Name> idle_tree_names;
  bool is_stock = false;  ///< A stand-in for the CCK's controller, good only for what it reads.

  [[nodiscard]] const std::string& text(const Name& name) const { return names[name.text]; }
  [[nodiscard]] Location where(const Spot& spot) const {
    return spot.file == none ? Location{} : Location{files[spot.file], spot.line};
  }
  [[nodiscard]] std::span<const Name> names_of(const Motion& motion) const {
    return std::span(motion_names).subspan(motion.names.first, motion.names.size);
  }
  [[nodiscard]] std::span<const Index> children_of(const Motion& motion) const {
    return std::span(motion_children).subspan(motion.children.first, motion.children.size);
  }
  [[nodiscard]] std::span<const HashedCurve> hashes_of(const Motion& motion) const {
    return std::span(hashed_curves).subspan(motion.hashes.first, motion.hashes.size);
  }
  [[nodiscard]] const Layer& layer_of(const State& state) const { return layers[machines[state.machine].layer]; }
};

}  // namespace aaslint::graph
