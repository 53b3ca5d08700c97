#pragma once

#include <string>
#include <vector>

#include "core/build/draft.hpp"

namespace aaslint::build {

/// Lists a menu's controls depth first. Shared submenus can multiply without bound, so it refuses a menu that is too
/// large or too deep, and one that holds itself.
class MenuWalk {
 public:
  explicit MenuWalk(Draft& draft) : draft_(draft) {}

  /// Walks a menu asset as it is saved.
  void add_saved(Index menu, const std::string& folder, const Rename& renamed);

  void add(const std::string& folder, vrchat::Control control, const Rename& renamed);
  /// Runs `walk` inside the submenu that `opener` leads to. `identity` is the address of what that is made of.
  template <class Walk>
  void inside(const void* identity, const Location& opener, Walk walk) {
    enter(identity, opener);
    walk();
    path_.pop_back();
  }
  /// Counts a part that is looked at, and may add nothing.
  void step(const Location& where);

 private:
  void enter(const void* identity, const Location& opener);

  Draft& draft_;
  std::vector<const void*> path_;
  std::size_t steps_ = 0;
  std::size_t label_bytes_ = 0;
};

}  // namespace aaslint::build
