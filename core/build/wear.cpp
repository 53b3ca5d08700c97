#include "core/build/add_on.hpp"
#include "core/model/vrchat_parts.hpp"

namespace aaslint::build {
namespace {

/// Appends one set of parts to another, and moves the places by which they refer to each other.
class Joiner {
 public:
  explicit Joiner(const vrchat::Parts& base) : objects_(base.objects.size() - 1), menus_(base.menus.size()) {}

  template <class Part>
  void append(std::vector<Part>& to, const std::vector<Part>& from, std::size_t skipped = 0) const {
    for (std::size_t i = skipped; i < from.size(); ++i) shift(to.emplace_back(from[i]));
  }

 private:
  /// The two share their root.
  void shift_object(vrchat::Index& object) const { object += object == vrchat::none || object == 0 ? 0 : objects_; }
  void shift_menu(vrchat::Index& menu) const { menu += menu == vrchat::none ? 0 : menus_; }

  template <class Part>
  void shift(Part& part) const {
    if constexpr (requires { part.object; }) shift_object(part.object);
    if constexpr (requires { part.parent; }) shift_object(part.parent);
    if constexpr (requires { part.children_of; }) shift_object(part.children_of);
    if constexpr (requires { part.installer_object; }) shift_object(part.installer_object);
    if constexpr (requires { part.submenu; }) shift_menu(part.submenu);
    if constexpr (requires { part.appended; }) shift_menu(part.appended);
    if constexpr (requires { part.target; }) shift_menu(part.target);
    if constexpr (requires { part.control; }) shift(part.control);
    if constexpr (requires { part.controls; }) {
      for (vrchat::Control& control : part.controls) shift(control);
    }
    if constexpr (requires { part.content; }) {
      if (auto* full = std::get_if<vrchat::FullController>(&part.content)) {
        for (auto& prefixed : full->menus) shift_menu(prefixed.menu);
      }
    }
  }

  std::size_t objects_;
  std::size_t menus_;
};

}  // namespace

void wear_add_on(Avatar& avatar, const Avatar& add_on) {
  vrchat::Parts parts = *avatar.vrchat_parts;
  const vrchat::Parts& worn = *add_on.vrchat_parts;
  const Joiner joiner(parts);
  joiner.append(parts.objects, worn.objects, 1);
  joiner.append(parts.menus, worn.menus);
  joiner.append(parts.contacts, worn.contacts);
  joiner.append(parts.fury, worn.fury);
  joiner.append(parts.other_animators, worn.other_animators);
  joiner.append(parts.problems, worn.problems);
  joiner.append(parts.blind_spots, worn.blind_spots);
  parts.has_fury = parts.has_fury || worn.has_fury;

  vrchat::ModularAvatar& modular = parts.modular_avatar;
  modular.installed = modular.installed || worn.modular_avatar.installed;
  joiner.append(modular.merges, worn.modular_avatar.merges);
  joiner.append(modular.rows, worn.modular_avatar.rows);
  joiner.append(modular.items, worn.modular_avatar.items);
  joiner.append(modular.groups, worn.modular_avatar.groups);
  joiner.append(modular.install_targets, worn.modular_avatar.install_targets);
  joiner.append(modular.installers, worn.modular_avatar.installers);
  joiner.append(modular.reactions, worn.modular_avatar.reactions);

  avatar.vrchat_parts = std::make_shared<const vrchat::Parts>(std::move(parts));
  joiner.append(avatar.component_uses, add_on.component_uses);
  joiner.append(avatar.blind_spots, add_on.blind_spots);
  joiner.append(avatar.problems, add_on.problems);
}

}  // namespace aaslint::build
