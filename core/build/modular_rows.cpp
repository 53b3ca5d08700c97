#include <fmt/format.h>

#include "core/build/steps.hpp"
#include "core/text/name_map.hpp"

namespace aaslint::build {
namespace {

bool lies_below(const vrchat::Parts& parts, Index object, Index ancestor) {
  // Parents come first in the list.
  do object = parts.objects[object].parent;
  while (object != none && object > ancestor);
  return object == ancestor;
}

}  // namespace

void modular_rows(Draft& draft) {
  NameMap<Index, std::string> deciders;
  for (const vrchat::ParameterRow& row : draft.parts.modular_avatar.rows) {
    if (!row.type || row.is_prefix) continue;
    const std::string& name = draft.names.at(row.object, row.name);
    const Expression declared{{name, *row.type, 0, false, row.where}, Provenance::Sync::modular_row};
    Expression& standing = draft.expressions.add(declared);
    if (standing.type != row.type) {
      draft.cannot_see(BlindSpot::Kind::failing_build,
                       fmt::format("Modular Avatar finds {} declared both as {} and as {}", name, a_type(standing.type),
                                   a_type(*row.type)),
                       row.object, row.where);
    }
    // Whether it syncs is for a row further up to say, if there is one.
    const auto decider = deciders.find(name);
    if (decider != deciders.end() && lies_below(draft.parts, row.object, decider->second)) continue;
    deciders[name] = row.object;
    if (row.local_only || standing.synced) continue;
    standing.synced = true;
    standing.where = row.where;
    standing.declared_by = declared.declared_by;
  }
  const auto& rows = draft.parts.modular_avatar.rows;
  // Backwards, so that the first default stands.
  for (auto row = rows.rbegin(); row != rows.rend(); ++row) {
    if (!row->default_value || row->is_prefix) continue;
    if (Expression* expression = draft.expressions.find(draft.names.at(row->object, row->name)))
      expression->default_value = *row->default_value;
  }
}

void modular_row_defaults(Draft& draft) {
  const auto& rows = draft.parts.modular_avatar.rows;
  for (auto row = rows.rbegin(); row != rows.rend(); ++row) {
    if (!row->default_value || row->is_prefix || (row->type && !row->overrides_animator_default)) continue;
    for (DraftSlot& slot : draft.slots) {
      if (Declared* declared = slot.controller.parameters.find(draft.names.at(row->object, row->name)))
        declared->default_value = convert(*row->default_value, declared->type);
    }
  }
}

}  // namespace aaslint::build
