#include "core/rules/help.hpp"

#include <fmt/format.h>
#include <tsl/robin_set.h>

#include <algorithm>
#include <array>
#include <vector>

#include "core/advice/change.hpp"
#include "core/advice/editing.hpp"
#include "core/text/name_map.hpp"
#include "core/text/wording.hpp"

namespace aaslint {
namespace {

constexpr std::string_view each_lines_file = "the file that each line names";

struct Blanks {
  std::string controller = "the controller";
  std::string menu = "the CVR Avatar's Advanced Settings";
  std::string avatar = "its prefab or scene";
  std::string file = "its file";
  std::string path = "PATH";
  bool fixable = true;
  bool converted = false;
  bool add_on = false;
};

std::string filled(std::string_view help, const Blanks& blanks) {
  std::string rename = fmt::format("Unity does not rename it in {}: change it there too",
                                   blanks.converted ? "drivers, contacts, clips, parameter lists or menus"
                                                    : "drivers, streams, triggers, clips or the menu");
  rename += blanks.fixable ? fmt::format(", or let `aaslint fix {} --rename OLD=NEW` do it all.", blanks.path) : ".";
  const std::string wearer = blanks.add_on ? fmt::format(
                                                 "If it is meant for the avatar or another add-on to use, check them "
                                                 "together: `aaslint AVATAR --with {}`. Otherwise: ",
                                                 blanks.path)
                                           : "";
  const std::array<std::pair<std::string_view, std::string_view>, 8> words{{
      {"{controller}", blanks.controller},
      {"{menu}", blanks.menu},
      {"{avatar}", blanks.avatar},
      {"{file}", blanks.file},
      {"{path}", blanks.path},
      {"{wearer}", wearer},
      {"{rename}", rename},
      {"{retype}",
       "Add one of the right type under another name, pick it wherever the old one is used, and only then delete the "
       "old one. Give the new one the old name, and pick it once more in each driver."},
  }};
  std::string text;
  for (;;) {
    const std::string_view plain = help.substr(0, help.find('{'));
    text += plain;
    help.remove_prefix(plain.size());
    if (help.empty()) return text;
    const auto* const blank =
        std::ranges::find_if(words, [&](const auto& word) { return help.starts_with(word.first); });
    text += blank == words.end() ? help.substr(0, 1) : blank->second;
    help.remove_prefix(blank == words.end() ? 1 : blank->first.size());
  }
}

std::string listed(std::span<const std::string> items) {
  if (items.size() < 2) return items.empty() ? "" : items.front();
  return fmt::format("{} and {}", fmt::join(items.first(items.size() - 1), ", "), items.back());
}

/// Each file once, in the order in which they come.
class Files {
 public:
  void add(const FileRef& file) {
    if (file && seen_.insert(file.get()).second) names_.emplace_back(base_name(file->shown));
  }
  [[nodiscard]] bool has(const FileRef& file) const { return seen_.contains(file.get()); }
  [[nodiscard]] std::size_t size() const { return names_.size(); }
  /// Machine formats repeat the help for each occurrence, so it cannot grow with them.
  [[nodiscard]] bool too_many() const { return names_.size() > 6; }
  [[nodiscard]] std::string text_or(std::string_view otherwise) const {
    if (too_many()) return std::string(each_lines_file);
    return names_.empty() ? std::string(otherwise) : listed(names_);
  }

 private:
  tsl::robin_set<const File*> seen_;
  std::vector<std::string> names_;
};

NameSet<> parameters_of(const Finding& finding) {
  NameSet<> parameters;
  for (const Occurrence& item : finding.occurrences) parameters.insert(item.parameter);
  return parameters;
}

/// Of merged controllers, those that the finding points into or that read its parameters.
std::string controllers_concerned(const Analysis& analysis, Files concerned, const Finding& finding) {
  const std::string_view otherwise = is_converted(analysis.avatar) ? "the FX controller" : "the controller";
  const auto& graphs = analysis.avatar.animator->graphs;
  const auto is_own = [](const graph::Graph& graph) { return !graph.is_stock && !graph.files.empty(); };
  Files all;
  for (const graph::Graph& graph : graphs) {
    if (is_own(graph)) all.add(graph.files.front());
  }
  if (all.size() < 2) return all.text_or(otherwise);
  for (const std::string_view name : parameters_of(finding)) {
    const Registered* item = analysis.registry.find(name);
    for (const Use* read : item != nullptr ? analysis.usage.reads(*item) : Usage::Uses())
      concerned.add(read->where.file);
  }
  Files controllers;
  for (const graph::Graph& graph : graphs) {
    if (is_own(graph) && std::ranges::any_of(graph.files, [&](const FileRef& file) { return concerned.has(file); }))
      controllers.add(graph.files.front());
  }
  return controllers.text_or(otherwise);
}

Blanks blanks_for(const Finding& finding, const Analysis& analysis) {
  const Avatar& avatar = analysis.avatar;
  Blanks blanks{.path = avatar.arguments,
                .fixable = is_fixable(analysis),
                .converted = is_converted(avatar),
                .add_on = avatar.kind == AvatarKind::add_on};
  Files files;
  for (const Occurrence& item : finding.occurrences) files.add(item.where.file);
  blanks.file = files.text_or(blanks.file);
  blanks.controller = controllers_concerned(analysis, files, finding);
  if (avatar.kind == AvatarKind::controller || avatar.kind == AvatarKind::description) return blanks;
  blanks.avatar = base_name(avatar.where.path());
  blanks.menu = "the Advanced Settings of " + blanks.avatar;
  if (!blanks.converted) return blanks;
  Files menus;
  const auto parameters = parameters_of(finding);
  for (const Binding& binding : analysis.registry.bindings()) {
    if (parameters.contains(binding.name)) menus.add(binding.control->where.file);
  }
  blanks.menu = menus.text_or("its expression menu");
  return blanks;
}

/// Without the converter's # and suffix, and Modular Avatar's hash.
std::string_view without_additions(std::string_view name) {
  constexpr std::string_view impulse = "<impulse=0.1>";
  constexpr std::size_t hash_size = 13;
  if (name.starts_with('#')) name.remove_prefix(1);
  if (name.ends_with(impulse)) name.remove_suffix(impulse.size());
  if (name.size() > hash_size && name[name.size() - hash_size] == '$') name.remove_suffix(hash_size);
  return name;
}

/// A name that a tool made up is nowhere in the creator's files. An undeclared one has no record of how it came about.
void add_saved_name(Occurrence& item, const Analysis& analysis) {
  const Registered* registered = analysis.registry.find(item.parameter);
  if (registered != nullptr ? !registered->parameter->provenance : !is_converted(analysis.avatar)) return;
  const std::string_view saved = registered != nullptr ? std::string_view(registered->parameter->provenance->saved_name)
                                                       : without_additions(item.parameter);
  if (saved.empty() || saved == item.parameter) return;
  const std::string words =
      fmt::format("{} {}", registered != nullptr ? "saved as" : "to be declared as", in_quotes(saved));
  item.message += fmt::format(" It is {}.", words);
  if (item.bits == 0) item.detail = clauses(item.detail, words);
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
  if (analysis.avatar.prediction) {
    for (Occurrence& item : finding.occurrences) add_saved_name(item, analysis);
  }
  const bool edits_controller = finding.help.find("{controller}") != std::string::npos;
  if (finding.help.find('{') != std::string::npos) finding.help = filled(finding.help, blanks_for(finding, analysis));
  if (finding.help.find(each_lines_file) != std::string::npos) {
    for (Occurrence& item : finding.occurrences) item.detail = clauses(item.detail, base_name(item.where.path()));
  }
  if (edits_controller) finding.help += how_to_keep_changes(analysis.avatar);
  finding.help += what_fix_does(finding, analysis.avatar.arguments);
}

std::string general_help(const Rule& rule) { return filled(rule.cure, {}); }

std::string places_of(Usage::Uses uses) {
  std::vector<std::string> layers;
  std::vector<std::string> others;
  NameSet<std::string> seen;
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
