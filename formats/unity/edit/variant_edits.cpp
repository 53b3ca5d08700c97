#include "formats/unity/edit/variant_edits.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "formats/unity/edit/change_index.hpp"
#include "formats/unity/edit/spelling.hpp"

namespace aaslint::unity {
namespace {

PropertyValue modified_value(const Element& modification, const PropertyValue* inherited, const Draft& draft) {
  const Element& object = modification["objectReference"];
  const bool is_reference = !object.reference.is_null() || (inherited != nullptr && inherited->reference);
  return value_of(is_reference ? object : modification["value"], draft);
}

bool same_value(const PropertyValue* one, const PropertyValue* other) {
  if (one == nullptr) return other == nullptr || *other == other->zero();
  return *one == (other != nullptr ? *other : one->zero());
}

}  // namespace

void VariantEditor::add(const SavedComponent& component, const PropertyEdits& edits) {
  Stage* stage = nullptr;
  for (const SavedComponent::Hop& hop : component.route) {
    Stage*& known = known_[{hop.file, hop.instance, hop.id}];
    if (known == nullptr) known = &stages_.emplace_back(Stage{hop.file, hop.instance, hop.id, component.type, stage});
    stage = known;
  }
  if (stage == nullptr) return;
  if (!stage->own) stage->own.emplace();
  stage->own->insert(edits.begin(), edits.end());
  for (Stage* inner = stage->inner; inner != nullptr; inner = inner->inner) inner->avatars.push_back(stage);
}

const Element& VariantEditor::modifications(const Stage& stage) {
  return drafts_.of(*stage.file).document(stage.instance->id)["m_Modification"]["m_Modifications"];
}

std::vector<const Element*> VariantEditor::modifications_of(const Stage& stage) {
  std::vector<const Element*> found;
  for (const Element& modification : modifications(stage).children) {
    if (unsigned_id(modification["target"].reference.id) == stage.id) found.push_back(&modification);
  }
  return found;
}

const PropertyValues& VariantEditor::before(Stage& stage) {
  if (stage.before) return *stage.before;
  Draft& draft = drafts_.of(*stage.file);
  if (!draft.document(stage.inner == nullptr ? stage.id : stage.instance->id))
    throw changed_meanwhile(stage.file->name);
  if (stage.inner == nullptr)
    return stage.before.emplace(values_of(draft.document(stage.id), stage.type->fields, draft));
  PropertyValues values = before(*stage.inner);
  for (const Element* modification : modifications_of(stage)) {
    const std::string& path = (*modification)["propertyPath"].text;
    PropertyValue value = modified_value(*modification, value_for(values, path), draft);
    values[path] = std::move(value);
  }
  return stage.before.emplace(std::move(values));
}

PropertyEdits VariantEditor::agreed_edits(Stage& stage) {
  if (!may_edit_(*stage.file)) return {};
  if (stage.own) return *stage.own;
  PropertyEdits agreed = stage.avatars.front()->own.value_or(PropertyEdits());
  std::erase_if(agreed, [&](const auto& entry) {
    const PropertyEdit& edit = entry.second;
    return std::ranges::any_of(stage.avatars, [&](Stage* avatar) {
      const PropertyEdit* theirs = avatar->own ? value_for(*avatar->own, entry.first) : nullptr;
      return theirs == nullptr || *theirs != edit || !is_within_lists(before(stage), entry.first) ||
             !same_value(value_for(before(stage), edit.subject), value_for(before(*avatar), edit.subject));
    });
  });
  return agreed;
}

void VariantEditor::write() {
  for (Stage& stage : stages_) {
    stage.edits = agreed_edits(stage);
    if (!stage.edits.empty() || (stage.inner != nullptr && stage.inner->after)) write(stage);
  }
}

void VariantEditor::inherit(const Stage& stage, const std::string& path, PropertyValues& values) {
  const auto overrides = [&](const Element* modification) { return (*modification)["propertyPath"].text == path; };
  const PropertyValue* inherited = stage.inner->after ? value_for(*stage.inner->after, path) : nullptr;
  if (inherited != nullptr && std::ranges::none_of(modifications_of(stage), overrides)) values[path] = *inherited;
}

void VariantEditor::write(Stage& stage) {
  PropertyValues values = before(stage);
  Erasures erasures;
  Draft& draft = drafts_.of(*stage.file);
  for (const auto& [path, edit] : stage.edits) {
    if (edit.inherits) {
      inherit(stage, path, values);
    } else if (edit.value) {
      values[path] = *edit.value;
    } else {
      erasures.add(path);
    }
    if (stage.inner == nullptr) write_property(draft, draft.document(stage.id), path, edit.value);
  }
  const PropertyValues& wanted = stage.after.emplace(erasures.applied_to(std::move(values)));
  if (stage.inner == nullptr) return;
  add_modifications(stage, wanted, update_modifications(stage, wanted, erasures));
  if (draft.is_edited() && !may_edit_(*stage.file)) {
    throw InputError("This file belongs to a package, and it inherits from a prefab that the fix would change.",
                     "Move it under Assets, or make the change by hand: see `aaslint plan`.", {stage.file->name});
  }
}

std::set<std::string> VariantEditor::update_modifications(Stage& stage, const PropertyValues& wanted,
                                                          const Erasures& erasures) {
  Draft& draft = drafts_.of(*stage.file);
  std::set<std::string> overridden;
  for (const Element* modification : modifications_of(stage)) {
    const std::string& old_path = (*modification)["propertyPath"].text;
    const std::optional<std::string> path = erasures.moved(old_path);
    if (!path) {
      draft.erase(*modification);
      continue;
    }
    if (*path != old_path) draft.set(*modification, "propertyPath", spell(*path));
    const PropertyValue& value = wanted.at(*path);
    if (value != before(stage).at(old_path))
      draft.set(*modification, value.reference ? "objectReference" : "value", value.spelt());
    overridden.insert(*path);
  }
  return overridden;
}

void VariantEditor::add_modifications(Stage& stage, const PropertyValues& wanted,
                                      const std::set<std::string>& overridden) {
  const PropertyValues& inherited = stage.inner->after ? *stage.inner->after : before(*stage.inner);
  const auto override_path = [&](const std::string& path, const PropertyValue& value) {
    if (is_within_lists(wanted, path) && !overridden.contains(path)) add_modification(stage, path, value);
  };
  // Unity lists a size before the items.
  for (const bool sizes : {true, false}) {
    for (const auto& [path, value] : wanted) {
      const PropertyValue* other = value_for(inherited, path);
      if (is_size_path(path) == sizes && (other == nullptr || *other != value)) override_path(path, value);
    }
  }
  for (const auto& [path, value] : inherited) {
    if (!wanted.contains(path) && value != value.zero()) override_path(path, value.zero());
  }
}

void VariantEditor::add_modification(const Stage& stage, const std::string& path, const PropertyValue& value) {
  Draft& draft = drafts_.of(*stage.file);
  if (value.local_to != nullptr && value.local_to != &draft) {
    throw Unchangeable("", {"An entry would have to leave a list that this file inherits, and the entries after it "
                            "refer to objects of the prefab.",
                            "Delete the entry in Unity.",
                            {stage.file->name, stage.instance->line}});
  }
  const bool is_saved_there = stage.inner->instance == nullptr;
  const FileId target = is_saved_there ? drafts_.of(*stage.inner->file).stored_id(stage.id).value_or(0) : stage.id;
  draft.append(modifications(stage),
               fmt::format("- target: {}\n  propertyPath: {}\n  value: {}\n  objectReference: {}\n",
                           spell({stage.instance->source, target}, 3), spell(path), spell(value.text),
                           value.reference ? value.spelt() : spell(Reference{})));
}

}  // namespace aaslint::unity
