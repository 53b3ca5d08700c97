#pragma once

#include <tsl/robin_map.h>

#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/model/household.hpp"
#include "formats/project/project.hpp"
#include "formats/unity/edit/residents.hpp"

namespace aaslint::unity {

/// The controller, the override controllers, and the files of trees and clips.
std::vector<FileRef> files_reached_by(const Animator& animator);
/// Empty for the built-in stock controller.
std::string controller_path(const Animator& animator);

/// Who uses which file of a project.
class Users {
 public:
  Users(const Household& household, Project& project, Disk& disk);

  [[nodiscard]] std::span<const Resident> residents() const { return residents_; }
  /// Null for a controller on its own.
  [[nodiscard]] const Resident* resident_for(const Avatar& avatar) const;
  /// Null among them stands for an add-on, or an Animator, other than an avatar's, that a component or clip writes to.
  std::span<const Resident* const> avatars_using(const std::string& path) { return avatars_[path]; }
  std::span<const Resident* const> avatars_running(const std::string& controller) { return runners_[controller]; }
  /// The override controllers on it that no avatar uses.
  std::span<const std::string> idle_overrides_on(const std::string& controller) { return idle_overrides_[controller]; }

  /// The paths of the controllers and override controllers that lead to a file. The first call reads them all.
  std::span<const std::string* const> controllers_using(const File& file);
  /// Whether some of those could not be read, and so may use any tree or clip.
  bool has_unread_controllers();

  const Animator& animator_at(const std::string& path);
  /// Null if the slot is empty, or its file absent.
  const Animator* animator_in(const Reference& slot);

 private:
  struct Scanned {
    std::vector<Guid> guids;
    std::vector<std::string> further;  ///< The files among those that may refer to more.
    bool is_text = false;
    bool holds_controller = false;
  };

  void note_resident(const Resident& resident);
  void note_use(const Animator* animator, const Resident* user);
  [[nodiscard]] Scanned scan(const std::string& path) const;
  [[nodiscard]] std::vector<std::string> animation_assets() const;
  void scan_controllers();

  const Household& household_;
  Project& project_;
  Disk& disk_;
  std::vector<Resident> residents_;
  std::map<std::pair<std::string, std::string>, const Resident*> by_file_and_id_;
  std::map<std::string, std::vector<const Resident*>> avatars_;
  std::map<std::string, std::vector<const Resident*>> runners_;
  std::map<std::string, std::vector<std::string>> idle_overrides_;
  std::map<std::string, std::shared_ptr<const Animator>> animators_;
  std::vector<std::string> all_controllers_;
  tsl::robin_map<Guid, std::vector<const std::string*>, IdHash> controllers_;
  std::optional<bool> has_unread_;  ///< Set once the controllers are scanned.
};

}  // namespace aaslint::unity
