#include "core/advice/step_words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/advice/editing.hpp"
#include "core/text/wording.hpp"

namespace aaslint {
namespace {

struct LossWords {
  std::string_view what;
  std::string_view why;
};

LossWords words_for(Loss loss) {
  switch (loss) {
    case Loss::none: break;
    case Loss::idle_control:
      return {"The menu loses {}, with the saved values.",
              "Nothing in the animator reads it, but it has a menu control."};
    case Loss::saved_value:
      return {"Saved profiles forget {}.",
              "Only the wearer's client reads it, but profiles keep it under its old name."};
    case Loss::late_joiners:
      return {"Players who join later may see {} differently.",
              "Every client runs its drivers, but without syncing they need not arrive at the same value."};
    case Loss::control_for_others:
      return {"Other players no longer see {} change, and saved profiles forget the value.",
              "A # name is never sent, so the control works for you alone."};
    case Loss::effect_for_others:
      return {"Other players no longer see {} change.", "A # name is never sent, so it changes for you alone."};
    case Loss::likely_outside_input:
      return {"Whatever sets {} from outside stops working, for you and for others.",
              "Nothing in the project writes it, so OSC or a mod probably does, under this name."};
    case Loss::outside_input:
      return {"Face tracking or another outside program no longer reaches {}, for you or for others.",
              "An outside program knows it under this name."};
  }
  return {};
}

std::string names_of(const Step& step) {
  if (step.parameters.size() > 3) return fmt::format("the {} names of {}", step.parameters.size(), step.feature);
  std::vector<std::string> names;
  names.reserve(step.parameters.size());
  for (const Registered* item : step.parameters) names.push_back(name_with_origin(*item));
  return fmt::format("{}", fmt::join(names, ", "));
}

std::string retyping_help(const Step& step) {
  // Deleting a parameter first would also strip it from the transitions that use it.
  std::string help = "add a Bool under a spare name, ticked if the old default is 1.";
  if (step.action == Action::sync_as_bool) {
    help +=
        " Add a Float too, with a new name that starts with # and the old default, and pick it in each blend tree and "
        "state that reads the old parameter.";
  }
  if (step.reach.conditions)
    help += " Switch each condition to the Bool: true if it held for 1, and false if it held for 0.";
  help += " Only then delete the old parameter, and give the Bool its name.";
  if (step.reach.drivers) help += " Pick it again in each Animator Driver that uses it.";
  if (step.action == Action::sync_as_bool) {
    help +=
        " Last, add a layer of weight 1 with two empty states, Write Defaults off, that switch on the Bool without "
        "Exit Time. Give each an Animator Driver, not Local Only, that sets the Float: to 1 in the state for true, and "
        "to 0 in the other.";
  }
  return help;
}

std::string animator_help(const Step& step) {
  const bool in_scripts = step.reach.drivers || step.reach.components;
  switch (step.action) {
    case Action::remove:
      return std::string("right-click it and choose Delete.") +
             (in_scripts ? " Delete the driver tasks, stream entries and trigger tasks that write it." : "") +
             (step.reach.control ? " Delete its control in the CVR Avatar's Advanced Settings." : "");
    case Action::retype_bool:
    case Action::sync_as_bool: return retyping_help(step);
    case Action::make_local:
      return std::string("double-click it and type the new name.") +
             (in_scripts ? " Unity does not pass that on to drivers, streams and triggers, so change it there too."
                         : "") +
             (step.reach.control ? " Do the same in its control's Parameter field in the CVR Avatar's Advanced "
                                   "Settings (in CCK 4, click the link icon beside Name first)."
                                 : "");
    case Action::reorder: break;
  }
  return "drag it to the very end of the list.";
}

/// Completes "Before converting, ".
std::string_view how_to_unsync(Provenance::Sync source) {
  using enum Provenance::Sync;
  switch (source) {
    case none:
    case converter: break;
    case expression_list: return "untick Synced in its row of the Expression Parameters asset";
    case modular_row: return "untick Synced in its row of the MA Parameters component";
    case menu_item: return "untick Is Synced on each MA Menu Item that sets it";
    case fury_toggle: return "remove its VRCFury component, as VRCFury always syncs it";
    case contact: return "tick Local Only on the Contact Receivers that write it";
  }
  return {};
}

bool is_unsynced_at_source(const Step& step) {
  return (step.action == Action::make_local || step.action == Action::remove) &&
         !how_to_unsync(step.reach.synced_by).empty();
}

/// No file holds a predicted controller, so only what is saved at the source can be changed now.
std::string help_before_converting(const Step& step, const Prediction& prediction) {
  if (is_unsynced_at_source(step)) {
    return fmt::format("Before converting, {}. `aaslint explain NAME PATH` gives the file and line.",
                       how_to_unsync(step.reach.synced_by));
  }
  return fmt::format(
      "This changes the controller that {0} builds. Build the avatar from {0}'s own window or button, save the result "
      "as a prefab, and run `aaslint fix` on that.",
      prediction.tool);
}

std::string by_command(const Step& step, std::string_view path) {
  if (step.safe)
    return fmt::format("`aaslint fix {}` takes the safe steps that are needed, or with --all every one.", path);
  return fmt::format("`aaslint fix {} {} NAME` does it; a * in NAME stands for any text.", path,
                     step.loss == Loss::none ? "--accept" : "--give-up");
}

}  // namespace

std::string name_with_origin(const Registered& item) {
  const std::string& origin = item.parameter->origin;
  return origin.empty() ? item.name() : fmt::format("{} (from {})", item.name(), origin);
}

std::string_view name_of(Action action) {
  static constexpr std::array<std::string_view, 5> names{"remove", "retype-bool", "sync-as-bool", "make-local",
                                                         "reorder"};
  return names.at(static_cast<std::size_t>(action));
}

std::string title_of(const Step& step) {
  if (is_unsynced_at_source(step)) return "Stop syncing " + names_of(step);
  switch (step.action) {
    case Action::remove: return "Delete " + names_of(step);
    case Action::retype_bool: return fmt::format("Make {} a Bool", names_of(step));
    case Action::sync_as_bool: return fmt::format("Sync {} as a Bool, and blend a local copy", names_of(step));
    case Action::make_local: {
      const auto& [from, to] = std::get<change::Rename>(step.changes.front());
      if (step.parameters.size() == 1) return fmt::format("Rename {} to {}", from, to);
      return fmt::format("Put {} in front of {}", std::string_view(to).substr(0, to.size() - from.size()),
                         names_of(step));
    }
    case Action::reorder: break;
  }
  return fmt::format("Move {} to the end", step.parameter());
}

std::string title_of(std::span<const Step> steps) {
  if (steps.size() == 1) return title_of(steps.front());
  if (is_unsynced_at_source(steps.front())) return "Stop syncing each of these";
  static constexpr std::array<std::string_view, 5> titles{"Delete each of these", "Make each of these a Bool",
                                                          "Sync each of these as a Bool, and blend a local copy",
                                                          "Put # in front of each of these", "Move these to the end"};
  return std::string(titles.at(static_cast<std::size_t>(steps.front().action)));
}

std::string loss_of(std::span<const Step> steps) {
  std::vector<std::string_view> features;
  for (const Step& step : steps) features.emplace_back(step.feature);
  return fmt::format(fmt::runtime(words_for(steps.front().loss).what), fmt::join(features, ", "));
}

std::string_view reason_for(Loss loss) { return words_for(loss).why; }

std::string help_by_hand(const Step& step, const Avatar& avatar) {
  if (avatar.prediction) return help_before_converting(step, *avatar.prediction);
  const FileRef& controller = avatar.animator->controller;
  std::string help = fmt::format("Open {} in the Animator window. In its Parameters tab, {}",
                                 controller ? base_name(controller->shown) : "the controller", animator_help(step));
  const bool retypes = step.action == Action::retype_bool || step.action == Action::sync_as_bool;
  if (retypes && step.reach.control)
    help += " If its control in Advanced Settings is a toggle, set its Generate Type to Bool.";
  return help + how_to_keep_changes(avatar);
}

std::string help_for(const Step& step, const Analysis& analysis) {
  const std::string help = help_by_hand(step, analysis.avatar);
  return is_fixable(analysis) ? fmt::format("{} By hand: {}", by_command(step, analysis.avatar.arguments), help) : help;
}

}  // namespace aaslint
