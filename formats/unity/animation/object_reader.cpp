#include "formats/unity/animation/object_reader.hpp"

#include <algorithm>
#include <array>

#include "formats/damage.hpp"
#include "formats/unity/animation/behaviour_reader.hpp"
#include "formats/unity/yaml/classes.hpp"

namespace aaslint::unity {
namespace {

using Role = Mention::Role;

Link link_of(const Node& node) { return {node.reference(), node.line()}; }

Links links_of(const Node& list, std::string_view field = {}) {
  Links links;
  list.each_item([&](const Node& item) { links.push_back(link_of(field.empty() ? item : item[field])); });
  return links;
}

Parameter read_parameter(const Node& item, MentionIndexer& mentions) {
  const Node name = item["m_Name"];
  mentions.note(name, Role::declaration);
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
  const Node name = item["m_Name"];
  const Node weight = item["m_DefaultWeight"];
  Layer layer{name.text(), link_of(item["m_StateMachine"]), synced_to ? synced_to.integer() : -1,
              weight ? weight.number() : 1, name.line()};
  item["m_Motions"].each_item(
      [&](const Node& pair) { layer.own_motions.emplace_back(link_of(pair["m_State"]), link_of(pair["m_Motion"])); });
  item["m_Behaviours"].each_item([&](const Node& pair) {
    for (const Link& behaviour : links_of(pair["m_StateMachineBehaviours"]))
      layer.own_behaviours.emplace_back(link_of(pair["m_State"]), behaviour);
  });
  return layer;
}

Controller read_controller(const Document& document, MentionIndexer& mentions) {
  Controller controller;
  document.required("m_AnimatorLayers").each_item([&](const Node& item) {
    controller.layers.push_back(read_layer(item, document.is_last && item.last_line() == document.fields.last_line()));
  });
  document.required("m_AnimatorParameters").each_item([&](const Node& item) {
    controller.parameters.push_back(read_parameter(item, mentions));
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
                  .behaviours = links_of(fields["m_StateMachineBehaviours"]),
                  .default_state = link_of(fields["m_DefaultState"])};
  fields["m_StateMachineTransitions"].each_item(
      [&](const Node& pair) { machine.exit_transitions.push_back(links_of(pair["second"])); });
  return machine;
}

Transition read_transition(const Document& document, MentionIndexer& mentions) {
  document.expect_if_last("m_Mute");
  const Node& fields = document.fields;
  Transition transition{.saved = {.exits = fields["m_IsExit"].integer() != 0,
                                  .has_exit_time = fields["m_HasExitTime"].integer() != 0,
                                  .where = {.line = document.line}},
                        .state = link_of(fields["m_DstState"]),
                        .machine = link_of(fields["m_DstStateMachine"]),
                        .mute = fields["m_Mute"].integer() != 0,
                        .solo = fields["m_Solo"].integer() != 0};
  fields["m_Conditions"].each_item([&](const Node& item) {
    const Node name = item["m_ConditionEvent"];
    const std::int64_t mode = item["m_ConditionMode"].integer();
    // Mode 5 is the exit time of long ago, which names no parameter.
    if (mode < 1 || mode > 7 || mode == 5) return mentions.note_stale(name, Role::condition);
    transition.saved.tests.push_back(
        {mentions.note(name, Role::condition), {static_cast<Comparison>(mode), item["m_EventTreshold"].number()}});
  });
  return transition;
}

State read_state(const Document& document, MentionIndexer& mentions) {
  using Field = graph::State::Field;
  struct Input {
    std::string_view active;
    std::string_view name;
    Field field;
  };
  static constexpr std::array<Input, 4> inputs{
      {{"m_SpeedParameterActive", "m_SpeedParameter", Field::speed},
       {"m_TimeParameterActive", "m_TimeParameter", Field::time},
       {"m_MirrorParameterActive", "m_MirrorParameter", Field::mirror},
       {"m_CycleOffsetParameterActive", "m_CycleOffsetParameter", Field::offset}}};
  document.expect_if_last("m_Motion");
  const Node& fields = document.fields;
  State state{fields["m_Name"].text(),
              link_of(fields["m_Motion"]),
              links_of(fields["m_Transitions"]),
              links_of(fields["m_StateMachineBehaviours"]),
              {},
              document.line};
  for (const Input& input : inputs) {
    const Role role = input.field == Field::mirror ? Role::state_mirror : Role::state_number;
    if (fields[input.active].integer() != 0) {
      state.inputs.push_back({input.field, mentions.note(document.required(input.name), role)});
    } else {
      mentions.note_stale(fields[input.name], role);
    }
  }
  return state;
}

BlendTree read_tree(const Document& document, MentionIndexer& mentions) {
  document.expect_if_last("m_BlendType");
  const Node& fields = document.fields;
  const std::int64_t type = fields["m_BlendType"].integer();
  const bool direct = type == 4;
  BlendTree tree{.line = document.line};
  tree.motions.reserve(2);
  const auto note = [&](const Node& name, bool is_read) {
    if (!is_read) return mentions.note_stale(name, Role::tree);
    tree.reads.push_back(mentions.note(name, Role::tree));
  };
  fields["m_Childs"].each_item([&](const Node& child) {
    tree.motions.push_back(link_of(child["m_Motion"]));
    note(child["m_DirectBlendParameter"], direct);
  });
  // A new tree names "Blend" before it has anything to blend.
  const bool blends = !direct && !tree.motions.empty();
  note(fields["m_BlendParameter"], blends);
  note(fields["m_BlendParameterY"], blends && type != 0);
  if (!direct && !blends) tree.idle_names.push_back(mentions.intern(fields["m_BlendParameter"]));
  if (!direct && !blends && type != 0) tree.idle_names.push_back(mentions.intern(fields["m_BlendParameterY"]));
  return tree;
}

void read_hashed_curves(const Node& bindings, Clip& clip) {
  bindings["genericBindings"].each_item([&](const Node& binding) {
    if (binding["typeID"].integer() != classes::animator || binding["path"].integer() != 0 ||
        binding["customType"].integer() != 0)
      return;
    clip.hashed_curves.push_back(
        {static_cast<std::uint32_t>(binding["attribute"].integer()), {.line = binding.line()}});
  });
}

Clip read_clip(const Document& document, MentionIndexer& mentions) {
  const Node& fields = document.fields;
  const Node curves = document.required("m_FloatCurves");
  if (document.is_last && curves.last_line() == fields.last_line())
    throw cut_short("a clip ends in its curves", curves.last_line());
  Clip clip{.name = fields["m_Name"].text(), .line = document.line};
  bool has_curves = false;
  curves.each_item([&](const Node& curve) {
    has_curves = true;
    const std::int64_t class_id = curve["classID"].integer();
    if (class_id == classes::script) clip.script_curves.push_back(mentions.intern(curve["attribute"]));
    if (class_id != classes::animator) return;
    if (curve["path"].text().empty()) {
      clip.curves.push_back(mentions.note(curve["attribute"], Role::curve));
    } else {
      clip.child_curves.push_back(mentions.intern(curve["attribute"]));
    }
  });
  if (!has_curves) read_hashed_curves(fields["m_ClipBindingConstant"], clip);
  // The editor keeps a copy of the curves, which the game does not play.
  fields["m_EditorCurves"].each_item([&](const Node& curve) {
    if (curve["classID"].integer() == classes::animator && curve["path"].text().empty())
      mentions.note_stale(curve["attribute"], Role::curve);
  });
  return clip;
}

}  // namespace

bool AnimationReader::reads(int class_id) {
  using namespace classes;
  return class_id == blend_tree || class_id == state || class_id == state_transition || class_id == transition ||
         class_id == state_machine || class_id == clip || class_id == controller || class_id == override_controller;
}

template <class Kind>
void AnimationReader::add(const Document& document, Kind object) {
  if (!out_.by_id.emplace(document.id, std::make_unique<const Kind>(std::move(object))).second) {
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
    case classes::blend_tree: return add(document, read_tree(document, mentions_));
    case classes::state: return add(document, read_state(document, mentions_));
    case classes::state_machine: return add(document, read_machine(document));
    case classes::clip: return add(document, read_clip(document, mentions_));
    case classes::controller: return add(document, read_controller(document, mentions_));
    case classes::override_controller: return add(document, read_override_controller(document));
    case classes::script: return add(document, read_behaviour(document, mentions_));
    default: return add(document, read_transition(document, mentions_));
  }
}

}  // namespace aaslint::unity
