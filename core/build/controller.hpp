#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "core/build/named_list.hpp"
#include "core/model/vrchat.hpp"

namespace aaslint::build {

using vrchat::Index;
using vrchat::none;
using Rename = std::function<std::string(const std::string&)>;

/// In the order Trigger, Bool, Int, Float.
ParameterType wider_of(ParameterType one, ParameterType other);

/// A parameter on its way through the tools.
struct Declared {
  std::string name;
  ParameterType type = ParameterType::floating;
  double default_value = 0;
  Location where;
  Index object = none;  ///< That brought it in; none for the avatar's own.
  Provenance provenance;
  bool on_off = false;

  void widen(ParameterType wider, Provenance::Widening why, const Location& cause);
};

/// A controller that a tool is working on.
struct Controller {
  NamedList<Declared> parameters;
  std::vector<graph::Graph> graphs;
  std::vector<Use> uses;                                 ///< Those of layers and components that have no graph.
  std::vector<std::shared_ptr<const Animator>> sources;  ///< All that went into it.

  /// Says what becomes of a declaration when a later one has its name and another type.
  using Clash = std::function<void(Declared& earlier, const Declared& later)>;

  /// A copy to work on. Of a repeated name the first stands, unless `last_stands`.
  static Controller of(const std::shared_ptr<const Animator>& saved, Index object, bool last_stands = false);

  /// Appends its layers, and the names that are new.
  void append(Controller other, const Clash& clash = {});
  /// Changes each name, wherever it is declared or used.
  void rename(const Rename& renamed);
  /// Notes that a layer which is built for `owner` reads the name.
  void add_read(const std::string& name, const std::string& owner, const Location& where);
  /// Notes a write on the wearer's client.
  void add_write(const std::string& name, Actor actor, const Values& values, const std::string& owner,
                 const Location& where);
};

/// Brings along what stood in the way of reading the sources, each thing once.
void carry_over(std::span<const std::shared_ptr<const Animator>> sources, Animator& built);

}  // namespace aaslint::build
