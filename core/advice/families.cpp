#include "core/advice/families.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <string_view>

#include "core/model/household.hpp"
#include "core/model/vrchat_parts.hpp"
#include "core/text/name_map.hpp"
#include "core/text/wording.hpp"

namespace aaslint {
namespace {

void add_controllers(const Animator& animator, std::vector<const File*>& controllers) {
  for (const graph::Graph& graph : animator.graphs) {
    if (!graph.is_stock && !graph.files.empty()) controllers.push_back(graph.files.front().get());
  }
}

std::vector<const File*> controllers_of(const Avatar& avatar) {
  std::vector<const File*> controllers;
  add_controllers(*avatar.animator, controllers);
  return controllers;
}

/// Those that VRChat runs, or that a tool merges during upload, for an avatar as it is saved.
std::vector<const File*> sources_of_build(const Avatar& avatar) {
  std::vector<const File*> controllers;
  for (const auto& controller : avatar.simple_aas_controllers) add_controllers(*controller, controllers);
  const vrchat::Parts* parts = avatar.vrchat_parts.get();
  // A descriptor that is left on a converted avatar does nothing.
  if (parts == nullptr || !parts->descriptor || (avatar.kind == AvatarKind::avatar && !parts->converter))
    return controllers;
  const auto add_each = [&](const auto& holders) {
    for (const auto& holder : holders) {
      if (holder.controller) add_controllers(*holder.controller, controllers);
    }
  };
  add_each(parts->descriptor->base_slots);
  add_each(parts->descriptor->special_slots);
  add_each(parts->modular_avatar.merges);
  for (const vrchat::FuryFeature& feature : parts->fury) {
    if (const auto* full = std::get_if<vrchat::FullController>(&feature.content)) add_each(full->controllers);
  }
  return controllers;
}

std::string title_of(const Avatar& avatar) {
  return fmt::format("\"{}\" in {}", avatar.name, base_name(avatar.where.path()));
}

/// The avatar as it would be with its Base Controller's layers, which may be newer than the generated ones.
Avatar with_base_layers(Avatar avatar) {
  Animator animator = *avatar.base;
  animator.parameters = avatar.animator->parameters;
  NameSet<> declared;
  for (const Parameter& parameter : avatar.animator->parameters) declared.insert(parameter.name);
  std::ranges::copy_if(avatar.base->parameters, std::back_inserter(animator.parameters),
                       [&](const Parameter& parameter) { return !declared.contains(parameter.name); });
  avatar.animator = std::make_shared<const Animator>(std::move(animator));
  return avatar;
}

/// Calls `visit(file, name)` for each name that the avatar's menu and components spell.
template <class Visit>
void each_saved_name(const Avatar& avatar, Visit visit) {
  for (const MenuEntry& entry : avatar.menu) visit(entry.where.path(), entry.machine_name);
  for (const Use& use : avatar.component_uses) visit(use.where.path(), use.parameter);
}

}  // namespace

class Families::Project {
 public:
  explicit Project(const Household& household) {
    for (const Avatar& avatar : household.avatars) {
      for (const File* controller : controllers_of(avatar)) families_[controller->shown].members.push_back(&avatar);
      for (const auto& other : avatar.other_animators) {
        if (other->controller) families_[other->controller->shown].guests.emplace_back(other, &avatar);
      }
      for (const File* controller : sources_of_build(avatar)) built_into_.emplace(controller->shown, &avatar);
      each_saved_name(avatar, [&](std::string_view file, std::string_view name) {
        const File* controller = avatar.animator->controller.get();
        Heirs& heirs = heirs_.try_emplace({file, name}, Heirs{controller}).first->second;
        heirs.differ = heirs.differ || heirs.controller != controller;
      });
    }
    for (const ForeignUse& foreign : household.foreign_uses) foreign_uses_.emplace(foreign.controller, &foreign.use);
  }

  /// Of all that use the controller. It lacks what the avatar's own evidence has, if that is all there is.
  const Evidence& of_family(const File& controller, const Avatar& avatar) {
    Family& family = families_[controller.shown];
    const auto is_just_itself = [&](const Avatar* member) {
      return member->where.path() == avatar.where.path() && member->id == avatar.id && !member->base &&
             member->other_animators.empty();
    };
    if (family.members.size() == 1 && is_just_itself(family.members.front())) {
      if (!family.outsiders) add_outsiders(controller, family.outsiders.emplace());
      return *family.outsiders;
    }
    if (family.evidence) return *family.evidence;
    Evidence& evidence = family.evidence.emplace();
    add_all_users(controller, evidence);
    // An edit goes to the Base Controller too, so that Create Controller keeps it.
    std::set<const Animator*> bases;
    for (const Avatar* member : family.members) {
      if (!member->base || !member->base->controller || !bases.insert(member->base.get()).second) continue;
      join(evidence, with_base_layers(*member), "the Base Controller of " + title_of(*member) + " changes too");
      add_all_users(*member->base->controller, evidence);
    }
    return evidence;
  }

  /// A variant may inherit a menu or a component and run another controller, which a rename would not reach.
  void add_heirs(const Avatar& avatar, Evidence& evidence) const {
    each_saved_name(avatar, [&](std::string_view file, const std::string& name) {
      const auto found = heirs_.find({file, name});
      if (found != heirs_.end() && found->second.differ) evidence.names[name].inherited_elsewhere = true;
    });
  }

 private:
  struct Family {
    std::vector<const Avatar*> members;
    /// Animators below some avatar's root that run the controller.
    std::vector<std::pair<std::shared_ptr<const Animator>, const Avatar*>> guests;
    std::optional<Evidence> evidence;
    std::optional<Evidence> outsiders;
  };
  struct Heirs {
    const File* controller = nullptr;
    bool differ = false;
  };

  static void join(Evidence& evidence, const Avatar& avatar, std::string_view relation) {
    Evidence own = evidence_of(Analysis(avatar));
    if (!own.doubt.empty()) own.doubt = fmt::format("{}, and there {}", relation, own.doubt);
    evidence.join(own);
  }

  void add_all_users(const File& controller, Evidence& evidence) {
    for (const Avatar* member : families_[controller.shown].members)
      join(evidence, *member, title_of(*member) + " runs the same controller");
    add_outsiders(controller, evidence);
  }

  /// What uses the controller without being an avatar that runs it.
  void add_outsiders(const File& controller, Evidence& evidence) {
    if (const auto built = built_into_.find(controller.shown); built != built_into_.end() && evidence.doubt.empty())
      evidence.doubt = fmt::format("{} is built from the same controller", title_of(*built->second));
    for (auto [use, end] = foreign_uses_.equal_range(controller.guid); use != end; ++use) {
      evidence.names[use->second->parameter].doubt =
          fmt::format("the {} uses it on another Animator that runs this controller", use->second->text());
    }
    std::set<const Animator*> seen;
    for (const auto& [guest, host] : families_[controller.shown].guests) {
      if (seen.insert(guest.get()).second)
        join(evidence, {.animator = guest}, "another Animator runs the same controller");
      note_child_curves(*host->animator, evidence);
    }
  }

  std::map<std::string_view, Family> families_;
  std::map<std::string_view, const Avatar*> built_into_;
  std::map<std::pair<std::string_view, std::string_view>, Heirs> heirs_;
  std::multimap<std::string_view, const Use*> foreign_uses_;
};

Families::Families() = default;
Families::~Families() = default;

Evidence Families::evidence_for(const Analysis& analysis) {
  const Avatar& avatar = analysis.avatar;
  Evidence evidence = evidence_of(analysis);
  if (!avatar.household) return evidence;
  std::unique_lock guard(lock_);
  std::unique_ptr<Project>& slot = projects_[avatar.household];
  if (!slot) slot = std::make_unique<Project>(*avatar.household);
  Project& project = *slot;
  std::vector<const Evidence*> families;
  for (const File* controller : controllers_of(avatar)) families.push_back(&project.of_family(*controller, avatar));
  guard.unlock();

  for (const Evidence* family : families) evidence.join(*family);
  project.add_heirs(avatar, evidence);
  return evidence;
}

}  // namespace aaslint
