#include <fmt/format.h>

#include <algorithm>

#include "core/build/menu_walk.hpp"
#include "core/build/steps.hpp"

namespace aaslint::build {
namespace {

/// A full page keeps seven controls, and opens the rest with an eighth.
std::string overflow_folder(std::size_t place, std::size_t count) {
  constexpr std::size_t kept = 7;
  constexpr std::size_t most_spelt_out = 16;
  const std::size_t pages = count <= kept + 1 ? 0 : std::min(place, count - 2) / kept;
  if (pages > most_spelt_out) return fmt::format("More ({} times)/", pages);
  return fmt::format("{}", fmt::join(std::vector<std::string_view>(pages, "More/"), ""));
}

class ModularMenu {
 public:
  explicit ModularMenu(Draft& draft)
      : draft_(draft),
        parts_(draft.parts),
        saved_(parts_.modular_avatar),
        walk_(draft),
        item_on_(by_object(parts_, saved_.items)),
        group_on_(by_object(parts_, saved_.groups)),
        target_on_(by_object(parts_, saved_.install_targets)),
        installer_on_(by_object(parts_, saved_.installers)),
        children_(parts_.objects.size()) {
    for (Index object = 1; object < parts_.objects.size(); ++object)
      children_[parts_.objects[object].parent].push_back(object);
    if (std::ranges::none_of(saved_.installers, &vrchat::MenuInstaller::enabled)) return;
    tsl::robin_set<Index> placed_elsewhere;
    for (const vrchat::InstallTarget& target : saved_.install_targets) placed_elsewhere.insert(target.installer_object);
    for (const vrchat::MenuInstaller& installer : saved_.installers) {
      if (!placed_elsewhere.contains(installer.object)) installers_into_[installer.target].push_back(&installer);
    }
  }

  void build() {
    Page page;
    if (parts_.descriptor && parts_.descriptor->menu != none) gather_asset(parts_.descriptor->menu, none, page);
    gather_installers(none, page);
    lay_out(page, "");
  }

 private:
  struct Entry {
    const vrchat::Control* control = nullptr;
    Index scope = none;  ///< The object whose renaming applies to the control and to its submenu asset.
    const vrchat::MenuItem* item = nullptr;
  };
  struct Page {
    std::vector<Entry> entries;
    tsl::robin_set<const void*> gathered;  ///< A part gives its controls to one page only once.
  };

  /// Parts may stand for each other in a chain, which counts as nesting.
  template <class Gather>
  void gather_once(const void* part, const Location& where, Page& page, Gather gather) {
    walk_.step(where);
    if (page.gathered.insert(part).second) chain_.inside(part, where, gather);
  }

  void gather_asset(Index menu, Index scope, Page& page) {
    for (const vrchat::Control& control : parts_.menus[menu].controls) {
      walk_.step(control.where);
      page.entries.push_back({&control, scope});
    }
    gather_installers(menu, page);
  }

  void gather_installers(Index menu, Page& page) {
    const auto found = installers_into_.find(menu);
    if (found == installers_into_.end()) return;
    for (const vrchat::MenuInstaller* installer : found->second) gather_installer(*installer, page);
  }

  void gather_installer(const vrchat::MenuInstaller& installer, Page& page) {
    gather_once(&installer, installer.where, page, [&] {
      if (!gather_object(installer.object, page) && installer.appended != none)
        gather_asset(installer.appended, installer.object, page);
    });
  }

  void gather_children(Index parent, Page& page) {
    for (const Index child : children_[parent]) gather_object(child, page);
  }

  /// Says whether the object has anything that supplies controls.
  bool gather_object(Index object, Page& page) {
    walk_.step({});
    if (const Index item = item_on_[object]; item != none) {
      page.entries.push_back({&draft_.item_controls[item], object, &saved_.items[item]});
    } else if (group_on_[object] != none) {
      const vrchat::MenuGroup& group = saved_.groups[group_on_[object]];
      gather_once(&group, {}, page, [&] { gather_children(group.children_of, page); });
    } else if (target_on_[object] != none) {
      const Index holder = saved_.install_targets[target_on_[object]].installer_object;
      if (holder != none && installer_on_[holder] != none)
        gather_installer(saved_.installers[installer_on_[holder]], page);
    } else {
      return false;
    }
    return true;
  }

  void lay_out(const Page& page, const std::string& folder) {
    for (std::size_t place = 0; place < page.entries.size(); ++place) {
      const Entry& entry = page.entries[place];
      const vrchat::Control& control = *entry.control;
      const std::string here = folder + overflow_folder(place, page.entries.size());
      const Rename renamed = [&](const std::string& name) { return draft_.names.at(entry.scope, name); };
      walk_.add(here, control, entry.item == nullptr ? renamed : Rename());
      const Index parent = entry.item != nullptr ? entry.item->children_of : none;
      if (parent == none && control.submenu == none) continue;
      const void* source = &control;
      if (parent == none) source = &parts_.menus[control.submenu];
      walk_.inside(source, control.where, [&] {
        Page inner;
        if (parent != none) gather_children(parent, inner);
        if (parent == none) gather_asset(control.submenu, entry.scope, inner);
        lay_out(inner, here + control.name + '/');
      });
    }
  }

  Draft& draft_;
  const vrchat::Parts& parts_;
  const vrchat::ModularAvatar& saved_;
  MenuWalk walk_;
  MenuWalk chain_{draft_};
  std::vector<Index> item_on_;
  std::vector<Index> group_on_;
  std::vector<Index> target_on_;
  std::vector<Index> installer_on_;
  std::vector<std::vector<Index>> children_;
  tsl::robin_map<Index, std::vector<const vrchat::MenuInstaller*>> installers_into_;
};

}  // namespace

void modular_menu(Draft& draft) { ModularMenu(draft).build(); }

}  // namespace aaslint::build
