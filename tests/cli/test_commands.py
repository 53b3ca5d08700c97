import json
import shlex

from program import ProgramTest, floats, found
from unity_files import NOWHERE, Control


class Plan(ProgramTest):
    def safe(self, *arguments):
        steps = self.avatar("plan", *(arguments or ["P"]))["steps"]
        return {step["parameter"]: step["action"] for step in steps if step["safe"]}

    def test_each_action_needs_its_proof(self):
        names = "Spare DeadSlider Private PrivateMenu Shared FromBool Touched Osc".split()
        c = self.project.controller("C.controller", dict.fromkeys(names, "float") | {"#Sink": "float", "#On": "bool"})
        for name in ("Private", "PrivateMenu", "Shared"):
            c.drive(name, 0.3, local=True)
            c.drive("#Sink", name, local=name != "Shared")
        c.drive("FromBool", "#On", aParamType=3)
        c.state(when=[(name, ">", 0.5) for name in ("FromBool", "Touched", "Osc")])
        prefab = self.project.avatar(
            "Fox", c, [Control("DeadSlider", "Slider"), Control("PrivateMenu"), Control("Osc")]
        )
        flip = [{"settingName": "Touched", "updateMethod": 1, "settingValue": 1}]
        prefab.component(prefab.root, "trigger", settingName="", useAdvancedTrigger=1, enterTasks=flip, stayTasks=[])
        prefab.save()
        wanted = {"Spare": "remove", "Private": "make-local", "FromBool": "retype-bool", "Touched": "retype-bool"}
        self.assertEqual(self.safe(), wanted | {"Osc": "retype-bool"})
        self.write("P/.aaslint.yaml", "external: [Osc]")
        self.assertEqual(self.safe(), wanted)

    def test_nothing_is_safe_while_something_is_unseen(self):
        for doubt in ("none", "lua", "CVRFury", "motion", "prefab"):
            c = self.project.controller("C.controller", floats(1))
            if doubt == "motion":
                c.state(motion=NOWHERE)
            prefab = self.project.avatar("Fox", c)
            if doubt in ("lua", "CVRFury"):
                prefab.component(prefab.root, doubt)
            if doubt == "prefab":
                prefab.instance(self.project.hierarchy("Absent.prefab"), parent=prefab.root)
            prefab.save()
            self.assertEqual(self.safe(), {"F0": "remove"} if doubt == "none" else {}, doubt)
        self.assertEqual(self.safe("P/Assets/C.controller"), {})

    def test_traps_in_the_names_and_the_menus_default(self):
        c = self.project.controller(
            "C.controller", {"Taken": "float", "#Taken": "float", "Coat": "int", "Twice": "int"}
        )
        declared = c.fields(c.main)["m_AnimatorParameters"]
        declared.append(declared[-1])
        c.drive("Taken", 0.3, local=True)
        c.drive("#Taken", "Taken", local=True)
        c.state(when=[("Coat", "=", 1)])
        self.project.avatar("Fox", c, [Control("Coat", "Dropdown", 2, "AB")])
        self.project.controller("AddOn.controller", {"Theirs": "float"}).save()
        self.assertEqual(self.safe("P", "--with", "P/Assets/AddOn.controller"), {})

    def build(self, parameters, order=None):
        c = self.project.controller("C.controller", {name: parameters[name] for name in order or parameters})
        for name, kind in parameters.items():
            if name.startswith("F"):
                c.state(motion=c.tree(name))
            else:
                c.state(when=[(name, "if", 0) if kind == "bool" else (name, ">", 0.5)])
        self.project.avatar("Fox", c, [Control(name) for name in parameters if name.startswith("T")])

    def test_following_the_plan_from_400_bits_over(self):
        parameters = floats(90) | floats(22, "T") | {f"B{i}": "bool" for i in range(16)}
        self.build(parameters)
        self.assertIn("400 over", self.aaslint("P", code=1))
        plan = self.avatar("plan", "P")
        for step in plan["steps"][: plan["stepsToFit"]]:
            self.assertEqual((step["action"], step["safe"]), ("retype-bool", True))
            parameters[step["parameter"]] = "bool"
        self.build(parameters)
        self.assertEqual((plan["stepsToFit"], self.avatar("P")["verdict"]), (13, "ok"))

    def test_it_aims_for_the_allowance(self):
        self.build(floats(10, "T"))
        self.assertEqual(self.avatar("plan", "P")["stepsToFit"], 0)
        self.assertEqual(self.avatar("plan", "P", "--max-bits", "250")["stepsToFit"], 3)

    def test_likely_constants_come_before_what_is_tracked(self):
        c = self.project.controller("C.controller", {"Jaw": "float", "Weight": "float=1"})
        c.state(motion=c.tree("Weight", c.tree("Jaw"), kind=4))
        self.project.avatar("Fox", c)
        self.assertEqual([step["parameter"] for step in self.avatar("plan", "P")["steps"]], ["Weight", "Jaw"])

    def test_the_command_that_check_suggests_plans_the_same_avatar(self):
        self.build(floats(100))
        self.project.avatar("My Cat", self.project.controller("Cat.controller", floats(100)))
        self.project.package(self.folder / "a.unitypackage")
        for avatar in self.avatars("a.unitypackage", "--with", self.describe({"Tail": "int"})).values():
            command = shlex.split(avatar["diagnostics"][0]["help"].split("`")[1])
            plan = self.avatar(*command[1:])
            self.assertEqual(
                (plan["name"], plan["before"]["requested"], avatar["addOnBits"]), (avatar["name"], 3232, 32)
            )

    def test_a_wide_parameter_moved_last_makes_room(self):
        parameters = floats(100) | {"T": "bool"}
        self.build(parameters)
        self.assertEqual(self.safe(), {"F99": "reorder"})
        self.build(parameters, [*floats(99), "T", "F99"])
        self.assertEqual(self.avatar("P")["demoted"], [])


class Explain(ProgramTest):
    def test_it_lists_each_reader_and_writer_with_its_place(self):
        c = self.project.controller("C.controller", {"Coat": "int", "Emote": "float"})
        c.layer("Wardrobe")
        c.state("Formal", when=[("Coat", "=", 1)])
        c.drive("Coat", 2, local=True)
        self.project.avatar("Fox", c, [Control("Coat", "Dropdown", 0, "ABC"), Control("Fur", "Color")])
        told = self.avatar("explain", "Coat", "P")
        (read,) = told["reads"]
        self.assertEqual((read["layer"], read["destination"], read["condition"]), ("Wardrobe", "Formal", "Equals 1"))
        self.assertEqual(self.line_of(read), "m_ConditionEvent: Coat")
        writes = [(use["by"], use["client"], use["values"]) for use in told["writes"]]
        self.assertEqual(
            writes, [("menu control", "wearer", "whole numbers from 0 to 2"), ("Animator Driver", "wearer", "2")]
        )
        self.assertEqual(self.avatar("explain", "Fur-g", "P")["status"], "missing")
        self.assertIn("0.1 s", self.aaslint("explain", "Emote", "P"))
        self.refused("explain", "Fur", "P", says=["Fur-r, Fur-g, Fur-b"])
        self.refused("explain", "coat", "P", says=['Did you mean "Coat"'])

    def test_each_state_that_shares_a_motion_is_listed(self):
        c = self.project.controller("C.controller", floats(1))
        tree = c.tree("F0", self.project.clip("A.anim", "F0"))
        for name in ("Sit", "Stand"):
            c.state(name, motion=tree)
        c.save()
        told = self.avatar("explain", "F0", "P")
        self.assertEqual([use["state"] for use in told["reads"] + told["writes"]], ["Sit", "Stand"] * 2)

    def test_a_name_that_starts_with_a_dash(self):
        file = self.describe({"-r": "float"})
        self.refused("explain", "-r", file, says=["Put -- before"])
        self.assertIn("-r is synced", self.aaslint("explain", "--", "-r", file))

    def test_cost_by_prefix(self):
        file = self.describe({"Hat": "bool", "Go/Sit": "int", "Go/#": "trigger"} | floats(100, "FT/v2/"))
        costs = [tuple(cost.values()) for cost in self.avatar(file)["prefixes"]]
        self.assertEqual(costs, [("FT/", 100, 3168, 3200), ("Go/", 1, 32, 32), ("", 1, 1, 1)])
        self.assertRegex(self.aaslint(file, "--parameters", code=1), r"3200 +3168 +100 +FT/")


class AddOns(ProgramTest):
    def test_new_names_and_controls_are_appended(self):
        avatar = self.describe(floats(99), {"F0": "Slider"})
        menu = self.describe({"F0": "bool", "Tail": "float"}, {"F0": "Toggle", "Tail": "Slider"}, "tail.json")
        ears = self.project.controller("Ears.controller", {"F1": "float", "Ears": "int", "More": "bool"})
        ears.state(motion=self.project.clip("A.anim", "F1"))
        ears.save()
        merged = self.avatar(avatar, "--with", menu, "--with", "P/Assets/Ears.controller")
        self.assertEqual((merged["demoted"], merged["saveable"]), (["More"], ["F0", "Tail"]))
        self.assertEqual(found(merged, "duplicate-parameter"), [])

    def test_an_unreadable_add_on_is_no_pass(self):
        self.refused(self.describe({}), "--with", self.write("x.controller", ""), says=["x.controller"])


class Diff(ProgramTest):
    def test_several_avatars_pair_by_name(self):
        self.describe({"A": "int", "B": "bool"}, file="old/1.aas.json", name="Fox")
        self.describe({"A": "int"}, file="old/2.aas.json", name="Gone")
        self.describe({"A": "bool"}, {"Hat": "Toggle"}, file="new/3.aas.json", name="Fox")
        self.describe({"C": "bool"}, file="new/4.aas.json", name="New")
        self.aaslint("old", "--format=json", "--output=report.json")
        for old in ("old", "report.json"):
            changes = self.avatars("diff", old, "new", code=1)
            self.assertEqual(
                {name: change["bits"] for name, change in changes.items()}, {"Fox": -32, "New": 1, "Gone": -32}
            )
            self.assertEqual([changes["Fox"][key] for key in ("removed", "newlyMissing")], [["B"], ["Hat"]])
        self.assertIn("- **Changed:** A (int to bool)", self.aaslint("diff", "old", "new", "--format=markdown", code=1))
        self.assertIn("Fox: -32 bits, from 33 to 1", self.aaslint("diff", "old", "new", code=1))

    def test_standard_input_may_be_a_report_or_a_description(self):
        file = self.describe({"A": "int"})
        for text in (self.aaslint(file, "--format=json"), self.aaslint("export", file)):
            self.assertEqual(
                self.avatar("diff", "-", self.describe({}, file="b.json"), stdin=text.encode())["bits"], -32
            )

    def test_a_side_that_was_not_read_is_no_pass(self):
        good = self.describe({})
        self.refused("diff", good, self.write("bad.yaml", "x"), says=["bad.yaml"])
        self.aaslint(good, "bad.yaml", "--format=json", "--output=report.json", code=2)
        self.refused("diff", "report.json", good, says=["report.json", "could not read"])


class Simulate(ProgramTest):
    def setUp(self):
        super().setUp()
        parameters = [{"name": "a=b", "type": "float"}, {"name": "#Own", "type": "int"}]
        settings = [{"machineName": "a=b", "type": "Slider", "default": 0.75}]
        self.file = self.write("a.json", json.dumps({"parameters": parameters, "settings": settings}))
        profiles = [
            {"profileName": name, "values": [{"name": "a=b", "value": value}]}
            for name, value in (("Day", 0.25), ("Night", 1))
        ]
        self.write("x.advavtr", json.dumps({"defaultProfileName": "Day", "savedSettings": profiles}))

    def sent(self, *arguments):
        return self.json("simulate", self.file, *arguments)["packet"]["floats"][0]

    def test_events_play_in_order(self):
        self.assertEqual(self.sent("--set", "a=b=0.5", "--profile", "x.advavtr"), 0.25)
        self.assertEqual(self.sent("--profile", "x.advavtr", "--set", "a=b=0.5", "--set", "a=b=-2"), -2)
        self.assertEqual(self.sent("--profile", "x.advavtr", "--profile-name", "Night"), 1)
        self.assertEqual(self.sent("--profile-name", "Default"), 0.75)

    def test_text_shows_what_others_miss(self):
        self.assertRegex(
            self.aaslint("simulate", self.file, "--set", "#Own=3"), r"(?s)do not see 1 change.*3 +0 +local +#Own"
        )

    def test_refusals(self):
        for arguments, says in (
            (["--set", "#Own"], "no value"),
            (["--set", "#Own=nan"], "not a number"),
            (["--core", "Grunded=1"], '"Grounded"'),
            (["--profile", "x.advavtr", "--profile-name", "Nihgt"], '"Night"'),
            (["--profile", self.file], ".advavtr"),
            (["--profile", "absent.advavtr"], "absent.advavtr"),
        ):
            self.refused("simulate", self.file, *arguments, says=[says])


class Usage(ProgramTest):
    def test_help_fits_80_columns_and_has_examples(self):
        for command in ([], *([name] for name in "check explain plan diff simulate export rules".split())):
            text = self.aaslint(*command, "--help")
            self.assertIn("Examples:", text)
            self.assertLessEqual(max(map(len, text.splitlines())), 80)
        self.assertRegex(self.aaslint("--version"), r"^aaslint \d+\.\d+\.\d+\n$")

    def test_slips_get_a_suggestion(self):
        self.refused(says=["Usage"])
        self.refused("chekc", "P", says=["aaslint check"])
        self.refused("P", "plan", says=["comes first"])
        self.refused("explain", "P", "Hat", says=["NAME PATH"])
        self.refused("P", "--json", says=["--format json"])
        self.refused("P", "--max-bit=3", says=["--max-bits"])
        self.refused("P", "--format", "jsn", says=['"json"'])
        self.refused("P", "--jobs", "0", says=["from 1 up"])
        self.refused("diff", "P", says=["OLD NEW"])
