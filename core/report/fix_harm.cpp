#include "core/report/fix_harm.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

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

/// With no name to go by, the likeliest are the last rule's repairs, and after those the steps.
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
  return suspects;
}

}  // namespace

std::vector<Harm> find_harm(std::span<const AvatarReport* const> before, std::span<const AvatarReport* const> after,
                            std::span<const Measure> measures) {
  const Aliases aliases(measures);
  std::map<std::string, std::map<std::pair<const Rule*, std::string>, int>> known;
  for (const AvatarReport* avatar : before) {
    auto& counts = known[key_of(avatar->avatar())];
    for_each_fault(*avatar, [&](const Finding& finding, const Occurrence& occurrence) {
      ++counts[{finding.rule, aliases.first_name(occurrence.parameter)}];
    });
  }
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
