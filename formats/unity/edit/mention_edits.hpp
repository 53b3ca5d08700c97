#pragma once

#include <span>

#include "formats/unity/edit/change_index.hpp"
#include "formats/unity/edit/drafts.hpp"

namespace aaslint::unity {

/// Carries changes to the conditions, trees, states, drivers and clips of files that one controller reaches.
class MentionEditor {
 public:
  /// `parameters` are the controller's, as they are before the changes.
  MentionEditor(const ChangeIndex& changes, std::span<const Parameter> parameters, Drafts& drafts);

  /// Once for each file. One that mentions none of the names is not opened.
  void edit(const AssetFile& file);

 private:
  void edit(const AssetFile& file, const Mention& mention, const std::string& name);
  void retype_condition(const AssetFile& file, const Mention& mention, const std::string& name, ParameterType type);
  void rehash(const AssetFile& file);

  const ChangeIndex& changes_;
  Drafts& drafts_;
  ChangeIndex::ByName<ParameterType> old_types_;
  std::map<std::uint32_t, std::uint32_t> new_hashes_;
};

Condition condition_in(const Element& item);
void set_condition(Draft& draft, const Element& item, const Condition& condition);

}  // namespace aaslint::unity
