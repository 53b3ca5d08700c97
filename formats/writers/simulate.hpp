#pragma once

#include "core/report/simulate.hpp"
#include "formats/system/output.hpp"

namespace aaslint {

void write_simulation_text(const Analysis& analysis, const Simulation& simulation, Output& out);
void write_simulation_json(const Analysis& analysis, const Simulation& simulation, Output& out);

}  // namespace aaslint
