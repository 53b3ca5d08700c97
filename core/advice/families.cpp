#include "core/advice/families.hpp"

#include <fmt/format.h>

#include <string_view>

#include "core/model/household.hpp"
#include "core/model/vrchat_parts.hpp"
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
      for (const File* controller : sources_of_build(avatar)) built_into_.emplace(controller->shown, &avatar);
      each_saved_name(avatar, [&](std::string_view file, std::string_view name) {
        const File* controller = avatar.animator->controller.get();
        Heirs& heirs = heirs_.try_emplace({file, name}, Heirs{controller}).first->second;
        heirs.differ = heirs.differ || heirs.controller != controller;
      });
    }
    for (const ForeignUse& foreign : household.foreign_uses) foreign_uses_.emplace(foreign.controller, &foreign.use);
  }

  /// Null when the avatar has the controller to itself.
  const Evidence* of_family(const File& controller, const Avatar& avatar) {
    const auto found = families_.find(controller.shown);
    if (found == families_.end()) return nullptr;
    Family& family = found->second;
    if (family.members.size() == 1 && family.members.front()->where.path() == avatar.where.path() &&
        family.members.front()->id == avatar.id)
      return nullptr;
    if (family.evidence) return &*family.evidence;
    family.evidence.emplace();
    for (const Avatar* member : family.members) {
      Evidence own = evidence_of(Analysis(*member));
      if (!own.doubt.empty())
        own.doubt = fmt::format("{} runs the same controller, and there {}", title_of(*member), own.doubt);
      family.evidence->join(own);
    }
    return &*family.evidence;
  }

  void add_other_users(const File& controller, Evidence& evidence) const {
    if (const auto built = built_into_.find(controller.shown); built != built_into_.end() && evidence.doubt.empty())
      evidence.doubt = fmt::format("{} is built from the same controller", title_of(*built->second));
    for (auto [use, end] = foreign_uses_.equal_range(controller.guid); use != end; ++use) {
      evidence.names[use->second->parameter].doubt =
          fmt::format("the {} uses it on another Animator that runs this controller", use->second->text());
    }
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
    std::optional<Evidence> evidence;
  };
  struct Heirs {
    const File* controller = nullptr;
    bool differ = false;
  };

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
  for (const File* controller : controllers_of(avatar)) families.push_back(project.of_family(*controller, avatar));
  guard.unlock();

  for (const Evidence* family : families) {
    if (family != nullptr) evidence.join(*family);
  }
  for (const File* controller : controllers_of(avatar)) project.add_other_users(*controller, evidence);
  project.add_heirs(avatar, evidence);
  return evidence;
}

}  // namespace aaslint
