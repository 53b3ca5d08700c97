#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "core/model/condition.hpp"
#include "core/model/location.hpp"

namespace aaslint {

enum class Actor : std::uint8_t {
  condition,
  blend_tree,
  state_speed,
  state_time,
  state_mirror,
  state_offset,
  animator_driver,
  component_driver,
  stream,
  trigger,
  clip,
  menu,
  engine,
  external,
  vrchat_driver,  ///< It does not run, but the creator is told to port it.
  built_layer,    ///< One that a tool adds during upload.
};

std::string_view name_of(Actor actor);

/// A layer and a state of the controller, or else the object or control that holds a use.
struct Place {
  std::string_view layer;
  std::string_view state;
  std::string owner;
  std::string_view destination;  ///< Of a transition.

  [[nodiscard]] std::string text() const;
};

/// One place where a parameter is read or written.
struct Use {
  std::string parameter;
  Actor actor = Actor::condition;
  bool writes = false;
  bool wearer_only = false;   ///< Otherwise it happens on every player's client.
  Condition condition;        ///< For Actor::condition.
  Values values;              ///< For writes.
  int count = 1;              ///< Like uses within one state are folded: face tracking has thousands of blend trees.
  bool feeds_itself = false;  ///< A read only to work out its own next value.
  bool mistyped = false;      ///< A driver stores another type for it than the animator declares.
  const Parameter* copies = nullptr;  ///< For a write that only passes on the value of another.
  std::shared_ptr<const Place> place;
  Location where;

  /// For messages: `condition in layer "Hat", state "On"`.
  [[nodiscard]] std::string text() const;
};

}  // namespace aaslint
