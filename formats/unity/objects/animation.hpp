#pragma once

#include <tsl/robin_map.h>

#include <algorithm>
#include <cstdint>
#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "core/model/graph.hpp"
#include "core/model/parameter.hpp"
#include "formats/unity/objects/mentions.hpp"
#include "formats/unity/yaml/reference.hpp"

/// What one file says about animation, before any reference is followed. Locations here have lines but no file,
/// and names are numbered as in the file's own `mentions`.
namespace aaslint::unity {

struct Link {
  Reference target;
  int line = 0;
};

using Links = std::vector<Link>;

struct Layer {
  std::string name;
  Link machine;
  std::int64_t synced_to = -1;
  double weight = 1;
  int line = 0;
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
  Link default_state;
};

struct State {
  std::string name;
  Link motion;
  Links transitions;
  Links behaviours;
  std::vector<graph::State::Input> inputs;
  int line = 0;
};

struct Transition {
  graph::Transition saved;  ///< All but where it leads.
  Link state;
  Link machine;
  bool mute = false;
  bool solo = false;
};

struct BlendTree {
  Links motions;
  std::vector<graph::Name> reads;
  std::vector<graph::Name> idle_names;
  int line = 0;
};

struct Clip {
  std::string name;
  std::vector<graph::Name> curves;  ///< On the avatar's own Animator; body curves are among them.
  std::vector<graph::HashedCurve> hashed_curves;
  std::vector<graph::Name> script_curves;
  std::vector<graph::Name> child_curves;
  int line = 0;
};

/// Each takes only the room of its kind: face tracking has thousands of small trees.
template <class... Kinds>
using OneOf = std::variant<std::unique_ptr<const Kinds>...>;
using AnimationObject =
    OneOf<Controller, OverrideController, Machine, State, Transition, BlendTree, Clip, graph::Behaviour>;

/// Null unless there is an object, and it is of this kind.
template <class Kind>
const Kind* as_kind(const AnimationObject* object) {
  const auto* held = std::get_if<std::unique_ptr<const Kind>>(object);
  return held != nullptr ? held->get() : nullptr;
}

struct AnimationObjects {
  tsl::robin_map<FileId, AnimationObject, IdHash> by_id;
  Mentions mentions;
  FileId main_controller = 0;  ///< Or override controller.

  [[nodiscard]] const AnimationObject* find(FileId id) const {
    const auto found = by_id.find(id);
    return found == by_id.end() ? nullptr : &found->second;
  }
  template <class Kind>
  [[nodiscard]] std::size_t count() const {
    return std::ranges::count_if(by_id, [](const auto& entry) { return as_kind<Kind>(&entry.second) != nullptr; });
  }
};

}  // namespace aaslint::unity
