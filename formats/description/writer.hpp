#pragma once

#include "core/analysis/analysis.hpp"
#include "formats/data/json_writer.hpp"

namespace aaslint {

void write_description_json(const Analysis& analysis, Escaping escaping, Output& out);
void write_description_yaml(const Analysis& analysis, Escaping escaping, Output& out);

}  // namespace aaslint
