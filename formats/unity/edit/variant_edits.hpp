#pragma once

#include <deque>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <tuple>
#include <vector>

#include "formats/unity/edit/drafts.hpp"
#include "formats/unity/edit/property_values.hpp"
#include "formats/unity/edit/residents.hpp"

namespace aaslint::unity {

struct PropertyEdit {
  std::optional<PropertyValue> value;  ///< Without one, the item at the path goes.
  /// The path that says what the edit is about. A prefab further in takes the edit only if it has the same there.
  std::string subject;
  bool inherits = false;  ///< In place of `value`: what the prefab further in gets, unless this file overrides it.

  bool operator==(const PropertyEdit&) const = default;
};

/// By property path.
using PropertyEdits = std::map<std::string, PropertyEdit>;

/// Edits components through prefabs, variants and scenes, so that each avatar ends with exactly its own edits.
/// A value is changed where it is saved if every avatar that inherits it agrees, and is otherwise overridden.
class VariantEditor {
 public:
  VariantEditor(Drafts& drafts, std::function<bool(const AssetFile&)> may_edit)
      : drafts_(drafts), may_edit_(std::move(may_edit)) {}

  /// For each component of each avatar of the project, with or without edits.
  void add(const SavedComponent& component, const PropertyEdits& edits);
  void write();

 private:
  /// The component as one file has it: in a document of its own, or as an instance's modifications.
  struct Stage {
    const AssetFile* file = nullptr;
    const Instance* instance = nullptr;
    FileId id = 0;  ///< With an instance, as its source has it.
    const ComponentType* type = nullptr;
    Stage* inner = nullptr;
    std::optional<PropertyEdits> own;  ///< Set if this is an avatar's own file.
    std::vector<Stage*> avatars;       ///< The own stages of the avatars that inherit from it.
    PropertyEdits edits;
    std::optional<PropertyValues> before;
    std::optional<PropertyValues> after;  ///< Set only if this stage or one further in has edits.
  };

  const PropertyValues& before(Stage& stage);
  const Element& modifications(const Stage& stage);
  std::vector<const Element*> modifications_of(const Stage& stage);
  PropertyEdits agreed_edits(Stage& stage);
  void inherit(const Stage& stage, const std::string& path, PropertyValues& values);
  void write(Stage& stage);
  /// Returns the paths that they override afterwards.
  std::set<std::string> update_modifications(Stage& stage, const PropertyValues& wanted, const Erasures& erasures);
  void add_modifications(Stage& stage, const PropertyValues& wanted, const std::set<std::string>& overridden);
  void add_modification(const Stage& stage, const std::string& path, const PropertyValue& value);

  Drafts& drafts_;
  std::function<bool(const AssetFile&)> may_edit_;
  std::deque<Stage> stages_;  ///< Each after the one that it inherits from.
  std::map<std::tuple<const AssetFile*, const Instance*, FileId>, Stage*> known_;
};

}  // namespace aaslint::unity
