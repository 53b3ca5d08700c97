#include "formats/unity/edit/copy_layer.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/runtime/curves.hpp"
#include "formats/unity/animation/behaviour_reader.hpp"
#include "formats/unity/edit/spelling.hpp"
#include "formats/unity/yaml/classes.hpp"

namespace aaslint::unity {
namespace {

constexpr std::string_view layer_name = "aaslint Bools to Floats";

constexpr std::string_view declaration_text = R"(- m_Name: {}
  m_Type: 1
  m_DefaultFloat: {}
  m_DefaultInt: 0
  m_DefaultBool: 0
  m_Controller: {{fileID: {}}}
)";

constexpr std::string_view layer_text = R"(- serializedVersion: 5
  m_Name: {}
  m_StateMachine: {{fileID: {}}}
  m_Mask: {{fileID: 0}}
  m_Motions: []
  m_Behaviours: []
  m_BlendingMode: 0
  m_SyncedLayerIndex: -1
  m_DefaultWeight: 1
  m_IKPass: 0
  m_SyncedLayerAffectsTiming: 0
  m_Controller: {{fileID: {}}}
)";

constexpr std::string_view machine_text = R"(  m_ChildStates:
  - serializedVersion: 1
    m_State: {{fileID: {0}}}
    m_Position: {{x: 300, y: 120, z: 0}}
  m_ChildStateMachines: []
  m_AnyStateTransitions: []
  m_EntryTransitions: []
  m_StateMachineTransitions: {{}}
  m_StateMachineBehaviours: []
  m_AnyStatePosition: {{x: 50, y: 20, z: 0}}
  m_EntryPosition: {{x: 50, y: 120, z: 0}}
  m_ExitPosition: {{x: 800, y: 120, z: 0}}
  m_ParentStateMachinePosition: {{x: 800, y: 20, z: 0}}
  m_DefaultState: {{fileID: {0}}}
)";

constexpr std::string_view state_text = R"(  m_Speed: 1
  m_CycleOffset: 0
  m_Transitions:
  - {{fileID: {0}}}
  m_StateMachineBehaviours:
  - {{fileID: {1}}}
  m_Position: {{x: 50, y: 50, z: 0}}
  m_IKOnFeet: 0
  m_WriteDefaultValues: 0
  m_Mirror: 0
  m_SpeedParameterActive: 0
  m_MirrorParameterActive: 0
  m_CycleOffsetParameterActive: 0
  m_TimeParameterActive: 0
  m_Motion: {{fileID: {2}}}
  m_Tag: {3}
  m_SpeedParameter: {3}
  m_MirrorParameter: {3}
  m_CycleOffsetParameter: {3}
  m_TimeParameter: {3}
)";

constexpr std::string_view transition_text = R"(  m_Conditions: []
  m_DstStateMachine: {{fileID: 0}}
  m_DstState: {{fileID: {}}}
  m_Solo: 0
  m_Mute: 0
  m_IsExit: 0
  serializedVersion: 3
  m_TransitionDuration: 0
  m_TransitionOffset: 0
  m_ExitTime: 1
  m_HasExitTime: 1
  m_HasFixedDuration: 1
  m_InterruptionSource: 0
  m_OrderedInterruption: 1
  m_CanTransitionToSelf: 1
)";

constexpr std::string_view driver_text = R"(  m_GameObject: {{fileID: 0}}
  m_Enabled: 1
  m_EditorHideFlags: 0
  m_Script: {0}
  m_Name: {1}
  m_EditorClassIdentifier: {1}
  EnterTasks:
{2}  ExitTasks: []
  localOnly: 0
)";

constexpr std::string_view task_text = R"({0}- targetType: 1
{0}  targetName: {1}
{0}  op: 0
{0}  aType: 1
{0}  aValue: 0
{0}  aMax: 1
{0}  aParamType: 3
{0}  aName: {2}
{0}  bType: 0
{0}  bValue: 0
{0}  bMax: 1
{0}  bParamType: 0
{0}  bName: {3}
{0}  cType: 0
{0}  cValue: 0
{0}  cMax: 1
{0}  cParamType: 0
{0}  cName: {3}
)";

constexpr std::string_view one_frame = "0.016666668";

constexpr std::string_view key_text = R"(      - serializedVersion: 3
        time: {}
        value: 0
        inSlope: 0
        outSlope: 0
        tangentMode: 136
        weightedMode: 0
        inWeight: 0.33333334
        outWeight: 0.33333334
)";

constexpr std::string_view curve_text = R"(  - curve:
      serializedVersion: 2
      m_Curve:
{}{}      m_PreInfinity: 2
      m_PostInfinity: 2
      m_RotationOrder: 4
    attribute: {}
    path: {}
    classID: 95
    script: {{fileID: 0}}
)";

constexpr std::string_view clip_text = R"(  serializedVersion: 6
  m_Legacy: 0
  m_Compressed: 0
  m_UseHighQualityCurve: 1
  m_RotationCurves: []
  m_CompressedRotationCurves: []
  m_EulerCurves: []
  m_PositionCurves: []
  m_ScaleCurves: []
  m_FloatCurves:
{0}  m_PPtrCurves: []
  m_SampleRate: 60
  m_WrapMode: 0
  m_Bounds:
    m_Center: {{x: 0, y: 0, z: 0}}
    m_Extent: {{x: 0, y: 0, z: 0}}
  m_ClipBindingConstant:
    genericBindings:
    - serializedVersion: 2
      path: 0
      attribute: {1}
      script: {{fileID: 0}}
      typeID: 95
      customType: 0
      isPPtrCurve: 0
    pptrCurveMapping: []
  m_AnimationClipSettings:
    serializedVersion: 2
    m_AdditiveReferencePoseClip: {{fileID: 0}}
    m_AdditiveReferencePoseTime: 0
    m_StartTime: 0
    m_StopTime: {2}
    m_OrientationOffsetY: 0
    m_Level: 0
    m_CycleOffset: 0
    m_HasAdditiveReferencePose: 0
    m_LoopTime: 0
    m_LoopBlend: 0
    m_LoopBlendOrientation: 0
    m_LoopBlendPositionY: 0
    m_LoopBlendPositionXZ: 0
    m_KeepOriginalOrientation: 0
    m_KeepOriginalPositionY: 1
    m_KeepOriginalPositionXZ: 0
    m_HeightFromFeet: 0
    m_Mirror: 0
  m_EditorCurves:
{0}  m_EulerEditorCurves: []
  m_HasGenericRootTransform: 0
  m_HasMotionFloatCurves: 0
  m_Events: []
)";

/// The lines with which every object starts.
std::string opening(std::string_view type, bool hidden, bool versioned = false) {
  return fmt::format(
      "{}:\n{}  m_ObjectHideFlags: {}\n  m_CorrespondingSourceObject: {{fileID: 0}}\n"
      "  m_PrefabInstance: {{fileID: 0}}\n  m_PrefabAsset: {{fileID: 0}}\n",
      type, versioned ? "  serializedVersion: 6\n" : "", hidden ? 1 : 0);
}

std::string name_line(std::string_view name) { return fmt::format("  m_Name: {}\n", name); }

std::string tasks_for(std::span<const BoolCopy> copies, std::string_view indent) {
  std::string tasks;
  for (const BoolCopy& one : copies) tasks += fmt::format(task_text, indent, spell(one.copy), spell(one.source), "");
  return tasks;
}

/// A clip without a curve has no length, and its state would then last a second.
std::string one_frame_clip(const std::string& idle_name) {
  const std::string curve =
      fmt::format(curve_text, fmt::format(key_text, 0), fmt::format(key_text, one_frame), spell(idle_name), "");
  return opening("AnimationClip", false) + name_line("aaslint One Frame") +
         fmt::format(clip_text, curve, binding_hash(idle_name), one_frame);
}

void add_layer(Draft& draft, FileId controller, std::span<const BoolCopy> copies, const std::string& idle_name) {
  const FileId machine = draft.new_id("machine");
  const FileId state = draft.new_id("state");
  const FileId transition = draft.new_id("transition");
  const FileId driver = draft.new_id("driver");
  const FileId clip = draft.new_id("clip");
  const Reference script{animator_driver_script, FileId{115} * classes::main_object_factor};
  draft.append(draft.document(controller)["m_AnimatorLayers"],
               fmt::format(layer_text, layer_name, machine, controller));
  draft.add_document(
      classes::state_machine, machine,
      opening("AnimatorStateMachine", true, true) + name_line(layer_name) + fmt::format(machine_text, state));
  draft.add_document(
      classes::state, state,
      opening("AnimatorState", true, true) + name_line("Copy") + fmt::format(state_text, transition, driver, clip, ""));
  draft.add_document(classes::state_transition, transition,
                     opening("AnimatorStateTransition", true) + name_line("") + fmt::format(transition_text, state));
  draft.add_document(
      classes::script, driver,
      opening("MonoBehaviour", true) + fmt::format(driver_text, spell(script, 3), "", tasks_for(copies, "  ")));
  draft.add_document(classes::clip, clip, one_frame_clip(idle_name));
}

/// The tasks of an earlier fix's layer, if that still runs them in every frame on every client.
const Element* tasks_of(Draft& draft, const Element& layer) {
  const auto follow = [&](const Element& link) -> const Element& {
    return draft.document(link.reference.guid.empty() ? link.reference.id : 0);
  };
  if (layer["m_Name"].text != layer_name) return nullptr;
  const Element& machine = follow(layer["m_StateMachine"]);
  const Element& state = follow(machine["m_DefaultState"]);
  const std::vector<Element>& transitions = state["m_Transitions"].children;
  const std::vector<Element>& behaviours = state["m_StateMachineBehaviours"].children;
  if (machine["m_ChildStates"].children.size() != 1 || transitions.size() != 1 || behaviours.empty()) return nullptr;
  const Element& loop = follow(transitions.front());
  const Element& driver = follow(behaviours.front());
  const bool runs = &follow(loop["m_DstState"]) == &state && loop["m_Conditions"].children.empty() &&
                    loop["m_Mute"].number() == 0 && loop["m_HasExitTime"].number() != 0 &&
                    driver["localOnly"].number() == 0 && driver["m_Script"].reference.guid == animator_driver_script;
  return runs && driver["EnterTasks"] ? &driver["EnterTasks"] : nullptr;
}

}  // namespace

void add_bool_copies(Draft& draft, FileId controller, std::span<const BoolCopy> copies, const std::string& idle_name) {
  const Element& fields = draft.document(controller);
  for (const BoolCopy& one : copies) {
    draft.append(fields["m_AnimatorParameters"],
                 fmt::format(declaration_text, spell(one.copy), one.starts_on ? 1 : 0, controller));
  }
  for (const Element& layer : fields["m_AnimatorLayers"].children) {
    if (const Element* tasks = tasks_of(draft, layer)) return draft.append(*tasks, tasks_for(copies, ""));
  }
  add_layer(draft, controller, copies, idle_name);
}

std::multimap<std::string, std::string> bool_copies_in(Draft& draft, FileId controller) {
  std::multimap<std::string, std::string> copies;
  for (const Element& layer : draft.document(controller)["m_AnimatorLayers"].children) {
    const Element* tasks = tasks_of(draft, layer);
    if (tasks == nullptr) continue;
    for (const Element& task : tasks->children) copies.emplace(task["aName"].text, task["targetName"].text);
  }
  return copies;
}

}  // namespace aaslint::unity
