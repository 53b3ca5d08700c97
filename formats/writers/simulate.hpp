#pragma once

#include "core/analysis/simulate.hpp"
#include "formats/writers/output.hpp"

namespace aaslint {

void write_simulation_text(const Analysis& analysis, const Simulation& simulation, Output& out);
void write_simulation_json(const Analysis& analysis, const Simulation& simulation, Output& out);

}  // namespace aaslint
