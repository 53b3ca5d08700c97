#pragma once

#include <map>
#include <memory>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "core/model/household.hpp"
#include "formats/project/project.hpp"
#include "formats/unity/edit/residents.hpp"

namespace aaslint::unity {

/// Who takes part when one controller changes, and which files they have to themselves.
class Family {
 public:
  /// `asked` are the avatars for whose sake it changes. They all run it.
  Family(std::span<const Avatar* const> asked, std::span<const Resident> residents, const Household& household,
         Project& project, unsigned jobs);

  /// Null for the stock controller, when the project lacks its file.
  [[nodiscard]] const AssetFile* controller() const { return controller_; }
  /// Those from which Create Controller would make it anew.
  [[nodiscard]] std::span<const AssetFile* const> bases() const { return bases_; }
  [[nodiscard]] std::span<const Resident* const> members() const { return members_; }
  /// The controller, its bases, the override controllers on them, and all that those play.
  [[nodiscard]] std::span<const AssetFile* const> files() const { return files_; }
  /// False for a packaged file, and for one that anything outside the family uses.
  bool may_edit(const AssetFile& file);

 private:
  void keep_those_bound_to(std::span<const Avatar* const> asked);
  void add_base_of(const Resident& member);
  void add_unattached_overrides();
  void add_idle_controllers(const Resident& member);
  void add(const Animator& animator);
  void hold(const Animator& animator);
  void hold_for_other_avatars();
  void hold_for_other_controllers();
  [[nodiscard]] bool is_own(const FileRef& controller) const;
  std::shared_ptr<const Animator> animator_in(const Reference& slot);
  std::shared_ptr<const Animator> animator_at(const std::string& path);
  [[nodiscard]] bool is_held(const File& file) const;

  std::span<const Resident> residents_;
  Project& project_;
  const Household& household_;
  unsigned jobs_;
  const AssetFile* controller_ = nullptr;
  std::vector<const AssetFile*> bases_;
  std::vector<const Resident*> members_;
  std::vector<const AssetFile*> files_;
  std::map<std::string, std::shared_ptr<const Animator>> animators_;
  std::set<const Animator*> added_;
  std::set<const Animator*> holders_;
  std::set<std::string> paths_;
  std::set<std::string> held_;  ///< The paths that outsiders use.
  bool knows_other_controllers_ = false;
  bool others_are_unread_ = false;
};

}  // namespace aaslint::unity
