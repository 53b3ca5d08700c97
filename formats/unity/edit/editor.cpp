#include "formats/unity/edit/editor.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "core/analysis/reach.hpp"
#include "core/model/limits.hpp"
#include "formats/unity/edit/component_edits.hpp"
#include "formats/unity/edit/controller_edits.hpp"
#include "formats/unity/edit/family.hpp"
#include "formats/unity/edit/mention_edits.hpp"

namespace aaslint::unity {
namespace {

using Requests = std::vector<const Request*>;
using NewGuids = std::map<std::string, Guid>;

template <class Kind>
bool has(const Request& request) {
  return std::ranges::any_of(request.changes, [](const Change& one) { return std::holds_alternative<Kind>(one); });
}

bool concerns_controller(const Change& one) {
  return !std::holds_alternative<change::AttachGenerated>(one) && !std::holds_alternative<change::RenameControl>(one) &&
         !std::holds_alternative<change::EnableAdvancedSettings>(one);
}

void expect_plain_controller(const AssetFile& file) {
  if (controller_in(file) != nullptr && file.animation.count<Controller>() == 1 && file.scene.objects.empty()) return;
  throw InputError("The controller shares this file with others, as in an avatar that a tool has baked.",
                   "Fix the avatar that it was made from, or give the controller a file of its own.", {file.name});
}

class ProjectEditor {
 public:
  ProjectEditor(Project& project, Disk& disk, const Household& household)
      : project_(project), disk_(disk), users_(household, project, disk) {}

  void edit_family(const Requests& requests) {
    std::vector<const Avatar*> asked;
    std::vector<Change> all;
    for (const Request* request : requests) {
      asked.push_back(request->avatar);
      all.insert(all.end(), request->changes.begin(), request->changes.end());
    }
    const ChangeIndex changes(all);
    Family family(asked, users_, project_);
    NewGuids copies;
    if (family.controller() != nullptr && std::ranges::any_of(all, concerns_controller))
      copies = edit_animation(family, changes, *asked.front());
    for (const Avatar* avatar : asked) {
      if (!avatar->bare || !copies.contains(avatar->where.file->guid)) continue;
      throw InputError("This controller cannot be edited in place: something that could not follow uses it too.",
                       "Give the avatar's prefab or scene, so that it can get a copy.", {avatar->where.file});
    }
    std::set<std::string_view> declared;
    for (const Parameter& parameter : asked.front()->animator->parameters) declared.insert(parameter.name);
    for (const Resident* member : family.members()) {
      for (const SavedComponent& component : member->components)
        edits_[&component] = edits_for(component, changes, declared);
      edit_slots(*member, requests, copies);
    }
  }

  std::vector<EditedFile> finish() && {
    Drafts drafts = new_drafts();
    VariantEditor variants(drafts, [&](const AssetFile& file) { return !is_packaged(*file.name, project_.root()); });
    for (const Resident& resident : users_.residents()) {
      for (const SavedComponent& component : resident.components) variants.add(component, edits_[&component]);
    }
    variants.write();
    for (const auto& [path, draft] : drafts.by_path()) {
      if (draft.is_edited()) files_.push_back({path, draft.result(), draft.original()});
    }
    return std::move(files_);
  }

 private:
  Drafts new_drafts() {
    return Drafts([this](const std::string& path) {
      return disk_.parse(path, limits::asset_bytes, [](std::string text, const FileRef& /*name*/) { return text; });
    });
  }

  NewGuids edit_animation(Family& family, const ChangeIndex& changes, const Avatar& owner) {
    const AssetFile& running = *family.controller();
    expect_plain_controller(running);
    // Each family has drafts of its own, since two may each make their copy of one file.
    Drafts drafts = new_drafts();
    MentionEditor mentions(changes, controller_in(running)->parameters, drafts);
    for (const AssetFile* file : family.files()) {
      mentions.edit(*file);
      set_conditions(*file, file == &running ? family.bases() : family.bases().first(0), changes, drafts);
    }
    edit_controller(running, running, changes, names_in(*owner.animator), drafts);
    for (const AssetFile* base : family.bases()) {
      expect_plain_controller(*base);
      edit_controller(*base, running, changes, names_in(users_.animator_at(base->name->path)), drafts);
    }
    return copies_.settle(
        family.files(), drafts, [&](const AssetFile& file) { return family.may_edit(file); }, *owner.where.file);
  }

  /// What is asked of one avatar's own component also goes for the variants and instances that inherit the field.
  void edit_slots(const Resident& member, const Requests& requests, const NewGuids& copies) {
    PropertyEdits& edits = edits_[&member.components.front()];
    for (const Request* request : requests) {
      const bool enables = has<change::EnableAdvancedSettings>(*request);
      const bool attaches = has<change::AttachGenerated>(*request);
      const Resident* ancestor = enables || attaches ? users_.resident_for(*request->avatar) : nullptr;
      if (ancestor == nullptr || !member.derives_from(*ancestor)) continue;
      const auto ask = [&](const std::string& path, const PropertyValue& value) {
        if (ancestor == &member) edits[path] = {value, path};
        edits.try_emplace(path, PropertyEdit{.subject = path, .inherits = true});
      };
      if (enables) ask(components::advanced_settings_switch, {"1"});
      if (attaches && member.avatar.generated_overrides == request->avatar->generated_overrides)
        ask(components::attached_slot, {.reference = member.slots.at(components::generated_overrides_slot)});
    }
    for (const auto& [path, slot] : member.slots) {
      if (const Guid* copy = value_for(copies, slot.guid.text()))
        edits[path] = {PropertyValue{.reference = Reference{*copy, slot.id}}, path};
    }
  }

  Project& project_;
  Disk& disk_;
  Users users_;
  std::map<const SavedComponent*, PropertyEdits> edits_;
  std::vector<EditedFile> files_;
  PrivateCopies copies_{project_, disk_, files_};
};

}  // namespace

std::vector<EditedFile> edit_project(Project& project, Disk& disk, std::span<const Request> requests) {
  std::map<std::string, Requests> by_controller;
  for (const Request& request : requests) {
    const FileRef& controller = request.avatar->animator->controller;
    by_controller[controller ? controller->path : ""].push_back(&request);
  }
  ProjectEditor editor(project, disk, *requests.front().avatar->household);
  for (const auto& [controller, family] : by_controller) editor.edit_family(family);
  return std::move(editor).finish();
}

}  // namespace aaslint::unity
