#pragma once

#include <vector>

#include "core/model/blind_spot.hpp"
#include "core/model/graph.hpp"
#include "core/model/parameter.hpp"
#include "core/model/problem.hpp"

namespace aaslint {

/// Something named that a reader came across.
struct Sighting {
  std::string name;
  std::string detail;
  Location where;
};

/// The controller that the game runs, with overrides applied. Avatars share it.
struct Animator {
  std::vector<Parameter> parameters;
  std::vector<graph::Graph> graphs;  ///< One for each controller merged into it. A description has none.
  FileRef controller;                ///< Null for the built-in stock controller, and for a description.
  std::vector<FileRef> overrides;    ///< The override controllers on the way to it, the outermost first.
  bool read = true;                  ///< False when not even the parameters are known.
  bool is_stock = false;
  std::vector<BlindSpot> blind_spots;
  std::vector<Sighting> twin_assets;  ///< Identical files with one GUID; `detail` is the other file.
  std::vector<Problem> problems;
};

}  // namespace aaslint
