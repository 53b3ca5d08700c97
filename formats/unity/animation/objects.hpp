#pragma once

#include <tsl/robin_map.h>

#include <cstdint>
#include <deque>
#include <string>
#include <variant>
#include <vector>

#include "core/model/parameter.hpp"
#include "core/model/use.hpp"
#include "formats/unity/yaml/reference.hpp"

/// What one file says about animation, before any reference is followed. Locations here have lines but no file.
namespace aaslint::unity {

struct Link {
  Reference target;
  int line = 0;
};

using Links = std::vector<Link>;

/// A parameter that a tree, state or clip names. Equal names in one file have one address.
struct Mention {
  const std::string* name = nullptr;
  int line = 0;
  Actor actor = Actor::blend_tree;
};

struct Layer {
  std::string name;
  Link machine;
  std::int64_t synced_to = -1;
  std::vector<std::pair<Link, Link>> own_motions;  ///< For a synced layer: a state, and what it plays here.
  std::vector<std::pair<Link, Link>> own_behaviours;
};

struct Controller {
  std::vector<Parameter> parameters;
  std::vector<Layer> layers;
};

struct OverrideController {
  Link controller;
  std::vector<std::pair<Link, Link>> clips;  ///< Original and replacement.
};

struct Machine {
  Links states;
  Links machines;
  Links any_state_transitions;
  Links entry_transitions;
  std::vector<Links> exit_transitions;  ///< A list for each child machine.
  Links behaviours;
};

struct State {
  std::string name;
  Link motion;
  Links transitions;
  Links behaviours;
  std::vector<Mention> reads;
};

struct Transition {
  std::vector<Use> conditions;
  Link destination;
  bool mute = false;
  bool solo = false;
};

struct BlendTree {
  Links motions;
  std::vector<Mention> reads;
};

struct Clip {
  std::vector<Mention> curves;  ///< On the avatar's own Animator; body curves are among them.
  std::vector<std::pair<std::uint32_t, int>> hashed_curves;  ///< CRC-32 and line, when the names are not stored.
};

struct Behaviour {
  struct Task {
    Use use;
    std::string copies;  ///< For a write that only copies a bool parameter.
  };
  std::vector<Task> tasks;
  std::string_view vrchat_class;
  int line = 0;
};

using AnimationObject =
    std::variant<Controller, OverrideController, Machine, State, Transition, BlendTree, Clip, Behaviour>;

struct AnimationObjects {
  std::deque<AnimationObject> objects;
  tsl::robin_map<FileId, const AnimationObject*, IdHash> by_id;
  std::deque<std::string> names;
  FileId main_controller = 0;  ///< Or override controller.

  [[nodiscard]] const AnimationObject* find(FileId id) const {
    const auto found = by_id.find(id);
    return found == by_id.end() ? nullptr : found->second;
  }
};

}  // namespace aaslint::unity
