"""The rules that follow layers and transitions: the edges of what fires."""

import zlib

from program import ProgramTest, found
from unity_files import Control
from workbench import Workbench


class LayerTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.fox = Workbench(self.project)

    def findings(self, rule):
        self.fox.save()
        return [item for item in self.avatar("P")["diagnostics"] if item["rule"] == rule]

    def layers(self, rule):
        """The layer that each finding names."""
        return [item["message"].split('layer "')[1].split('"')[0] for item in self.findings(rule)]

    def vrchat_behaviour(self, script_id):
        behaviour = self.fox.controller.script("VRChat", {}, script_id=script_id)
        self.fox.controller.state(m_StateMachineBehaviours=[behaviour])


class Gestures(LayerTest):
    def advice(self):
        return [item["message"].split(", Gesture")[1] for item in self.findings("gesture-numbering")]

    def test_an_int_needs_a_sign_of_vrchat(self):
        self.fox.declare({"GestureLeft": "int"})
        self.fox.switch("Face", [("GestureLeft", "=", 2)], [("GestureLeft", "=", 1)])
        self.assertEqual(self.advice(), [])
        self.fox.declare({"GestureLeftWeight": "float"})
        self.assertEqual(self.advice(), ["Left Equals 2 must be Equals -1 (open hand)."])

    def test_a_test_for_the_open_hand_shows_that_it_is_converted(self):
        self.fox.declare({"GestureLeft": "int", "Viseme": "int"})
        self.fox.switch("Face", [("GestureLeft", "=", 2)], [("GestureLeft", "=", -1)])
        self.assertEqual(self.advice(), [])
        self.fox.switch("Missed", [("GestureLeft", "=", 7)], [])
        self.assertEqual(self.advice(), ["Left Equals 7 must pass 2 (thumbs up)."])

    def test_the_bounds_of_the_stock_controller_are_no_sign(self):
        self.fox.declare({"GestureLeft": "float"})
        self.fox.switch("Rock", [("GestureLeft", ">", 5)], [("GestureLeft", ">", 6)])
        self.assertEqual(self.advice(), [])

    def test_bounds_around_a_float_move_together(self):
        self.fox.declare({"GestureRight": "float"})
        self.fox.switch("Grin", [("GestureRight", ">", 6.9), ("GestureRight", "<", 7.1)], [])
        wanted = ["Right Greater 6.9 must be Greater 1.9 (thumbs up).", "Right Less 7.1 must be Less 2.1 (thumbs up)."]
        self.assertEqual(self.advice(), wanted)

    def test_a_range_that_falls_apart_is_left_to_the_creator(self):
        self.fox.declare({"GestureLeft": "int"})
        self.fox.switch("Face", [("GestureLeft", "=", 7)], [("GestureLeft", ">", 5)])
        self.assertIn("pass only 3 (gun), 2 (thumbs up)", self.advice()[1])
        self.assertNotIn("can mend", self.findings("gesture-numbering")[0]["help"])

    def test_both_hands_are_mended_or_neither(self):
        self.fox.declare({"GestureLeft": "int", "GestureRight": "int"})
        self.fox.switch("Face", [("GestureLeft", "=", 7)], [("GestureRight", ">", 5)])
        self.assertEqual(["fix" in item for item in self.findings("gesture-numbering")], [False, False])

    def test_an_int_cannot_take_a_name_that_is_declared(self):
        self.fox.declare({"GestureLeft": "int", "GestureLeftIdx": "int"})
        self.fox.switch("Face", [("GestureLeft", "=", 7)], [])
        advice = self.findings("gesture-numbering")[0]["help"]
        self.assertTrue(advice.endswith("pick GestureLeftIdx, the game's Int, in every condition on GestureLeft."))

    def test_no_condition_is_left_out_of_the_text(self):
        self.fox.declare({"GestureLeft": "int"})
        for i in range(12):
            self.fox.switch(f"Face{i}", [("GestureLeft", "=", 7)], [])
        self.fox.save()
        self.assertIn('"Face11"', self.aaslint("P").split("help:")[0])


class Layers(LayerTest):
    def test_zero_weight(self):
        for name in ("LeftHand", "RightHand", "IKPose", "Cape"):
            self.fox.switch(name, [], [], weight=0)
        self.fox.switch("Faint", [], [], weight=0.1)
        self.fox.controller.layer("Logic", m_DefaultWeight=0)
        self.fox.controller.state()
        self.assertEqual(self.layers("zero-weight-layer"), ["Cape"])
        self.vrchat_behaviour(-1936262289)
        self.assertNotIn("can mend", self.findings("zero-weight-layer")[0]["help"])
        self.fox.add("lua")
        self.assertEqual(self.layers("zero-weight-layer"), [])

    def test_a_lookalike_beside_the_true_hand_layer_has_another_job(self):
        for name in ("LeftHand", "Left Hand", "righthand", "Right Hand Face"):
            self.fox.switch(name, [], [])
        self.assertEqual(self.layers("hand-layer-name"), ["righthand"])

    def test_vrchats_behaviours_are_told_once_for_each_kind_and_layer(self):
        for layer, scripts in (("A", [-706344726] * 3 + [-646210727]), ("B", [-706344726])):
            self.fox.controller.layer(layer)
            for script_id in scripts:
                self.vrchat_behaviour(script_id)
        self.assertEqual(self.layers("vrchat-leftover"), ["A", "A", "B"])


class Transitions(LayerTest):
    def test_impossible(self):
        self.fox.declare({"I": "int", "J": "int", "F": "float", "B": "bool"})
        impossible = {
            "no whole number": [("I", ">", 0), ("J", "=", 5), ("I", "<", 1)],
            "all excluded": [("I", ">", 0), ("I", "<", 3), ("I", "!=", 1), ("I", "!=", 2)],
            "equal and not": [("I", "=", 1), ("I", "!=", 1)],
            "empty range": [("F", ">", 0.5), ("F", "<", 0.5)],
            "both ways": [("B", "if", 0), ("B", "not", 0)],
        }
        possible = {
            "narrow": [("F", ">", 0), ("F", "<", 1)],
            "one left": [("I", ">", 0), ("I", "<", 3), ("I", "!=", 1), ("I", "!=", 1)],
            "two names": [("I", "=", 1), ("J", "=", 2)],
            "misfit": [("F", "=", 1), ("F", "=", 2)],
        }
        for name, conditions in (impossible | possible).items():
            self.fox.switch(name, conditions, [])
        self.assertEqual(self.layers("impossible-transition"), list(impossible))

    def test_one_way(self):
        fox, c = self.fox, self.fox.controller
        fox.declare({"Hat": "bool", "Size": "float", "IsLocal": "bool"})
        fox.menu += [Control("Hat"), Control("Size", "Slider")]
        on = [("Hat", "if", 0)]
        _, shown = fox.switch("only to itself", on, None)
        fox.lead(shown, shown, on)
        fox.switch("no control", [("IsLocal", "if", 0)], None)
        fox.switch("timed", on, [])
        fox.switch("pulled back", on, None)
        c.state("Back", when=[("Hat", "not", 0)])
        c.layer("from any state")
        c.state("Off")
        c.state("On", when=on, motion=fox.clip("Hat"))
        _, shown = fox.switch("blends on", [("Size", ">", 0)], None)
        c.fields(shown)["m_Motion"] = c.tree("Size")
        self.assertEqual(self.layers("one-way-control"), ["only to itself", "from any state"])

    def test_emote_pulse(self):
        fox = self.fox
        fox.declare({"Emote": "int", "Grounded": "bool"})
        start = [("Emote", "=", 2)]
        fox.switch("not equal", start, [("Emote", "!=", 2)])
        fox.switch("next emote", start, [("Emote", "=", 3)])
        fox.switch("waits for more", start, [("Emote", "=", 0), ("Grounded", "not", 0)])
        off, on = fox.switch("plays out", start, None)
        fox.lead(on, off, [("Emote", "=", 0)], exit_time=True)
        fox.switch("any state", start, None)
        fox.controller.state("Idle", when=[("Emote", "=", 0)])
        self.assertEqual(self.layers("emote-pulse"), ["not equal", "any state"])


class Writers(LayerTest):
    def test_a_stream_that_adds_to_a_control_leaves_it_working(self):
        self.fox.declare({"Set": "float", "Added": "float"})
        self.fox.menu += [Control("Set", "Slider"), Control("Added", "Slider")]
        self.fox.stream("Set")
        self.fox.stream("Added", application=10)
        self.assertEqual([item["parameter"] for item in self.findings("overwritten-control")], ["Set"])

    def test_a_condition_that_names_nothing(self):
        self.fox.switch("Hat", [("", "if", 0)], [("", "not", 0)])
        self.assertEqual(self.layers("undeclared-parameter"), ["Hat"])

    def test_a_missed_curve_is_not_moved_onto_a_controls_parameter(self):
        self.fox.declare({"Glow": "float", "#Both": "float", "Both": "float"})
        self.fox.menu.append(Control("Glow", "Slider"))
        self.fox.controller.state(motion=self.project.clip("A.anim", "#Glow", "Both", "Chest Front-Back"))
        (finding,) = self.findings("undeclared-parameter")
        self.assertEqual(finding["parameter"], "#Glow")
        self.assertNotIn("can mend", finding["help"])

    def test_a_missed_curve_in_a_clip_that_stores_only_hashes(self):
        self.fox.declare({"#Ease": "float"})
        binding = {"path": 0, "attribute": zlib.crc32(b"Ease"), "typeID": 95, "customType": 0}
        fields = {"m_Name": "Ease", "m_FloatCurves": [], "m_ClipBindingConstant": {"genericBindings": [binding]}}
        self.fox.controller.state(motion=self.fox.controller.add(74, "AnimationClip", fields))
        self.assertEqual([item["parameter"] for item in self.findings("undeclared-parameter")], ["Ease"])

    def test_a_control_that_an_outside_program_reads_is_not_dead(self):
        self.fox.declare({"Buzz": "bool", "Hat": "bool"})
        self.fox.menu += [Control("Buzz"), Control("Hat")]
        self.fox.save()
        self.write("P/.aaslint.yaml", "external: [Buzz]\n")
        self.assertEqual(found(self.avatar("P"), "dead-control"), ["Hat"])
