#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "core/model/condition.hpp"
#include "core/model/location.hpp"

/// What a step of a plan or a rule's repair does to an avatar, in terms of the model. An editor carries it out.
namespace aaslint::change {

/// Every mention: in the controller, its trees and clips, and the menus and components of each avatar that runs it.
/// A control with suffixes follows when all its names are renamed alike.
struct Rename {
  std::string from;
  std::string to;
};

/// The declaration and its default, the conditions, the types that drivers store, and the controls' Generate Type.
struct Retype {
  std::string name;
  ParameterType type = ParameterType::boolean;
};

/// Retypes to a Bool. Trees and states read the new Float `copy` instead, which an added layer fills on every client.
struct SyncAsBool {
  std::string name;
  std::string copy;
};

/// A name that nothing reads: its declaration, its menu control, and the tasks and entries that write it.
struct Remove {
  std::string name;
};

/// One declaration alone, by its place in the controller's list.
struct RemoveDeclaration {
  std::size_t index = 0;
};

struct MoveLast {
  std::string name;
};

/// Only the curves of clips.
struct RenameCurves {
  std::string from;
  std::string to;
};

/// Only the machine name of menu controls.
struct RenameControl {
  std::string from;
  std::string to;
};

struct SetCondition {
  Location where;  ///< Of the condition's parameter.
  std::string parameter;
  Condition condition;
};

/// The animator's default.
struct SetDefault {
  std::string name;
  double value = 0;
};

struct SetLayerWeight {
  std::size_t layer = 0;  ///< Its place in the controller's list.
  double weight = 1;
};

/// Puts the override controller that Create Controller made into the CVRAvatar's slot.
struct AttachGenerated {};

struct EnableAdvancedSettings {};

}  // namespace aaslint::change

namespace aaslint {

using Change =
    std::variant<change::Rename, change::Retype, change::SyncAsBool, change::Remove, change::RemoveDeclaration,
                 change::MoveLast, change::RenameCurves, change::RenameControl, change::SetCondition,
                 change::SetDefault, change::SetLayerWeight, change::AttachGenerated, change::EnableAdvancedSettings>;

/// How `fix` can mend one occurrence of a finding.
struct Repair {
  std::string title;  ///< "Rename Fur_r to Fur-r".
  std::vector<Change> changes;
  bool needs_accepting = false;  ///< There is more than one right answer, so only `--accept RULE` takes it.
};

inline std::shared_ptr<const Repair> sure_repair(std::string title, std::vector<Change> changes) {
  return std::make_shared<const Repair>(Repair{std::move(title), std::move(changes), false});
}

inline std::shared_ptr<const Repair> repair_to_accept(std::string title, std::vector<Change> changes) {
  return std::make_shared<const Repair>(Repair{std::move(title), std::move(changes), true});
}

}  // namespace aaslint
