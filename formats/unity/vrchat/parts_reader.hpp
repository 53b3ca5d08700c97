#pragma once

#include <tsl/robin_map.h>

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/model/vrchat_parts.hpp"
#include "core/text/name_map.hpp"
#include "formats/unity/components/list.hpp"
#include "formats/unity/components/scope.hpp"

namespace aaslint::unity {

/// Collects the VRChat parts of one avatar, and follows their references.
class PartsReader {
 public:
  explicit PartsReader(AvatarScope& avatar_scope);

  AvatarScope& scope;
  vrchat::Parts parts;

  /// An object's place in `parts.objects`. None for one that is not under the avatar.
  vrchat::Index object(const Lineage& lineage);
  vrchat::Index object(const Placed& component) { return object(component.lineage); }
  /// From the avatar that wears it, if this is an add-on.
  [[nodiscard]] std::string path_of(const Lineage& lineage) const;
  /// False only where it is certain that there is no object at this path.
  bool may_have_object(const std::string& path);

  /// These give nothing for a null reference. VRChat's own assets stand in where the project lacks them.
  vrchat::Slot slot(const Origin& controller, const Value& layer_type, vrchat::LayerType if_absent);
  std::optional<std::vector<vrchat::ExpressionParameter>> parameter_list(const Origin& reference);
  /// Its place in `parts.menus`. Its controls are filled in by `read_menus`.
  vrchat::Index menu(const Origin& reference);
  /// Without its submenu.
  static vrchat::Control control(const Value& saved);
  void read_menus();

  /// A fault in one part leaves the others to be read.
  template <class Read>
  void guarded(Read read) {
    try {
      read();
    } catch (const InputError& error) {
      const Problem problem = error.in(scope.avatar.where.file);
      if (told_.insert(problem.key()).second) parts.problems.push_back(problem);
    }
  }
  /// Notes what adds parameters without bound. `clause` says what, and why.
  void cannot_bound(std::string clause, const Placed& component);

 private:
  bool is_add_on_;
  tsl::robin_map<std::uint64_t, vrchat::Index> objects_;
  NameMap<NameSet<std::string>, std::string> paths_by_name_;
  tsl::robin_map<const Placed*, vrchat::Index, IdHash> menu_places_;
  std::vector<const Placed*> menu_assets_;
  NameSet<std::string> told_;
};

/// Each reads one kind of component, in the file that defines its type.
namespace components {
void read_descriptor(const Placed& component, PartsReader& reader);
void read_contact(const Placed& component, PartsReader& reader);
void read_vrc3cvr(const Placed& component, PartsReader& reader);
void read_merge_animator(const Placed& component, PartsReader& reader);
void read_merge_blend_tree(const Placed& component, PartsReader& reader);
void read_parameter_rows(const Placed& component, PartsReader& reader);
void read_menu_item(const Placed& component, PartsReader& reader);
void read_menu_group(const Placed& component, PartsReader& reader);
void read_menu_installer(const Placed& component, PartsReader& reader);
void read_install_target(const Placed& component, PartsReader& reader);
void read_reaction(const Placed& component, PartsReader& reader);
void read_vrcfury(const Placed& component, PartsReader& reader);
void read_haptics(const Placed& component, PartsReader& reader);
}  // namespace components

}  // namespace aaslint::unity
