#pragma once

#include <map>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "formats/unity/edit/users.hpp"

namespace aaslint::unity {

/// Who takes part when one controller changes, and which files they have to themselves.
class Family {
 public:
  /// `asked` are the avatars for whose sake it changes. They all run it.
  Family(std::span<const Avatar* const> asked, Users& users, Project& project);

  /// Null for the stock controller, when the project lacks its file.
  [[nodiscard]] const AssetFile* controller() const { return controller_; }
  /// Those from which Create Controller would make it anew.
  [[nodiscard]] std::span<const AssetFile* const> bases() const { return bases_; }
  [[nodiscard]] const std::set<const Resident*>& members() const { return members_; }
  /// The controller, its bases, the override controllers on them, and all that those play.
  [[nodiscard]] std::span<const AssetFile* const> files() const { return files_; }
  /// False for a packaged file, and for one that anything outside the family uses.
  bool may_edit(const AssetFile& file);

 private:
  void keep_those_bound_to(std::span<const Avatar* const> asked);
  void add_base_of(const Resident& member);
  void add_idle_overrides(const AssetFile& controller);
  void add(const Animator& animator);
  [[nodiscard]] bool is_own(const FileRef& controller) const;
  /// By a package, or by an avatar outside the family.
  [[nodiscard]] bool is_held(const File& file) const;
  /// Whether a controller or override controller changes in place along with the family.
  bool follows(const std::string& path);

  Users& users_;
  Project& project_;
  const AssetFile* controller_ = nullptr;
  std::vector<const AssetFile*> bases_;
  std::set<const Resident*> members_;
  std::vector<const AssetFile*> files_;
  std::set<const Animator*> added_;
  std::set<std::string> paths_;
  std::set<std::string> held_by_packages_;
  std::map<std::string, bool> following_;
};

}  // namespace aaslint::unity
