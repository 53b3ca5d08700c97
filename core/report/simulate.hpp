#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/analysis/analysis.hpp"
#include "core/runtime/wearer.hpp"

namespace aaslint {

struct Event {
  enum class Route : std::uint8_t { menu, engine, profile };
  Route route = Route::menu;
  NamedValue write;
};

struct Simulation {
  std::vector<double> wearer;  ///< One for each of `registry.all()`.
  std::vector<double> others;
  std::vector<bool> touched;
  bool dirty = false;  ///< Just before the packet was taken.
  Packet packet;
  std::vector<NamedValue> core;
  Profile profile;
  std::vector<std::string> remarks;
};

/// Plays the events in order and sends one packet. Throws an InputError for a typed name that does not exist.
Simulation simulate(const Analysis& analysis, std::span<const Event> events);

}  // namespace aaslint
