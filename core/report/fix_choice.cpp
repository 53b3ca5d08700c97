#include "core/report/fix_choice.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/analysis/reach.hpp"
#include "core/model/household.hpp"
#include "core/text/spelling.hpp"
#include "core/text/wording.hpp"

namespace aaslint {
namespace {

/// What a change needs to itself, and what it only needs left alone.
struct Needs {
  void operator()(const change::Rename& one) { names.insert(names.end(), {one.from, one.to}); }
  void operator()(const change::RenameCurves& one) { names.insert(names.end(), {one.from, one.to}); }
  void operator()(const change::RenameControl& one) { names.insert(names.end(), {one.from, one.to}); }
  void operator()(const change::SyncAsBool& one) { names.insert(names.end(), {one.name, one.copy}); }
  template <class OnOneName>
  void operator()(const OnOneName& one) {
    names.push_back(one.name);
  }
  void operator()(const change::SetCondition& one) {
    places.push_back(one.where.text());
    unchanged_names.push_back(one.parameter);
  }
  void operator()(const change::RemoveDeclaration& one) { places.push_back(fmt::format("parameter {}", one.index)); }
  void operator()(const change::SetLayerWeight& one) { places.push_back(fmt::format("layer {}", one.layer)); }
  void operator()(const change::AttachGenerated& /*one*/) { places.push_back(key_of(avatar)); }
  void operator()(const change::EnableAdvancedSettings& /*one*/) { places.push_back(key_of(avatar)); }

  const Avatar& avatar;
  std::vector<std::string> names;
  std::vector<std::string> places;
  std::vector<std::string> unchanged_names;
};

/// Takes measures for as long as they keep out of each other's way. The others wait for the next round.
class Round {
 public:
  void offer(Measure measure) {
    const Avatar& avatar = measure.avatar->avatar();
    Needs needs{avatar};
    for (const Change& one : measure.changes) std::visit(needs, one);
    Taken& taken = by_controller_[avatar.animator->controller.get()];
    const auto meets = [](const std::vector<std::string>& wanted, const std::set<std::string>& gone) {
      return std::ranges::any_of(wanted, [&](const std::string& one) { return gone.contains(one); });
    };
    if (meets(needs.names, taken.names) || meets(needs.names, taken.unchanged_names) ||
        meets(needs.unchanged_names, taken.names) || meets(needs.places, taken.places))
      return;
    taken.names.insert(needs.names.begin(), needs.names.end());
    taken.places.insert(needs.places.begin(), needs.places.end());
    taken.unchanged_names.insert(needs.unchanged_names.begin(), needs.unchanged_names.end());
    measure.names = std::move(needs.names);
    measure.names.insert(measure.names.end(), needs.unchanged_names.begin(), needs.unchanged_names.end());
    measures.push_back(std::move(measure));
  }

  std::vector<Measure> measures;

 private:
  struct Taken {
    std::set<std::string> names;
    std::set<std::string> places;
    std::set<std::string> unchanged_names;
  };
  std::map<const File*, Taken> by_controller_;
};

/// A colour, joystick or vector is renamed by its control's name, with all its parameters.
std::vector<change::Rename> with_suffixes(const change::Rename& rename, const Analysis& analysis) {
  const std::vector<MenuEntry>& menu = analysis.avatar.menu;
  const auto control = std::ranges::find_if(menu, [&](const MenuEntry& entry) {
    return entry.machine_name == rename.from || entry.machine_name == rename.to;
  });
  if (control == menu.end() || analysis.registry.find(rename.from) != nullptr) return {rename};
  std::vector<change::Rename> renames;
  for (const std::string_view suffix : suffixes_of(control->type))
    renames.push_back({rename.from + std::string(suffix), rename.to + std::string(suffix)});
  return renames;
}

std::set<std::string> names_used_by(const Avatar& avatar) {
  std::set<std::string> names = names_in(*avatar.animator);
  for (const Use& use : avatar.component_uses) names.insert(use.parameter);
  // Only the household's own copy of the avatar has its Base Controller.
  for (const Avatar& saved : avatar.household->avatars) {
    if (saved.base && saved.id == avatar.id && saved.where.path() == avatar.where.path())
      names.merge(names_in(*saved.base));
  }
  return names;
}

InputError name_is_taken(const change::Rename& rename, const Analysis& analysis) {
  const Registered* other = analysis.registry.find(rename.to);
  return {
      fmt::format("{} cannot be renamed to {}: the avatar {} that name already.", in_quotes(rename.from),
                  in_quotes(rename.to), other != nullptr ? "has a parameter of" : "or its Base Controller mentions"),
      fmt::format("Choose another name. `aaslint explain {} {}` shows its uses.", as_argument(rename.to),
                  analysis.avatar.arguments),
      other != nullptr ? other->parameter->where : analysis.avatar.where};
}

void refuse_part_of_a_control(const change::Rename& wish, const Registry& registry, const FixWishes& wishes) {
  const Registered* item = registry.find(wish.from);
  if (item == nullptr || item->control == nullptr) return;
  for (const Binding& binding : registry.bindings_of(*item->control)) {
    if (binding.target == nullptr || std::ranges::count(wishes.renames, binding.name, &change::Rename::from) > 0)
      continue;
    throw InputError(
        fmt::format("{} cannot be renamed alone: its control writes {} too.", in_quotes(wish.from), binding.name),
        fmt::format("Give the name without its suffix: --rename {}.",
                    as_argument(item->control->machine_name + '=' + wish.to)),
        item->control->where);
  }
}

/// Empty for a rename that is done already, and nothing if the avatar has neither name.
std::optional<std::vector<Change>> changes_for(const change::Rename& wish, const Analysis& analysis,
                                               const std::set<std::string>& used) {
  std::vector<Change> changes;
  bool has_new_name = false;
  for (const change::Rename& rename : with_suffixes(wish, analysis)) {
    if (analysis.registry.find(rename.from) != nullptr && used.contains(rename.to))
      throw name_is_taken(rename, analysis);
    // With only the new name declared, this finishes a rename that Unity began.
    const auto is_expected = [&](const Binding& binding) { return binding.name == rename.from; };
    if (used.contains(rename.from) || std::ranges::any_of(analysis.registry.bindings(), is_expected))
      changes.emplace_back(rename);
    has_new_name = has_new_name || used.contains(rename.to);
  }
  if (changes.empty() && !has_new_name) return std::nullopt;
  return changes;
}

InputError nothing_to_rename(const change::Rename& rename, MeasureChooser::Avatars avatars) {
  std::vector<std::string_view> names;
  for (const AvatarReport* avatar : avatars) {
    for (const Parameter& parameter : avatar->avatar().animator->parameters) names.emplace_back(parameter.name);
  }
  return {fmt::format("There is no parameter {} to rename.", in_quotes(rename.from)),
          suggest(rename.from, names, "`aaslint check --parameters` lists the names.")};
}

}  // namespace

std::string key_of(const Avatar& avatar) { return fmt::format("{}\n{}", avatar.where.path(), avatar.id); }

bool MeasureChooser::leave_out(const Measure& measure, const std::string& reason) {
  return left_out_[key_of(measure.avatar->avatar())].emplace(measure.title, reason).second;
}

bool MeasureChooser::is_left_out(const Avatar& avatar, const std::string& title) const {
  const auto own = left_out_.find(key_of(avatar));
  return own != left_out_.end() && own->second.contains(title);
}

std::vector<LeftOut> MeasureChooser::left_out(const Avatar& avatar) const {
  std::vector<LeftOut> all;
  if (const auto own = left_out_.find(key_of(avatar)); own != left_out_.end()) {
    for (const auto& [title, reason] : own->second) all.push_back({title, reason});
  }
  return all;
}

std::vector<Measure> MeasureChooser::attachments(Avatars avatars) const { return repairs(avatars, true); }

std::vector<Measure> MeasureChooser::repairs(Avatars avatars) const { return repairs(avatars, false); }

std::vector<Measure> MeasureChooser::repairs(Avatars avatars, bool attaching) const {
  const std::vector<std::string>& accepted = wishes_.choice.accept;
  Round round;
  for (const AvatarReport* avatar : avatars) {
    std::set<const Repair*> offered;
    for (const Finding& finding : avatar->findings) {
      const bool is_accepted = std::ranges::find(accepted, finding.rule->name) != accepted.end();
      for (const Occurrence& occurrence : finding.occurrences) {
        const Repair* repair = occurrence.repair.get();
        if (repair == nullptr || (repair->needs_accepting && !is_accepted) || !offered.insert(repair).second) continue;
        if (std::holds_alternative<change::AttachGenerated>(repair->changes.at(0)) == attaching &&
            !is_left_out(avatar->avatar(), repair->title))
          round.offer({.avatar = avatar, .title = repair->title, .changes = repair->changes, .rule = finding.rule});
      }
    }
  }
  return std::move(round.measures);
}

std::vector<Measure> MeasureChooser::renames(Avatars avatars) const {
  Round round;
  std::set<const change::Rename*> understood;
  for (const AvatarReport* avatar : wishes_.renames.empty() ? Avatars() : avatars) {
    const std::set<std::string> used = names_used_by(avatar->avatar());
    for (const change::Rename& wish : wishes_.renames) {
      refuse_part_of_a_control(wish, avatar->registry(), wishes_);
      std::optional<std::vector<Change>> changes = changes_for(wish, *avatar->analysis, used);
      if (!changes) continue;
      understood.insert(&wish);
      if (!changes->empty())
        round.offer({avatar, fmt::format("Rename {} to {}", wish.from, wish.to), std::move(*changes)});
    }
  }
  for (const change::Rename& wish : wishes_.renames) {
    if (!understood.contains(&wish)) throw nothing_to_rename(wish, avatars);
  }
  return std::move(round.measures);
}

const Plan& MeasureChooser::plan_of(const AvatarReport& avatar) {
  const auto known = plans_.find(&avatar);
  return known != plans_.end() ? known->second
                               : plans_.emplace(&avatar, make_plan(*avatar.analysis, families_)).first->second;
}

std::vector<Measure> MeasureChooser::steps(Avatars avatars) {
  Round round;
  std::set<const File*> spoken_for;
  for (const AvatarReport* avatar : avatars) {
    const File* controller = avatar->avatar().animator->controller.get();
    if (controller == nullptr || spoken_for.contains(controller)) continue;
    // A name that the user has just given is to stay.
    const auto is_barred = [&](const Step& step) {
      const auto is_given = [&](const change::Rename& wish) { return wish.to == step.parameter(); };
      const bool takes_name = step.action == Action::remove || step.action == Action::make_local;
      return (takes_name && std::ranges::any_of(wishes_.renames, is_given)) ||
             is_left_out(avatar->avatar(), title_of(step));
    };
    const Plan* plan = &plan_of(*avatar);
    if (!left_out_.empty() || !wishes_.renames.empty()) {
      Plan& narrowed = narrowed_plans_.emplace_back(*plan);
      std::erase_if(narrowed.steps, is_barred);
      std::erase_if(narrowed.sacrifices, is_barred);
      plan = &narrowed;
    }
    for (const Step* step : choose_steps(*avatar->analysis, *plan, wishes_.choice)) {
      spoken_for.insert(controller);
      round.offer({avatar, title_of(*step), step->changes, step});
    }
  }
  return std::move(round.measures);
}

}  // namespace aaslint
