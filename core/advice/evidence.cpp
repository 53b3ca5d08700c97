#include "core/advice/evidence.hpp"

#include <algorithm>

namespace aaslint {
namespace {

void note_holder(const Use& use, NameFacts& facts) {
  facts.needs_its_type = facts.needs_its_type || use.mistyped;
  facts.in_drivers = facts.in_drivers || use.actor == Actor::animator_driver;
  facts.in_components = facts.in_components || use.actor == Actor::stream || use.actor == Actor::trigger ||
                        use.actor == Actor::component_driver;
}

void note_read(const Use& read, ParameterType type, NameFacts& facts) {
  note_holder(read, facts);
  if (read.feeds_itself || read.actor == Actor::stream || read.actor == Actor::trigger) return;
  facts.read = true;
  facts.read_by_others = facts.read_by_others || !read.wearer_only;
  // A use that does not fit the type is dead now, and a Bool could bring it to life.
  bool suits_a_bool = read.actor != Actor::state_mirror;
  if (read.actor == Actor::condition) {
    facts.tested = true;
    suits_a_bool = read.condition.fits(type) && read.condition.holds(0) != read.condition.holds(1);
  } else if (read.actor == Actor::blend_tree || read.actor == Actor::state_speed || read.actor == Actor::state_time ||
             read.actor == Actor::state_offset) {
    facts.read_as_number = true;
    suits_a_bool = type == ParameterType::floating;
  }
  facts.needs_its_type = facts.needs_its_type || !suits_a_bool;
}

void note_values(const Use& write, NameFacts& facts) {
  if (write.values.only_zero_or_one()) {
    facts.switched = true;
  } else if (write.copies != nullptr) {
    facts.copies.push_back(write.copies->name);
  } else {
    facts.takes_other_values = true;
  }
}

void note_write(const Use& write, NameFacts& facts) {
  // What outside programs do is the config's word, and may differ from avatar to avatar.
  if (write.actor == Actor::external) return;
  note_holder(write, facts);
  note_values(write, facts);
  facts.written = true;
  facts.written_by_avatar = facts.written_by_avatar || write.actor != Actor::menu;
}

std::string doubt_about(const Registered& item, const BlindSpots& blind) {
  if (item.declared_again) return "it is declared twice, and the second would take its place; delete that one first";
  const BlindSpot* spot = blind.against(Claim::safe, item.name());
  return spot != nullptr && spot->only ? because_of(*spot) : "";
}

void note_local_names(const Analysis& analysis, Evidence& evidence) {
  const auto note = [&](const std::string& name) {
    if (name.starts_with('#')) evidence.local_names.insert(name);
  };
  for (const Registered& item : analysis.registry.all()) note(item.name());
  for (const Binding& binding : analysis.registry.bindings()) note(binding.name);
  for (const Use& use : analysis.avatar.component_uses) note(use.parameter);
  for (const graph::Graph& graph : analysis.avatar.animator->graphs) std::ranges::for_each(graph.names, note);
}

void note_idle_trees(const Analysis& analysis, Evidence& evidence) {
  for (const graph::Graph& graph : analysis.avatar.animator->graphs) {
    for (const graph::Name& name : graph.idle_tree_names) {
      const Registered* item = analysis.registry.find(graph.text(name));
      if (item != nullptr && item->type() == ParameterType::floating)
        evidence.names[item->name()].read_as_number = true;
    }
  }
}

void join_facts(NameFacts& facts, const NameFacts& other) {
  for (bool NameFacts::*const flag :
       {&NameFacts::read, &NameFacts::read_by_others, &NameFacts::read_as_number, &NameFacts::tested,
        &NameFacts::needs_its_type, &NameFacts::written, &NameFacts::written_by_avatar, &NameFacts::switched,
        &NameFacts::takes_other_values, &NameFacts::in_drivers, &NameFacts::in_components}) {
    facts.*flag = facts.*flag || other.*flag;
  }
  // Avatars on one controller mostly have the very same copies.
  if (facts.copies != other.copies) facts.copies.insert(facts.copies.end(), other.copies.begin(), other.copies.end());
  if (facts.control.empty()) facts.control = other.control;
  if (facts.companions.size() < other.companions.size()) facts.companions = other.companions;
  if (facts.doubt.empty()) facts.doubt = other.doubt;
}

}  // namespace

void Evidence::join(const Evidence& other) {
  for (const auto& [name, facts] : other.names) join_facts(names[name], facts);
  local_names.insert(other.local_names.begin(), other.local_names.end());
  if (doubt.empty()) doubt = other.doubt;
  clips_unread = clips_unread || other.clips_unread;
  most_requested = std::max(most_requested, other.most_requested);
}

const NameFacts& Evidence::of(const std::string& name) const {
  static const NameFacts nothing;
  const auto found = names.find(name);
  return found == names.end() ? nothing : found->second;
}

void note_child_curves(const Animator& animator, Evidence& evidence) {
  for (const graph::Graph& graph : animator.graphs) {
    for (const graph::Name& curve : graph.child_curves)
      evidence.names[graph.text(curve)].doubt = "a clip animates it on another Animator, which may run this controller";
  }
}

Evidence evidence_of(const Analysis& analysis) {
  Evidence evidence{.clips_unread = analysis.blind.has(BlindSpot::Kind::model_clip),
                    .most_requested = analysis.registry.budget().requested};
  if (const BlindSpot* spot = analysis.blind.against(Claim::safe)) evidence.doubt = because_of(*spot);
  for (const Sighting& twin : analysis.avatar.animator->twin_assets) {
    if (twin.where.file == analysis.avatar.animator->controller)
      evidence.doubt = "its controller shares a GUID with " + twin.detail + ", which an edit would not reach";
  }
  evidence.names.reserve(analysis.registry.all().size());
  for (const Registered& item : analysis.registry.all()) {
    if (!item.stands()) continue;
    NameFacts& facts = evidence.names[item.name()];
    for (const Use* read : analysis.usage.reads(item)) note_read(*read, item.type(), facts);
    for (const Use* write : analysis.usage.writes(item)) note_write(*write, facts);
    facts.doubt = doubt_about(item, analysis.blind);
  }
  for (const Binding& binding : analysis.registry.bindings()) {
    if (binding.target == nullptr) continue;
    NameFacts& facts = evidence.names[binding.name];
    if (facts.control.empty()) facts.control = binding.control->title();
    if (suffixes_of(binding.control->type).size() > std::max<std::size_t>(facts.companions.size(), 1))
      facts.companions = expected_names(*binding.control);
  }
  // The creator is told to port VRChat's drivers, and a step must not spoil that.
  for (const Use* write : analysis.usage.dormant_writes()) {
    NameFacts& facts = evidence.names[write->parameter];
    if (!write->values.only_zero_or_one()) note_values(*write, facts);
    facts.written_by_avatar = true;
  }
  note_idle_trees(analysis, evidence);
  note_child_curves(*analysis.avatar.animator, evidence);
  note_local_names(analysis, evidence);
  return evidence;
}

}  // namespace aaslint
