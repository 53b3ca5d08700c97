#include "core/report/fix_harm.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "core/text/wording.hpp"

namespace aaslint {
namespace {

/// Gives the same answer for all the names that one parameter has had.
class Aliases {
 public:
  explicit Aliases(std::span<const Measure> measures) {
    for (const Measure& measure : measures) {
      for (const Change& one : measure.changes) {
        if (const auto* rename = std::get_if<change::Rename>(&one)) join(rename->from, rename->to);
        if (const auto* control = std::get_if<change::RenameControl>(&one)) join(control->from, control->to);
        if (const auto* copied = std::get_if<change::SyncAsBool>(&one)) join(copied->name, copied->copy);
      }
    }
  }

  [[nodiscard]] std::string first_name(const std::string& name) const {
    const auto earlier = earlier_.find(name);
    return earlier == earlier_.end() ? name : first_name(earlier->second);
  }

 private:
  void join(const std::string& from, const std::string& to) {
    if (first_name(from) != first_name(to)) earlier_.emplace(first_name(to), first_name(from));
  }

  std::map<std::string, std::string> earlier_;
};

template <class Visit>
void for_each_fault(const AvatarReport& avatar, Visit visit) {
  for (const Finding& finding : avatar.findings) {
    if (finding.level == Level::note && finding.rule->level == Level::note) continue;
    for (const Occurrence& occurrence : finding.occurrences) visit(finding, occurrence);
  }
}

/// With no name to go by, the likeliest are the last rule's repairs, then the unproven steps, then the safe ones.
std::vector<const Measure*> blind_suspects(const Avatar& harmed, std::span<const Measure> measures) {
  std::vector<const Measure*> suspects;
  for (const Measure& measure : measures) {
    if (!measure.is_rename() && key_of(measure.avatar->avatar()) == key_of(harmed)) suspects.push_back(&measure);
  }
  for (const Measure& measure : suspects.empty() ? measures : measures.first(0)) {
    if (!measure.is_rename()) suspects.push_back(&measure);
  }
  const auto repair =
      std::find_if(suspects.rbegin(), suspects.rend(), [](const Measure* one) { return one->rule != nullptr; });
  const Rule* rule = repair != suspects.rend() ? (*repair)->rule : nullptr;
  std::erase_if(suspects, [&](const Measure* one) { return one->rule != rule; });
  const auto is_safe = [](const Measure* one) { return one->step != nullptr && one->step->safe; };
  if (!std::ranges::all_of(suspects, is_safe)) std::erase_if(suspects, is_safe);
  return suspects;
}

using FaultCounts = std::map<std::pair<const Rule*, std::string>, int>;

void count_faults(const AvatarReport& avatar, const Aliases& aliases, FaultCounts& counts) {
  for_each_fault(avatar, [&](const Finding& finding, const Occurrence& occurrence) {
    ++counts[{finding.rule, aliases.first_name(occurrence.parameter)}];
  });
}

std::string_view controller_of(const AvatarReport& avatar) {
  const FileRef& controller = avatar.avatar().animator->controller;
  return controller ? std::string_view(controller->shown) : std::string_view();
}

/// By avatar.
std::map<std::string, FaultCounts> excused_faults(AvatarReports before, AvatarReports attached, AvatarReports after,
                                                  const Aliases& aliases) {
  FaultCounts revealed;
  for (const AvatarReport* avatar : attached) count_faults(*avatar, aliases, revealed);
  std::map<std::string, std::string_view> controllers;
  for (const AvatarReport* avatar : after) controllers[key_of(avatar->avatar())] = controller_of(*avatar);
  std::map<std::string, FaultCounts> excused;
  for (const AvatarReport* avatar : before) {
    const std::string key = key_of(avatar->avatar());
    if (controllers[key] != controller_of(*avatar)) excused[key] = revealed;
    count_faults(*avatar, aliases, excused[key]);
  }
  return excused;
}

/// What an avatar has at stake in its controller.
struct Stake {
  explicit Stake(const AvatarReport& report) : avatar(&report) {
    for (const Binding& binding : report.registry().bindings()) {
      if (binding.target != nullptr) names.insert(binding.name);
    }
    for (const Use& use : report.avatar().component_uses) names.insert(use.parameter);
    for (const Finding& finding : report.findings) {
      for (const Occurrence& occurrence : finding.occurrences) {
        if (occurrence.repair) repairs.insert(occurrence.repair->title);
      }
    }
  }

  const AvatarReport* avatar;
  std::set<std::string_view> names;
  std::set<std::string_view> repairs;
};

}  // namespace

std::vector<Harm> find_objections(std::span<const Measure> repairs, AvatarReports everyone) {
  std::map<std::string_view, std::vector<Stake>> stakes;
  for (const AvatarReport* avatar : everyone) stakes[controller_of(*avatar)].emplace_back(*avatar);
  std::vector<Harm> objections;
  for (const Measure& repair : repairs) {
    const auto only_renames_control = [](const Change& one) {
      return std::holds_alternative<change::RenameControl>(one);
    };
    if (std::ranges::all_of(repair.changes, only_renames_control)) continue;
    for (const Stake& other : stakes[controller_of(*repair.avatar)]) {
      const auto name =
          std::ranges::find_if(repair.names, [&](const std::string& one) { return other.names.contains(one); });
      if (name == repair.names.end() || other.repairs.contains(repair.title)) continue;
      const Avatar& sibling = other.avatar->avatar();
      objections.push_back({fmt::format("{} in {} runs the same controller, and uses {} in another way.",
                                        in_quotes(sibling.name), base_name(sibling.where.path()), *name),
                            sibling.where,
                            {&repair}});
      break;
    }
  }
  return objections;
}

std::vector<Harm> find_harm(AvatarReports before, AvatarReports attached, AvatarReports after,
                            std::span<const Measure> measures) {
  const Aliases aliases(measures);
  std::map<std::string, FaultCounts> known = excused_faults(before, attached, after, aliases);
  std::multimap<std::string, const Measure*> by_name;
  for (const Measure& measure : measures) {
    for (const std::string& name : measure.names) by_name.emplace(aliases.first_name(name), &measure);
  }
  std::vector<Harm> named;
  std::vector<Harm> blind;
  for (const AvatarReport* avatar : after) {
    const auto counts = known.find(key_of(avatar->avatar()));
    if (counts == known.end()) continue;
    for_each_fault(*avatar, [&](const Finding& finding, const Occurrence& occurrence) {
      const std::string name = aliases.first_name(occurrence.parameter);
      if (counts->second[{finding.rule, name}]-- > 0) return;
      Harm harm{fmt::format("{} would have a new {} ({}): {}", in_quotes(avatar->avatar().name), name_of(finding.level),
                            finding.rule->name, occurrence.message),
                avatar->avatar().where};
      const auto [first, end] = by_name.equal_range(name);
      for (auto entry = first; entry != end; ++entry) {
        if (!entry->second->is_rename()) harm.suspects.push_back(entry->second);
      }
      if (first != end) return named.push_back(std::move(harm));
      if (!blind.empty()) return;
      harm.suspects = blind_suspects(avatar->avatar(), measures);
      blind.push_back(std::move(harm));
    });
  }
  return named.empty() ? blind : named;
}

}  // namespace aaslint
