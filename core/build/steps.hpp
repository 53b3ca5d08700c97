#pragma once

#include "core/build/draft.hpp"

/// The steps of a conversion; convert.cpp has their order. A step that is refused throws an InputError.
namespace aaslint::build {

void modular_defaults(Draft& draft);
void modular_rename(Draft& draft);
void modular_rows(Draft& draft);
void modular_items(Draft& draft);
void modular_merge(Draft& draft);
void modular_reactions(Draft& draft);
void modular_menu(Draft& draft);
void modular_row_defaults(Draft& draft);
void modular_harmonise(Draft& draft);
void modular_sort(Draft& draft);

void saved_menu(Draft& draft);

void fury_full_controllers(Draft& draft);
void fury_toggles(Draft& draft);
void fury_widen(Draft& draft);
void fury_unsync(Draft& draft);

void vrc3cvr_merge(Draft& draft);
void vrc3cvr_contacts(Draft& draft);
void vrc3cvr_menu(Draft& draft);
void vrc3cvr_rename(Draft& draft);
void vrc3cvr_additions(Draft& draft);

}  // namespace aaslint::build
