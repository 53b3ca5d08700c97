#include "core/rules/help.hpp"

#include <fmt/format.h>
#include <tsl/robin_set.h>

#include <algorithm>
#include <array>
#include <vector>

#include "core/advice/change.hpp"
#include "core/advice/editing.hpp"
#include "core/text/wording.hpp"

namespace aaslint {
namespace {

struct Blanks {
  std::string controller = "the controller";
  std::string menu = "the CVR Avatar's Advanced Settings";
  std::string avatar = "its prefab or scene";
  std::string path = "PATH";
  bool fixable = true;
};

std::string filled(std::string_view help, const Blanks& blanks) {
  std::string rename = "Unity does not rename it in drivers, streams, triggers, clips or the menu: change it there too";
  rename += blanks.fixable ? fmt::format(", or let `aaslint fix {} --rename OLD=NEW` do it all.", blanks.path) : ".";
  const std::array<std::pair<std::string_view, std::string_view>, 6> words{{
      {"{controller}", blanks.controller},
      {"{menu}", blanks.menu},
      {"{avatar}", blanks.avatar},
      {"{path}", blanks.path},
      {"{rename}", rename},
      {"{retype}",
       "Add one of the right type under another name, pick it wherever the old one is used, and only then delete the "
       "old one. Give the new one the old name, and pick it once more in each driver."},
  }};
  std::string text;
  while (!help.empty()) {
    const auto blank = std::ranges::find_if(words, [&](const auto& word) { return help.starts_with(word.first); });
    text += blank == words.end() ? help.substr(0, 1) : blank->second;
    help.remove_prefix(blank == words.end() ? 1 : blank->first.size());
  }
  return text;
}

std::string listed(std::span<const std::string> items) {
  if (items.size() < 2) return items.empty() ? "" : items.front();
  return fmt::format("{} and {}", fmt::join(items.first(items.size() - 1), ", "), items.back());
}

/// Of merged controllers, those that the finding points into.
std::string controller_named_by(const Finding& finding, const Animator& animator) {
  if (animator.graphs.size() < 2) return std::string(animator.controller ? base_name(animator.controller->shown) : "");
  tsl::robin_set<const File*> concerned;
  for (const Occurrence& item : finding.occurrences) concerned.insert(item.where.file.get());
  std::vector<std::string> names;
  for (const graph::Graph& graph : animator.graphs) {
    if (!graph.files.empty() && graph.files.front() && concerned.erase(graph.files.front().get()) > 0)
      names.emplace_back(base_name(graph.files.front()->shown));
  }
  return listed(names);
}

Blanks blanks_for(const Finding& finding, const Analysis& analysis) {
  const Avatar& avatar = analysis.avatar;
  Blanks blanks{.path = avatar.arguments, .fixable = is_fixable(analysis)};
  if (std::string name = controller_named_by(finding, *avatar.animator); !name.empty())
    blanks.controller = std::move(name);
  if (!avatar.bare && !avatar.animator->graphs.empty()) {
    blanks.avatar = base_name(avatar.where.path());
    blanks.menu = "the Advanced Settings of " + blanks.avatar;
  }
  return blanks;
}

std::string what_fix_does(const Finding& finding, std::string_view path) {
  std::size_t repairable = 0;
  bool needs_accepting = false;
  for (const Occurrence& item : finding.occurrences) {
    if (!item.repair) continue;
    ++repairable;
    needs_accepting = needs_accepting || item.repair->needs_accepting;
  }
  if (repairable == 0) return "";
  return fmt::format(" `aaslint fix {}{}` can mend {}.", path,
                     needs_accepting ? fmt::format(" --accept {}", finding.rule->name) : "",
                     repairable == finding.occurrences.size() ? "this" : fmt::format("{} of these", repairable));
}

}  // namespace

void complete_help(Finding& finding, const Analysis& analysis) {
  const bool edits_controller = finding.help.find("{controller}") != std::string::npos;
  finding.help = filled(finding.help, blanks_for(finding, analysis));
  if (edits_controller) finding.help += how_to_keep_changes(analysis.avatar);
  finding.help += what_fix_does(finding, analysis.avatar.arguments);
}

std::string general_help(const Rule& rule) { return filled(rule.cure, {}); }

std::string places_of(Usage::Uses uses) {
  std::vector<std::string> layers;
  std::vector<std::string> others;
  tsl::robin_set<std::string> seen;
  for (const Use* use : uses) {
    if (!use->place || use->actor == Actor::menu) continue;
    const bool in_layer = use->place->owner.empty();
    std::string place = in_layer ? in_quotes(use->place->layer) : "the " + use->text();
    if (seen.insert(place).second) (in_layer ? layers : others).push_back(std::move(place));
  }
  if (!layers.empty()) others.insert(others.begin(), (layers.size() > 1 ? "layers " : "layer ") + listed(layers));
  return listed(others);
}

std::string used_in(const Analysis& analysis, const Registered& item) {
  const Usage::Uses reads = analysis.usage.reads(item);
  std::vector<const Use*> uses(reads.begin(), reads.end());
  std::ranges::copy(analysis.usage.writes(item), std::back_inserter(uses));
  const std::string places = places_of(uses);
  return places.empty() ? places : "used in " + places;
}

std::string clauses(std::string_view first, std::string_view second) {
  return fmt::format("{}{}{}", first, first.empty() || second.empty() ? "" : "; ", second);
}

}  // namespace aaslint
