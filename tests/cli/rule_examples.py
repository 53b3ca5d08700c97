"""For each rule, an avatar with that fault alone, and the edits that its help asks for.

An example builds the fault, yields what the finding must say, and then does what it says.
"""

from __future__ import annotations

import shutil
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from unity_files import COMPARISONS, NOWHERE, Control, Project, Raw
from vrchat_files import MA, Prefab, row
from workbench import Workbench

Steps = Iterator[list[str]]
BLACK = Raw("{r: 0, g: 0, b: 0, a: 1}")


@dataclass
class Example:
    rule: str
    steps: Callable[[Workbench], Steps]
    repair: list[str] | None  # The options with which `fix` mends it.
    beside: tuple[str, ...]  # Other rules that the same cause sets off.


EXAMPLES: list[Example] = []


def example(
    rule: str, repair: str | None = None, beside: tuple[str, ...] = ()
) -> Callable[[Callable[[Workbench], Steps]], None]:
    options = None if repair is None else ["--accept", rule] * (repair == "accepted")
    return lambda steps: EXAMPLES.append(Example(rule, steps, options, beside))


def sliders(fox: Workbench, count: int) -> None:
    names = [f"Shape{i}" for i in range(count)]
    fox.declare(dict.fromkeys(names, "float"))
    fox.blend("Shapes", *names)


@example("unreadable-file")
def a_binary_clip(fox: Workbench) -> Steps:
    fox.toggle("Hat")
    (fox.project.assets / "Hat.anim").write_bytes(b"\0\0\x10\x80\0\0\0\x16" * 8)
    yield ["Force Text"]
    fox.clip("Hat")


@example("built-at-upload")
def a_tool_that_is_not_predicted(fox: Workbench) -> Steps:
    fox.toggle("Hat")
    fox.add("CVRFury")
    yield ["CVRFury", "bake"]
    fox.components.clear()


@example("not-converted")
def an_add_on_with_no_converter(fox: Workbench) -> Steps:
    fox.toggle("Hat")
    fox.components.append((MA["parameters"], {"parameters": [row("Ink", "float")]}))
    fox.components.append(
        (
            MA["merge animator"],
            {"animator": fox.project.controller("Pen.controller", {"Ink": "float"}).save(), "layerType": 5},
        )
    )
    yield ["32 bits", "remove the components"]
    fox.components.clear()


@example("costs-more-here")
def a_toggle_that_is_a_float(fox: Workbench) -> Steps:
    fox.arguments = ["P/Assets/Wolf.prefab"]

    def save_wolf(kind: str, test: tuple[str, str, float]) -> None:
        fx = fox.project.controller("Wolf.controller", {"Hat": kind})
        fx.state(when=[test])
        wolf = Prefab(fox.project, "Wolf")
        wolf.descriptor({"Hat": "bool"}, fx=fx.save())
        wolf.save()

    save_wolf("float", ("Hat", ">", 0.5))
    yield ["1 bit in VRChat and 32 here", "declare it as a Bool"]
    save_wolf("bool", ("Hat", "if", 0))


@example("advanced-settings-off", "sure")
def the_switch_is_off(fox: Workbench) -> Steps:
    fox.toggle("Hat")
    fox.advanced_settings = 0
    yield ["Fox.prefab", "tick Advanced Settings"]
    fox.advanced_settings = 1


@example("controller-not-attached", "sure", beside=("missing-parameter",))
def generated_and_left_lying(fox: Workbench) -> Steps:
    fox.toggle("Hat")
    fox.generated, fox.attached = fox.controller, None
    yield ["Fox.controller declares Hat", "Attach created Override to Avatar"]
    fox.attached = fox.generated


@example("controller-not-attached", beside=("missing-parameter",))
def generated_beside_a_hand_made_one(fox: Workbench) -> Steps:
    fox.toggle("Hat")
    fox.generated = fox.project.controller("Fox_aas.controller", {"Cape": "bool"})
    fox.menu.append(Control("Cape"))
    yield ["would drop the layers of Fox.controller", "add the menu's parameters to Fox.controller"]
    fox.declare({"Cape": "bool"})
    fox.switch("Cape", [("Cape", "if", 0)], [("Cape", "not", 0)])


@example("demoted-parameter")
def a_toggle_past_the_budget(fox: Workbench) -> Steps:
    sliders(fox, 100)
    fox.toggle("Hat")
    yield ["Free 1 bit", "start a name with #", "aaslint plan P/Assets/Fox.prefab"]
    fox.rename("Shape0", "#Shape0")


@example("missing-parameter")
def a_control_without_a_parameter(fox: Workbench) -> Steps:
    fox.menu.append(Control("Hat"))
    yield ["Parameters tab of Fox.controller", "use it in a layer"]
    fox.declare({"Hat": "bool"})
    fox.switch("Hat", [("Hat", "if", 0)], [("Hat", "not", 0)])


@example("missing-parameter", "sure")
def a_misspelt_suffix(fox: Workbench) -> Steps:
    fox.declare(dict.fromkeys(["Fur_r", "Fur-g", "Fur-b"], "float"))
    fox.blend("Fur", "Fur_r", "Fur-g", "Fur-b")
    fox.menu.append(Control("Fur", "Color", BLACK))
    yield ['only "Fur_r"', "rename the parameter", "--rename OLD=NEW"]
    fox.rename("Fur_r", "Fur-r")


@example("missing-parameter", "sure")
def a_lost_hash(fox: Workbench) -> Steps:
    fox.toggle("#Hud")
    fox.menu[0].name = "Hud"
    yield ["with its #", "Parameter field", "Fox.prefab"]
    fox.menu[0].name = "#Hud"


@example("missing-parameter")
def a_joystick_on_the_bare_name(fox: Workbench) -> Steps:
    fox.declare({"Tail": "float"})
    fox.blend("Tail", "Tail")
    fox.menu.append(Control("Tail", "Joystick2D", Raw("{x: 0, y: 0}")))
    yield ["one Float for each suffix", "then delete that"]
    fox.declare({"Tail-x": "float", "Tail-y": "float"})
    fox.pick("Tail", "Tail-x")
    fox.delete("Tail")


@example("missing-parameter")
def an_undeclared_name_of_the_games(fox: Workbench) -> Steps:
    fox.menu.append(Control("Flying"))
    yield ["type a name of your own"]
    fox.menu.clear()
    fox.toggle("Wings")


@example("menu-read-only")
def a_toggle_named_like_the_games(fox: Workbench) -> Steps:
    fox.toggle("Flying")
    yield ['read in layer "Flying"', "pick it in the conditions", "Parameter field"]
    fox.declare({"Wings": "bool"})
    fox.pick("Flying", "Wings")
    fox.menu[0].name = "Wings"


@example("empty-name", "sure")
def a_nameless_parameter(fox: Workbench) -> Steps:
    fox.toggle("Hat")
    fox.declare({"": "float"})
    yield ['after "Hat"', "Delete the nameless row", "Fox.controller"]
    fox.delete("")


@example("empty-name")
def a_nameless_control(fox: Workbench) -> Steps:
    fox.toggle("Hat")
    fox.menu.append(Control(""))
    yield ['after "Hat"', "delete the control", "Parameter field"]
    fox.menu.pop()


@example("over-limit")
def more_than_allowed(fox: Workbench) -> Steps:
    sliders(fox, 2)
    fox.arguments += ["--max-bits", "63"]
    yield ["1 bit over", "Raise the allowance"]
    fox.arguments[-1] = "64"


@example("duplicate-parameter", "sure")
def declared_twice(fox: Workbench) -> Steps:
    fox.toggle("Hat")
    fox.declare({"Hat": "float"})
    yield ["Open Fox.controller in a text editor", "delete the later entry"]
    fox.parameters.pop()


@example("duplicate-parameter", "sure")
def declared_again_by_create_controller(fox: Workbench) -> Steps:
    fox.base = fox.project.controller("Body.controller", {"#Hud": "bool"})
    fox.generated = fox.controller
    fox.toggle("#Hud")
    fox.declare({"#Hud": "bool"})
    yield ["Open Body.controller in a text editor", "click Create Controller"]
    in_base = fox.base.fields(fox.base.main)["m_AnimatorParameters"]
    in_base.clear()
    fox.parameters[:] = in_base
    fox.declare({"#Hud": "bool"})


@example("duplicate-parameter")
def two_controls_on_one_name(fox: Workbench) -> Steps:
    fox.toggle("Hat")
    fox.menu.append(Control("Hat", label="Cap"))
    yield ['"Hat" and "Cap"', "delete one of the two"]
    fox.menu.pop()


@example("menu-type", "accepted")
def a_slider_on_an_int(fox: Workbench) -> Steps:
    fox.declare({"Glow": "int"})
    fox.switch("Glow", [("Glow", ">", 0)], [("Glow", "<", 1)])
    fox.menu.append(Control("Glow", "Slider"))
    yield ['needs to be a Float; used in layer "Glow"', "only then delete the old one"]
    fox.retype("Glow", "float")


@example("dead-control")
def a_toggle_without_a_layer(fox: Workbench) -> Steps:
    fox.declare({"Hat": "bool"})
    fox.menu.append(Control("Hat"))
    yield ["delete the control in the Advanced Settings of Fox.prefab, and then its parameter"]
    fox.menu.clear()
    fox.delete("Hat")


@example("overwritten-control")
def a_stream_over_a_slider(fox: Workbench) -> Steps:
    fox.declare({"Squeeze": "float"})
    fox.blend("Squeeze", "Squeeze")
    fox.menu.append(Control("Squeeze", "Slider"))
    stream = fox.stream("Squeeze")
    yield ['parameter stream on "Holder"', "delete the entry"]
    stream["entries"].clear()


@example("one-way-control")
def a_toggle_with_no_way_back(fox: Workbench) -> Steps:
    fox.declare({"Wings": "bool"})
    fox.menu.append(Control("Wings"))
    off, on = fox.switch("Wings", [("Wings", "if", 0)], None)
    yield ['layer "Wings", state "On"', "Make Transition", "opposite condition"]
    fox.lead(on, off, [("Wings", "not", 0)])


@example("zero-weight-layer", "accepted")
def a_layer_as_unity_adds_it(fox: Workbench) -> Steps:
    fox.toggle("Cape", weight=0)
    yield ['"Cape"', "Layers tab of Fox.controller", "set Weight to 1"]
    fox.controller.layers[-1]["m_DefaultWeight"] = 1


@example("gesture-numbering", "accepted", beside=("core-type",))
def a_face_from_vrchat(fox: Workbench) -> Steps:
    fox.declare({"GestureLeft": "int"})
    fox.switch("Grin", [("GestureLeft", "=", 7)], [("GestureLeft", "!=", 7)])
    fox.switch("Wink", [("GestureLeft", "=", 4)], [("GestureLeft", "<", 1)])
    rights = ["Equals 2", "NotEqual 2", "Equals 5", "Equals 0"]
    yield [*(f"must be {right} " for right in rights), "to GestureLeftIdx"]
    for condition, (how, value) in zip(fox.conditions("GestureLeft"), [("=", 2), ("!=", 2), ("=", 5), ("=", 0)]):
        condition.update(m_ConditionMode=COMPARISONS[how], m_EventTreshold=value)
    fox.rename("GestureLeft", "GestureLeftIdx")


@example("dropdown-range")
def a_toggle_for_many_values(fox: Workbench) -> Steps:
    fox.declare({"Coat": "int"})
    fox.switch("Coat", [("Coat", "=", 2)], [("Coat", "!=", 2)])
    fox.menu.append(Control("Coat"))
    yield ['layer "Coat", from "Off" to "On"', "make it a Dropdown"]
    fox.menu[0] = Control("Coat", "Dropdown", 0, "ABC")


@example("impossible-transition")
def two_values_at_once(fox: Workbench) -> Steps:
    fox.declare({"Mood": "int"})
    off, on = fox.switch("Mood", [("Mood", "=", 1), ("Mood", "=", 2)], [("Mood", "=", 0)])
    yield ['layer "Mood", from "Off" to "On"', "Equals 1 and Equals 2", "make a transition for each"]
    next(fox.objects("AnimatorStateTransition"))["m_Conditions"].pop()
    fox.lead(off, on, [("Mood", "=", 2)])


@example("emote-pulse")
def an_emote_that_needs_holding(fox: Workbench) -> Steps:
    fox.declare({"Emote": "float"})
    off, on = fox.switch("Wave", [("Emote", ">", 0.5)], None)
    back = fox.lead(on, off, [("Emote", "<", 0.5)])
    yield ['layer "Wave", from "On" to "Off"', "tick Has Exit Time"]
    back.update(m_Conditions=[], m_HasExitTime=1)


@example("undeclared-parameter")
def a_deleted_parameter(fox: Workbench) -> Steps:
    fox.blend("Ears", "Droop")
    fox.blend("Tail", "Droop")
    yield ['layers "Ears" and "Tail"', "Parameters tab of Fox.controller"]
    fox.declare({"Droop": "float"})


@example("undeclared-parameter", "sure")
def a_rename_that_missed_a_clip(fox: Workbench) -> Steps:
    fox.declare({"Ease": "float"})
    fox.blend("Ease", "Ease")
    fox.controller.state(motion=fox.project.clip("Smooth.anim", "Ease"))
    fox.rename("Ease", "#Ease")
    yield ["Smooth.anim", "Add Property"]
    fox.project.clip("Smooth.anim", "#Ease")


@example("usage-type", "sure")
def conditions_of_a_former_int(fox: Workbench) -> Steps:
    fox.declare({"Hat": "bool"})
    fox.switch("Hat", [("Hat", "=", 1)], [("Hat", "=", 0)])
    yield ['2 do not fit, in layer "Hat"', "pick the parameter again"]
    for condition, how in zip(fox.conditions("Hat"), ["if", "not"]):
        condition["m_ConditionMode"] = COMPARISONS[how]


@example("usage-type")
def a_tree_on_a_bool(fox: Workbench) -> Steps:
    fox.declare({"Hat": "bool"})
    fox.blend("Wardrobe", "Hat")
    yield ['layer "Wardrobe"', "replace the parameter with a Float"]
    fox.retype("Hat", "float")


@example("usage-type")
def equals_on_a_gesture(fox: Workbench) -> Steps:
    fox.declare({"GestureLeft": "float"})
    fox.switch("Fist", [("GestureLeft", "=", 1)], [("GestureLeft", "!=", 1)])
    yield ["add an Int named GestureLeftIdx"]
    fox.declare({"GestureLeftIdx": "int"})
    fox.pick("GestureLeft", "GestureLeftIdx")


@example("writer-read-only")
def a_trigger_on_the_games_name(fox: Workbench) -> Steps:
    fox.declare({"Prone": "bool"})
    fox.switch("Nap", [("Prone", "if", 0)], [("Prone", "not", 0)])
    trigger = fox.add("trigger", settingName="Prone", settingValue=1)
    yield ['trigger on "Holder"', "Pick it in each writer, and in the conditions"]
    fox.declare({"Nap": "bool"})
    trigger["settingName"] = "Nap"
    fox.pick("Prone", "Nap")


@example("dead-writer")
def a_slot_without_a_type(fox: Workbench) -> Steps:
    fox.declare({"Tilt": "float"})
    fox.blend("Tilt", "Tilt")
    driver = fox.add("driver", animators=["animator"], animatorParameters=["Tilt"], animatorParameterType="ffffffff")
    yield ['CVR Animator Driver on "Holder"', "pick the parameter again"]
    driver["animatorParameterType"] = "00000000"


@example("near-core-name")
def the_wrong_case(fox: Workbench) -> Steps:
    fox.declare({"isLocal": "bool"})
    fox.switch("Hud", [("isLocal", "if", 0)], [("isLocal", "not", 0)])
    yield ['"IsLocal"', "rename it"]
    fox.rename("isLocal", "IsLocal")


@example("near-core-name")
def the_wrong_case_beside_the_right(fox: Workbench) -> Steps:
    fox.declare({"Sitting": "bool", "sitting": "bool"})
    fox.switch("Tail", [("sitting", "if", 0)], [("sitting", "not", 0)])
    yield ['used in layer "Tail"', "pick the game's wherever this one is used, and then delete it"]
    fox.pick("sitting", "Sitting")
    fox.delete("sitting")


@example("vrchat-leftover")
def vrchats_name_for_sitting(fox: Workbench) -> Steps:
    fox.declare({"Seated": "bool"})
    fox.switch("Tail", [("Seated", "if", 0)], [("Seated", "not", 0)])
    yield ['use Sitting; used in layer "Tail"', "add the replacement"]
    fox.declare({"Sitting": "bool"})
    fox.pick("Seated", "Sitting")
    fox.delete("Seated")


@example("borderline-budget")
def full_to_the_last_bit(fox: Workbench) -> Steps:
    fox.declare({"AFK": "bool"})
    sliders(fox, 99)
    for i in range(32):
        fox.toggle(f"Pin{i}")
    yield ["Pin31", "Free a few more bits"]
    fox.rename("Shape0", "#Shape0")


@example("duplicate-guid")
def a_clip_copied_outside_unity(fox: Workbench) -> Steps:
    fox.toggle("Hat")
    for suffix in ("", ".meta"):
        shutil.copy(fox.project.assets / f"Hat.anim{suffix}", fox.project.assets / f"Old hat.anim{suffix}")
    yield ["Old hat.anim", "together with its .meta file"]
    for suffix in ("", ".meta"):
        (fox.project.assets / f"Hat.anim{suffix}").unlink()


@example("unresolved-clip")
def a_clip_that_is_gone(fox: Workbench) -> Steps:
    fox.toggle("Hat")
    state = fox.controller.fields(fox.controller.state("Spin", motion=NOWHERE))
    yield ['layer "Hat", state "Spin"', "give it another Motion"]
    state["m_Motion"] = fox.clip("Spin")


@example("wearer-only-write")
def a_stream_into_a_local_name(fox: Workbench) -> Steps:
    fox.declare({"#Grip": "float"})
    fox.blend("Claws", "#Grip")
    stream = fox.stream("#Grip")
    yield ["take the # off the name", "streams, triggers, clips or the menu: change it there too"]
    fox.rename("#Grip", "Grip")
    stream["entries"][0]["parameterName"] = "Grip"


@example("core-type")
def a_bool_named_toggle(fox: Workbench) -> Steps:
    fox.declare({"Toggle": "bool"})
    fox.switch("Hat", [("Toggle", "if", 0)], [("Toggle", "not", 0)])
    yield ["the name is taken", "give it another name"]
    fox.rename("Toggle", "Hat")


@example("hand-layer-name")
def a_space_in_the_name(fox: Workbench) -> Steps:
    fox.declare({"GestureLeft": "float"})
    fox.switch("Left Hand", [("GestureLeft", ">", 0.5)], [("GestureLeft", "<", 0.5)])
    yield ["named LeftHand", "Layers tab of Fox.controller"]
    fox.controller.layers[-1]["m_Name"] = "LeftHand"


@example("default-mismatch", "accepted")
def on_in_the_menu_alone(fox: Workbench) -> Steps:
    fox.toggle("Hat")
    fox.menu[0].default = 1
    yield ["Parameters tab of Fox.controller"]
    fox.declaration("Hat")["m_DefaultBool"] = 1


@example("unused-parameter")
def written_and_never_read(fox: Workbench) -> Steps:
    fox.declare({"Spare": "float"})
    stream = fox.stream("Spare")
    yield ['parameter stream on "Holder"', "delete the rows that write them"]
    stream["entries"].clear()
    fox.delete("Spare")


@example("cck-meter")
def the_last_float_runs_over(fox: Workbench) -> Steps:
    fox.toggle("Hat")
    sliders(fox, 100)
    yield ["shows 3208", "free bits"]
    fox.rename("Shape0", "#Shape0")


@example("nothing-to-check")
def a_product_without_its_avatar(fox: Workbench) -> Steps:
    fox.toggle("Hat")
    other = Project(fox.project.root.with_name("Cat"))
    fox.arguments = ["."]
    yield ["save that as a prefab"]
    other.avatar("Cat", other.controller("Cat.controller", {}))
