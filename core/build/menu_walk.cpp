#include "core/build/menu_walk.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/build/steps.hpp"
#include "core/model/limits.hpp"

namespace aaslint::build {
namespace {

InputError too_large(const Location& where) {
  return {fmt::format("The menu is too large: aaslint follows at most {} controls, with {} MiB of labels.",
                      limits::list_items, limits::description_bytes >> 20),
          "A submenu counts each time that it is used, so look for ones that are used over and over.", where};
}

}  // namespace

void MenuWalk::add_saved(Index menu, const std::string& folder, const Rename& renamed) {
  if (menu == none) return;
  for (const vrchat::Control& control : draft_.parts.menus[menu].controls) {
    add(folder, control, renamed);
    if (control.submenu == none) continue;
    inside(&draft_.parts.menus[control.submenu], control.where,
           [&] { add_saved(control.submenu, folder + control.name + '/', renamed); });
  }
}

void MenuWalk::add(const std::string& folder, vrchat::Control control, const Rename& renamed) {
  label_bytes_ += folder.size() + control.name.size();
  if (draft_.controls.size() == limits::list_items || label_bytes_ > limits::description_bytes)
    throw too_large(control.where);
  if (renamed) {
    if (!control.parameter.empty()) control.parameter = renamed(control.parameter);
    for (std::string& axis : control.axes) {
      if (!axis.empty()) axis = renamed(axis);
    }
  }
  draft_.controls.push_back({folder, std::move(control)});
}

void MenuWalk::step(const Location& where) {
  if (++steps_ > 10 * limits::list_items) throw too_large(where);
}

void MenuWalk::enter(const void* identity, const Location& opener) {
  if (std::ranges::find(path_, identity) != path_.end()) {
    throw InputError("This submenu leads back to a menu that holds it, and vrc3cvr fails on such a loop.",
                     "In the Inspector, clear this control's Sub Menu or point it at another menu.", opener);
  }
  if (path_.size() == limits::nesting) {
    throw InputError(fmt::format("Submenus are nested more than {} deep here.", limits::nesting),
                     "Move some of them nearer to the top of the menu.", opener);
  }
  path_.push_back(identity);
}

void saved_menu(Draft& draft) {
  if (draft.parts.descriptor) MenuWalk(draft).add_saved(draft.parts.descriptor->menu, "", {});
}

}  // namespace aaslint::build
