#include "formats/unity/animation/object_reader.hpp"

#include <algorithm>
#include <array>

#include "formats/damage.hpp"
#include "formats/unity/animation/behaviour_reader.hpp"
#include "formats/unity/classes.hpp"

namespace aaslint::unity {
namespace {

Link link_of(const Node& node) { return {node.reference(), node.line()}; }

Links links_of(const Node& list, std::string_view field = {}) {
  Links links;
  list.each_item([&](const Node& item) { links.push_back(link_of(field.empty() ? item : item[field])); });
  return links;
}

Parameter read_parameter(const Node& item) {
  const Node name = item["m_Name"];
  const std::int64_t type = item["m_Type"].integer();
  Parameter parameter{name.text(), static_cast<ParameterType>(type), 0, false, {{}, name.line()}};
  if (!name || (type != 1 && type != 3 && type != 4 && type != 9))
    throw damaged("a parameter lacks its name or a known type", item.line());
  if (parameter.type == ParameterType::floating) parameter.default_value = item["m_DefaultFloat"].number();
  if (parameter.type == ParameterType::integer)
    parameter.default_value = static_cast<double>(item["m_DefaultInt"].integer());
  if (parameter.type == ParameterType::boolean) parameter.default_value = item["m_DefaultBool"].integer() != 0 ? 1 : 0;
  return parameter;
}

Layer read_layer(const Node& item, bool file_may_end_here) {
  const Node synced_to = item["m_SyncedLayerIndex"];
  if (!item["m_StateMachine"] || (file_may_end_here && !synced_to))
    throw cut_short("a layer is unfinished", item.last_line());
  Layer layer{item["m_Name"].text(), link_of(item["m_StateMachine"]), synced_to ? synced_to.integer() : -1};
  item["m_Motions"].each_item(
      [&](const Node& pair) { layer.own_motions.emplace_back(link_of(pair["m_State"]), link_of(pair["m_Motion"])); });
  item["m_Behaviours"].each_item([&](const Node& pair) {
    for (const Link& behaviour : links_of(pair["m_StateMachineBehaviours"]))
      layer.own_behaviours.emplace_back(link_of(pair["m_State"]), behaviour);
  });
  return layer;
}

Controller read_controller(const Document& document) {
  Controller controller;
  document.required("m_AnimatorLayers").each_item([&](const Node& item) {
    controller.layers.push_back(read_layer(item, document.is_last && item.last_line() == document.fields.last_line()));
  });
  document.required("m_AnimatorParameters").each_item([&](const Node& item) {
    controller.parameters.push_back(read_parameter(item));
  });
  return controller;
}

OverrideController read_override_controller(const Document& document) {
  OverrideController overrides{link_of(document.required("m_Controller"))};
  document.required("m_Clips").each_item([&](const Node& pair) {
    if (!pair["m_OverrideClip"]) throw cut_short("a pair of clips is unfinished", pair.last_line());
    overrides.clips.emplace_back(link_of(pair["m_OriginalClip"]), link_of(pair["m_OverrideClip"]));
  });
  return overrides;
}

Machine read_machine(const Document& document) {
  document.expect_if_last("m_DefaultState");
  const Node& fields = document.fields;
  Machine machine{.states = links_of(fields["m_ChildStates"], "m_State"),
                  .machines = links_of(fields["m_ChildStateMachines"], "m_StateMachine"),
                  .any_state_transitions = links_of(fields["m_AnyStateTransitions"]),
                  .entry_transitions = links_of(fields["m_EntryTransitions"]),
                  .behaviours = links_of(fields["m_StateMachineBehaviours"])};
  fields["m_StateMachineTransitions"].each_item(
      [&](const Node& pair) { machine.exit_transitions.push_back(links_of(pair["second"])); });
  return machine;
}

Transition read_transition(const Document& document) {
  document.expect_if_last("m_Mute");
  const Node& fields = document.fields;
  Transition transition{.destination = link_of(fields["m_DstState"]),
                        .mute = fields["m_Mute"].integer() != 0,
                        .solo = fields["m_Solo"].integer() != 0};
  fields["m_Conditions"].each_item([&](const Node& item) {
    const Node name = item["m_ConditionEvent"];
    const std::int64_t mode = item["m_ConditionMode"].integer();
    // Mode 5 is the exit time of long ago, which names no parameter.
    if (mode < 1 || mode > 7 || mode == 5) return;
    transition.conditions.push_back({.parameter = name.text(),
                                     .condition = {static_cast<Comparison>(mode), item["m_EventTreshold"].number()},
                                     .where = {{}, name.line()}});
  });
  return transition;
}

}  // namespace

bool AnimationReader::reads(int class_id) {
  using namespace classes;
  return class_id == blend_tree || class_id == state || class_id == state_transition || class_id == transition ||
         class_id == state_machine || class_id == clip || class_id == controller || class_id == override_controller;
}

Mention AnimationReader::mention(const Node& name, Actor actor) {
  const std::string_view text = name.text(scratch_);
  auto known = names_.find(text);
  if (known == names_.end()) {
    const std::string& stored = out_.names.emplace_back(text);
    known = names_.emplace(stored, &stored).first;
  }
  return {known->second, name.line(), actor};
}

State AnimationReader::read_state(const Document& document) {
  struct Input {
    std::string_view active;
    std::string_view name;
    Actor actor;
  };
  static constexpr std::array<Input, 4> inputs{
      {{"m_SpeedParameterActive", "m_SpeedParameter", Actor::state_speed},
       {"m_TimeParameterActive", "m_TimeParameter", Actor::state_time},
       {"m_MirrorParameterActive", "m_MirrorParameter", Actor::state_mirror},
       {"m_CycleOffsetParameterActive", "m_CycleOffsetParameter", Actor::state_offset}}};
  document.expect_if_last("m_Motion");
  const Node& fields = document.fields;
  State state{fields["m_Name"].text(), link_of(fields["m_Motion"]), links_of(fields["m_Transitions"]),
              links_of(fields["m_StateMachineBehaviours"])};
  for (const Input& input : inputs) {
    if (fields[input.active].integer() != 0) state.reads.push_back(mention(document.required(input.name), input.actor));
  }
  return state;
}

BlendTree AnimationReader::read_tree(const Document& document) {
  document.expect_if_last("m_BlendType");
  const Node& fields = document.fields;
  const std::int64_t type = fields["m_BlendType"].integer();
  const bool direct = type == 4;
  BlendTree tree;
  tree.motions.reserve(2);
  // The parameter fields that this type does not read hold stale names.
  if (!direct) tree.reads.push_back(mention(fields["m_BlendParameter"], Actor::blend_tree));
  if (!direct && type != 0) tree.reads.push_back(mention(fields["m_BlendParameterY"], Actor::blend_tree));
  fields["m_Childs"].each_item([&](const Node& child) {
    tree.motions.push_back(link_of(child["m_Motion"]));
    if (direct) tree.reads.push_back(mention(child["m_DirectBlendParameter"], Actor::blend_tree));
  });
  // A new tree names "Blend" before it has anything to blend.
  if (tree.motions.empty()) tree.reads.clear();
  return tree;
}

Clip AnimationReader::read_clip(const Document& document) {
  const Node curves = document.required("m_FloatCurves");
  const Node bindings = document.fields["m_ClipBindingConstant"];
  if (document.is_last && curves.last_line() == document.fields.last_line())
    throw cut_short("a clip ends in its curves", curves.last_line());
  Clip clip;
  bool has_curves = false;
  curves.each_item([&](const Node& curve) {
    has_curves = true;
    if (curve["classID"].integer() == classes::animator && curve["path"].text(scratch_).empty()) {
      clip.curves.push_back(mention(curve["attribute"], Actor::clip));
    }
  });
  if (has_curves) return clip;
  bindings["genericBindings"].each_item([&](const Node& binding) {
    if (binding["typeID"].integer() != classes::animator || binding["path"].integer() != 0 ||
        binding["customType"].integer() != 0)
      return;
    clip.hashed_curves.emplace_back(static_cast<std::uint32_t>(binding["attribute"].integer()), binding.line());
  });
  return clip;
}

void AnimationReader::add(const Document& document, AnimationObject&& object) {
  if (!out_.by_id.emplace(document.id, &out_.objects.emplace_back(std::move(object))).second) {
    throw damaged("two objects have the same id", document.line);
  }
  const bool is_controller =
      document.class_id == classes::controller || document.class_id == classes::override_controller;
  if (is_controller &&
      (out_.main_controller == 0 || document.id == FileId{document.class_id} * classes::main_object_factor)) {
    out_.main_controller = document.id;
  }
}

void AnimationReader::read(const Document& document) {
  switch (document.class_id) {
    case classes::blend_tree: return add(document, read_tree(document));
    case classes::state: return add(document, read_state(document));
    case classes::state_machine: return add(document, read_machine(document));
    case classes::clip: return add(document, read_clip(document));
    case classes::controller: return add(document, read_controller(document));
    case classes::override_controller: return add(document, read_override_controller(document));
    case classes::script: return add(document, read_behaviour(document));
    default: return add(document, read_transition(document));
  }
}

}  // namespace aaslint::unity
