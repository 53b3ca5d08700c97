#include "core/build/controller.hpp"

#include <algorithm>
#include <iterator>

#include "core/runtime/curves.hpp"
#include "core/text/name_map.hpp"

namespace aaslint::build {
namespace {

template <class Item>
void move_to_end(std::vector<Item>& to, std::vector<Item>& from) {
  std::ranges::move(from, std::back_inserter(to));
}

}  // namespace

// Unity numbers the types from the widest.
ParameterType wider_of(ParameterType one, ParameterType other) { return std::min(one, other); }

void Declared::widen(ParameterType wider, Provenance::Widening why, const Location& cause) {
  if (type == wider) return;
  type = wider;
  provenance.widening = why;
  provenance.widened_at = cause;
}

Controller Controller::of(const std::shared_ptr<const Animator>& saved, Index object, bool last_stands) {
  Controller controller{.graphs = saved->graphs, .sources = {saved}};
  controller.parameters.reserve(saved->parameters.size());
  for (const Parameter& parameter : saved->parameters) {
    if (parameter.name.empty()) continue;
    Declared declared{parameter.name,  parameter.type, parameter.default_value,
                      parameter.where, object,         {parameter.name}};
    if (Declared* earlier = last_stands ? controller.parameters.find(parameter.name) : nullptr) {
      *earlier = std::move(declared);
    } else {
      controller.parameters.add(std::move(declared));
    }
    if (saved->graphs.empty()) controller.add_read(parameter.name, "VRChat's default controller", {});
  }
  // A first layer plays whatever its saved weight, and the tools keep it so when it is first no longer.
  if (!controller.graphs.empty() && !controller.graphs.front().layers.empty())
    controller.graphs.front().layers.front().weight = 1;
  return controller;
}

void Controller::append(Controller other, const Clash& clash) {
  if (other.parameters.size() > parameters.size()) parameters.reserve(parameters.size() + other.parameters.size());
  for (Declared& later : other.parameters) {
    Declared* earlier = parameters.find(later.name);
    if (earlier == nullptr) {
      parameters.add(std::move(later));
      continue;
    }
    // What the avatar has anyway is no add-on's cost.
    if (later.object == none && later.where.file) earlier->object = none;
    if (clash && earlier->type != later.type) clash(*earlier, later);
  }
  move_to_end(graphs, other.graphs);
  move_to_end(uses, other.uses);
  move_to_end(sources, other.sources);
}

void Controller::rename(const Rename& renamed) {
  const bool has_hashes = std::ranges::any_of(graphs, [](const auto& graph) { return !graph.hashed_curves.empty(); });
  tsl::robin_map<std::uint32_t, std::uint32_t> hashes;
  parameters.rebuild([&](std::vector<Declared>& all) {
    for (Declared& declared : all) {
      const std::string before = std::exchange(declared.name, renamed(declared.name));
      if (has_hashes) hashes.emplace(binding_hash(before), binding_hash(declared.name));
    }
  });
  for (graph::Graph& graph : graphs) {
    for (std::string& name : graph.names) {
      if (!name.empty()) name = renamed(name);
    }
    for (graph::HashedCurve& curve : graph.hashed_curves) {
      if (const auto known = hashes.find(curve.crc); known != hashes.end()) curve.crc = known->second;
    }
  }
  for (Use& use : uses) use.parameter = renamed(use.parameter);
}

void Controller::add_read(const std::string& name, const std::string& owner, const Location& where) {
  uses.push_back({.parameter = name,
                  .actor = Actor::built_layer,
                  .place = std::make_shared<const Place>(Place{.owner = owner}),
                  .where = where});
}

void Controller::add_write(const std::string& name, Actor actor, const Values& values, const std::string& owner,
                           const Location& where) {
  add_read(name, owner, where);
  Use& use = uses.back();
  use.actor = actor;
  use.writes = true;
  use.wearer_only = true;
  use.values = values;
}

void carry_over(std::span<const std::shared_ptr<const Animator>> sources, Animator& built) {
  NameSet<std::string> told;
  const auto is_new = [&](const std::string& what, const Location& where) {
    return told.insert(what + '\n' + where.text()).second;
  };
  for (const auto& source : sources) {
    for (const Problem& problem : source->problems) {
      if (is_new(problem.cause, problem.where)) built.problems.push_back(problem);
    }
    for (const BlindSpot& spot : source->blind_spots) {
      if (is_new(spot.name, spot.where)) built.blind_spots.push_back(spot);
    }
    for (const Sighting& twin : source->twin_assets) {
      if (is_new(twin.name, {})) built.twin_assets.push_back(twin);
    }
  }
}

}  // namespace aaslint::build
