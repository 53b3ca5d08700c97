#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "core/advice/change.hpp"
#include "core/advice/editing.hpp"
#include "core/advice/face_tracking.hpp"
#include "core/rules/help.hpp"
#include "core/rules/menu_type.hpp"
#include "core/rules/rule.hpp"
#include "core/runtime/core_names.hpp"
#include "core/text/name_map.hpp"
#include "core/text/spelling.hpp"
#include "core/text/wording.hpp"

namespace aaslint::rules::missing_parameter {
namespace {

constexpr std::string_view cure =
    "{wearer}Add each name in the Parameters tab of {controller}, and use it in a layer's conditions or blend tree. Or "
    "delete the control in {menu}.";

/// Erases the differences that people overlook: case, spaces, a leading #, and the separator before a suffix.
std::string likeness(std::string_view name) {
  std::string key = lowercase(name);
  std::erase_if(key, [](char letter) {
    return letter == ' ' || letter == '_' || letter == '.' || letter == '-' || letter == '#';
  });
  return key;
}

/// The parameters that no control writes, and that look like a missing name.
class NearMisses {
 public:
  explicit NearMisses(const Analysis& analysis) : analysis_(analysis) {
    for (const Registered& item : analysis.registry.all()) {
      if (!item.stands() || item.control != nullptr) continue;
      Likeness& alike = by_likeness_[likeness(item.name())];
      if (alike.declared++ == 0) alike.first = &item;
    }
    for (const Binding& binding : analysis.registry.bindings()) {
      if (binding.target == nullptr) ++by_likeness_[likeness(binding.name)].wanted;
    }
  }

  [[nodiscard]] const Registered* like(std::string_view name) const {
    const auto found = by_likeness_.find(likeness(name));
    return found == by_likeness_.end() ? nullptr : found->second.first;
  }

  /// The near miss, if it is the only one, and the control would work once it had the name.
  [[nodiscard]] const Registered* sure_match(const Binding& binding) const {
    if (binding.target != nullptr) return nullptr;
    const Likeness& alike = by_likeness_.at(likeness(binding.name));
    if (alike.declared != 1 || alike.wanted != 1) return nullptr;
    const Registered& item = *alike.first;
    const bool works = find_engine_name(item.name()) == nullptr && find_engine_name(binding.name) == nullptr &&
                       !item.read_only() && menu_type::holds_all(item.type(), *binding.control) &&
                       reacts_to(item, *binding.control);
    return works && analysis_.blind.allow(Claim::all_reads, item.name()) ? &item : nullptr;
  }

  /// An outside program goes by its name.
  [[nodiscard]] bool must_keep_its_name(const Registered& item) const {
    return analysis_.usage.is_external(item) || face_tracking::writes(item.name());
  }

 private:
  [[nodiscard]] bool reacts_to(const Registered& item, const MenuEntry& control) const {
    const Usage::Uses reads = analysis_.usage.reads(item);
    return !reads.empty() && std::ranges::all_of(reads, [&](const Use* read) {
      return read->actor != Actor::condition || read->condition.can_hold(values_of(control), item.type());
    });
  }

  struct Likeness {
    const Registered* first = nullptr;
    int declared = 0;
    int wanted = 0;
  };
  const Analysis& analysis_;
  NameMap<Likeness, std::string> by_likeness_;
};

bool lost_its_hash(const Binding& binding, const Registered& near) {
  return near.name().starts_with('#') && !binding.name.starts_with('#');
}

/// Taking the # off the parameter would cost bits, so the control takes it, for all its names at once.
std::shared_ptr<const Repair> give_control_the_hash(const MenuEntry& control, const Registry& registry,
                                                    const NearMisses& misses) {
  std::vector<Change> changes;
  for (const Binding& binding : registry.bindings_of(control)) {
    const Registered* near = misses.sure_match(binding);
    if (near == nullptr || !lost_its_hash(binding, *near)) return nullptr;
    if (near->name() == '#' + binding.name) continue;
    if (registry.find('#' + binding.name) != nullptr || misses.must_keep_its_name(*near)) return nullptr;
    changes.emplace_back(change::Rename{near->name(), '#' + binding.name});
  }
  changes.emplace_back(change::RenameControl{control.machine_name, '#' + control.machine_name});
  return sure_repair(fmt::format("Point the \"{}\" control at #{}", control.title(), control.machine_name),
                     std::move(changes));
}

std::shared_ptr<const Repair> rename_near_miss(const Binding& binding, const NearMisses& misses) {
  const Registered* near = misses.sure_match(binding);
  if (near == nullptr) return nullptr;
  if (misses.must_keep_its_name(*near)) {
    const MenuEntry& control = *binding.control;
    if (binding.name != control.machine_name) return nullptr;
    return sure_repair(fmt::format("Point the \"{}\" control at {}", control.title(), near->name()),
                       {change::RenameControl{control.machine_name, near->name()}});
  }
  return sure_repair(fmt::format("Rename {} to {}", near->name(), binding.name),
                     {change::Rename{near->name(), binding.name}});
}

Occurrence absence(const Binding& binding, bool partly, const Registered* near) {
  return {.parameter = binding.name,
          .subject = binding.control->title(),
          .message = fmt::format("{} \"{}\" control does nothing: the animator has no parameter {}{}.",
                                 partly ? "Part of the" : "The", binding.control->title(), binding.name,
                                 near != nullptr ? ", only " + in_quotes(near->name()) : ""),
          .detail = near != nullptr ? "the animator has " + in_quotes(near->name()) : "",
          .where = binding.control->where};
}

void check(const Analysis& analysis, Drafts& drafts) {
  const Registry& registry = analysis.registry;
  if (registry.missing().empty()) return;
  const NearMisses misses(analysis);
  NameSet<> unattached;
  for (const IdleController& idle : analysis.avatar.idle_controllers)
    unattached.insert(idle.names.begin(), idle.names.end());

  constexpr std::string_view heading = "These controls do nothing where the animator lacks the name that they write.";
  Finding& bare = drafts.start(
      heading,
      "This kind of control writes one Float for each suffix, never the bare name. Add them in the Parameters tab of "
      "{controller}, use them in place of the bare one, and then delete that.");
  Finding& misspelt = drafts.start(heading,
                                   "In the Parameters tab of {controller}, rename the parameter to what the control "
                                   "writes, letter for letter. {rename}");
  Finding& unhashed =
      drafts.start(heading,
                   "In {menu}, type the parameter's name, with its #, in the control's Parameter field. "
                   "In CCK 4, click the link icon beside Name first.");
  Finding& absent = drafts.start(heading, cure);
  Finding& taken = drafts.start(
      heading,
      "The game keeps this name for itself. In {menu}, type a name of your own in the control's Parameter field. Add "
      "that in the Parameters tab of {controller}, and use it in a layer's conditions or blend tree.");
  Finding& ungenerated =
      drafts.start(heading, "In {menu}, click Create Controller and then \"Attach created Override to Avatar\".");
  Finding& elsewhere = drafts.start(
      heading, "Another of the avatar's controllers declares the name: follow the help of controller-not-attached.");
  elsewhere.follows_from = &controller_not_attached::rule;

  const bool may_create = may_create_controller(analysis.avatar);
  for (const Binding& binding : registry.bindings()) {
    if (binding.target != nullptr || binding.earlier_control != nullptr) continue;
    const bool partly = std::ranges::any_of(registry.bindings_of(*binding.control),
                                            [](const Binding& other) { return other.target != nullptr; });
    const Registered* near = misses.like(binding.name);
    const Registered* unsuffixed = misses.like(binding.control->machine_name);
    Occurrence occurrence = absence(binding, partly, near != nullptr ? near : unsuffixed);
    // Create Controller skips a control when the base has any of its names.
    Finding* finding = may_create && !partly ? &ungenerated : &absent;
    const EngineName* engine = find_engine_name(binding.name);
    const bool can_take_over = near != nullptr && !near->read_only();
    if (engine != nullptr && engine->is_core()) {
      finding = &taken;
    } else if (unattached.contains(binding.name)) {
      finding = &elsewhere;
    } else if (can_take_over && lost_its_hash(binding, *near)) {
      finding = &unhashed;
      occurrence.repair = give_control_the_hash(*binding.control, registry, misses);
    } else if (can_take_over) {
      finding = &misspelt;
      occurrence.repair = rename_near_miss(binding, misses);
    } else if (near == nullptr && unsuffixed != nullptr) {
      finding = &bare;
    }
    finding->add(std::move(occurrence));
  }
}

}  // namespace

const Rule rule{
    .name = "missing-parameter",
    .level = Level::error,
    .summary = "A menu control writes a name that the animator lacks.",
    .why =
        "A control writes the name in its Parameter field, to the letter. A colour writes NAME-r, NAME-g and NAME-b "
        "instead; a joystick or vector writes NAME-x, NAME-y and, in 3D, NAME-z. When the animator lacks the name, the "
        "write goes nowhere.",
    .cure = cure,
    .fires =
        "parameters:\n"
        "  - {name: Hair, type: float}\n"
        "settings:\n"
        "  - {machineName: Hair, type: Color}\n",
    .passes =
        "parameters:\n"
        "  - {name: Hair-r, type: float}\n"
        "  - {name: Hair-g, type: float}\n"
        "  - {name: Hair-b, type: float}\n"
        "settings:\n"
        "  - {machineName: Hair, type: Color}\n",
    .check = check,
};

}  // namespace aaslint::rules::missing_parameter
