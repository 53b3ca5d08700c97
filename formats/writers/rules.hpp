#pragma once

#include <span>

#include "core/rules/rule.hpp"
#include "formats/system/output.hpp"

namespace aaslint {

/// One rule in full, or a line for each of several.
void write_rules_text(std::span<const Rule* const> rules, Output& out);
void write_rules_json(std::span<const Rule* const> rules, Output& out);
/// The manual's page.
void write_rules_markdown(std::span<const Rule* const> rules, Output& out);

}  // namespace aaslint
