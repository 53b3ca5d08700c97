#include "formats/unity/edit/mention_edits.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/advice/retyped.hpp"
#include "core/runtime/curves.hpp"
#include "core/text/number.hpp"
#include "formats/unity/edit/spelling.hpp"
#include "formats/unity/yaml/classes.hpp"
#include "formats/unity/yaml/scalar.hpp"

namespace aaslint::unity {
namespace {

using Role = Mention::Role;

Range range_of(const Mention& mention) { return {mention.offset, std::size_t{mention.offset} + mention.size}; }

/// The file is read a second time for editing, so the index is trusted only where it still matches.
Draft& draft_with(Drafts& drafts, const AssetFile& file, const Mention& mention) {
  Draft& draft = drafts.of(file);
  const std::string_view text = draft.original();
  if (range_of(mention).end > text.size() ||
      (mention.size > 0 && decode_scalar(text.substr(mention.offset, mention.size), mention.line) !=
                               file.animation.mentions.names[mention.name]))
    throw changed_meanwhile(file.name);
  return draft;
}

}  // namespace

Condition condition_in(const Element& item) {
  return {static_cast<Comparison>(static_cast<int>(item["m_ConditionMode"].number())),
          item["m_EventTreshold"].number()};
}

void set_condition(Draft& draft, const Element& item, const Condition& condition) {
  draft.set(item, "m_ConditionMode", fmt::to_string(static_cast<int>(condition.comparison)));
  if (condition.threshold != condition_in(item).threshold)
    draft.set(item, "m_EventTreshold", format_value(condition.threshold));
}

MentionEditor::MentionEditor(const ChangeIndex& changes, std::span<const Parameter> parameters, Drafts& drafts)
    : changes_(changes), drafts_(drafts) {
  for (const Parameter& parameter : parameters) old_types_.emplace(parameter.name, parameter.type);
  for (const auto& [from, to] : changes.curves) new_hashes_.emplace(binding_hash(from), binding_hash(to));
}

void MentionEditor::edit(const AssetFile& file) {
  const Mentions& mentions = file.animation.mentions;
  std::vector<bool> concerned;
  concerned.reserve(mentions.names.size());
  for (const std::string& name : mentions.names)
    concerned.push_back(changes_.curves.contains(name) || changes_.types.contains(name) ||
                        changes_.removed.contains(name));
  for (const Mention& mention : mentions.all) {
    if (concerned[mention.name] && mention.role != Role::declaration) edit(file, mention, mentions.names[mention.name]);
  }
  if (!new_hashes_.empty()) rehash(file);
}

void MentionEditor::edit(const AssetFile& file, const Mention& mention, const std::string& name) {
  const Role role = mention.role;
  const std::string* new_name = value_for(role == Role::curve ? changes_.curves : changes_.names, name);
  if (new_name == nullptr && (role == Role::tree || role == Role::state_number))
    new_name = value_for(changes_.copies, name);
  if (new_name != nullptr) return draft_with(drafts_, file, mention).replace(range_of(mention), spell(*new_name));

  const bool is_task = role == Role::driver_target || role == Role::driver_operand || role == Role::vrchat_driver;
  const ParameterType* type = value_for(changes_.types, name);
  if ((!is_task && role != Role::condition) || (type == nullptr && !changes_.removed.contains(name))) return;
  Draft& draft = draft_with(drafts_, file, mention);
  const Element& field = draft.element_at(mention.offset);
  if (type == nullptr) {
    if (role == Role::condition || field.key == "targetName" || field.key == "name") draft.erase(*field.parent);
  } else if (role == Role::condition) {
    retype_condition(file, mention, name, *type);
  } else if (role != Role::vrchat_driver) {
    const std::string key = role == Role::driver_target ? "targetType" : field.key.substr(0, 1) + "ParamType";
    const ParameterType* old_type = value_for(old_types_, name);
    const std::string_view stored = (*field.parent)[key].text;
    const std::string_view old_number = old_type != nullptr ? number_of(*old_type, driver_type_numbers) : stored;
    const std::string_view new_number = number_of(*type, driver_type_numbers);
    if (stored == old_number) return draft.set(*field.parent, key, new_number);
    // A task that stores another type than its parameter has must go on doing so, or it would come to life.
    if (stored == new_number && !mention.stale) draft.set(*field.parent, key, old_number);
  }
}

void MentionEditor::retype_condition(const AssetFile& file, const Mention& mention, const std::string& name,
                                     ParameterType type) {
  Draft& draft = drafts_.of(file);
  const Element& item = *draft.element_at(mention.offset).parent;
  const ParameterType* old_type = value_for(old_types_, name);
  const Condition old = condition_in(item);
  const auto conditions = retyped(old, old_type != nullptr ? *old_type : type, type);
  if (!conditions) {
    throw Unchangeable(name,
                       {fmt::format("The condition \"{} {}\" cannot be put for {}.", name, old.text(), a_type(type)),
                        "Split its transition in two, one with Less and one with Greater.",
                        {file.name, mention.line}});
  }
  if (conditions->empty()) return draft.erase(item);
  set_condition(draft, item, conditions->front());
  for (const Condition& further : std::span(*conditions).subspan(1)) {
    draft.append(*item.parent,
                 fmt::format("- m_ConditionMode: {}\n  m_ConditionEvent: {}\n  m_EventTreshold: {}\n",
                             static_cast<int>(further.comparison), spell(name), format_value(further.threshold)));
  }
}

void MentionEditor::rehash(const AssetFile& file) {
  const auto is_named = [&](const graph::Name& curve) {
    return changes_.curves.contains(file.animation.mentions.names[curve.text]);
  };
  const auto is_hashed = [&](const graph::HashedCurve& curve) { return new_hashes_.contains(curve.crc); };
  for (const auto& [id, object] : file.animation.by_id) {
    const auto* clip = as_kind<Clip>(&object);
    if (clip == nullptr ||
        (std::ranges::none_of(clip->curves, is_named) && std::ranges::none_of(clip->hashed_curves, is_hashed)))
      continue;
    Draft& draft = drafts_.of(file);
    for (const Element& binding : draft.document(id)["m_ClipBindingConstant"]["genericBindings"].children) {
      const std::uint32_t* hash =
          value_for(new_hashes_, parse_number<std::uint32_t>(binding["attribute"].text).value_or(0));
      if (hash != nullptr && binding["typeID"].number() == classes::animator && binding["path"].number() == 0 &&
          binding["customType"].number() == 0)
        draft.set(binding, "attribute", fmt::to_string(*hash));
    }
  }
}

}  // namespace aaslint::unity
