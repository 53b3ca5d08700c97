"""On a VRChat avatar, help names what is saved, and what the converter mends is no finding."""

from program import ProgramTest
from vrchat_files import Prefab, control, row
from workbench import Workbench


class PredictedHelp(ProgramTest):
    def setUp(self):
        super().setUp()
        self.bench = Workbench(self.project)
        self.fox = Prefab(self.project, "Fox")

    def findings(self, synced=None, *controls):
        if self.fox.root.avatar.id == 0:
            self.fox.descriptor(synced or {}, controls, fx=self.bench.controller.save())
        self.fox.save()
        return {item["rule"]: item for item in self.avatar("P/Assets/Fox.prefab")["diagnostics"]}

    def test_what_the_converter_mends_is_no_finding(self):
        self.bench.declare({"GestureLeft": "int", "Seated": "bool", "VRCEmote": "int", "GestureLeftWeight": "float"})
        self.bench.switch("Left Hand", [("GestureLeft", "=", 7), ("Seated", "not", 0)], [("VRCEmote", "=", 1)])
        self.bench.blend("Fist", "GestureLeftWeight")
        c = self.bench.controller
        c.state(m_StateMachineBehaviours=[c.script("VRChat", {}, script_id=-646210727)])
        self.assertEqual(self.findings({"VRCEmote": "int"}), {})

    def test_help_names_the_menu_the_list_and_the_controller(self):
        self.bench.declare({"Hat": "bool", "Spare": "bool", "Toggle": "bool"})
        self.bench.switch("Cape", [("Toggle", "if", 0)], [("Toggle", "not", 0)], weight=0)
        synced = dict.fromkeys(["Hat", "Gone", "Spare", "Toggle"], "bool")
        found = self.findings(synced, *(control(name, name) for name in ("Hat", "Gone", "Toggle")))
        for rule, files in {
            "dead-control": ["Fox Menu.asset", "Fox.controller"],
            "missing-parameter": ["Fox Menu.asset", "Fox.controller"],
            "menu-read-only": ["Fox Menu.asset", "Fox.controller"],
            "unused-parameter": ["Fox Parameters.asset"],
            "zero-weight-layer": ["Fox.controller"],
        }.items():
            with self.subTest(rule):
                for file in files:
                    self.assertIn(file, found[rule]["help"])
                self.assertNotRegex(found[rule]["help"], "Advanced Settings|Create Controller|can mend")

    def test_many_controllers_are_named_line_by_line(self):
        self.fox.descriptor({})
        for i in range(7):
            outfit = self.project.controller(f"Outfit{i}.controller", {})
            outfit.state()
            outfit.layer("Cape", m_DefaultWeight=0)
            outfit.state(motion=self.bench.clip("Cape"))
            self.fox.merge(f"Outfit{i}", outfit.save())
        self.assertIn("the file that each line names", self.findings()["zero-weight-layer"]["help"])
        self.assertRegex(self.aaslint("P/Assets/Fox.prefab"), r"Cape +Outfit6.controller")

    def test_an_add_on_alone_may_count_on_its_wearer(self):
        outfit = self.project.controller("Outfit.controller", {})
        outfit.state(when=[("Mood", "if", 0)])
        self.fox.merge("", outfit.save())
        self.fox.save()
        (finding,) = self.avatar("P/Assets/Fox.prefab")["diagnostics"]
        self.assertIn('It is to be declared as "Mood".', finding["message"])
        self.assertIn("`aaslint AVATAR --with P/Assets/Fox.prefab`", finding["help"])

    def test_a_contact_that_the_converter_overlooks(self):
        self.bench.declare({"Touch": "float"})
        self.bench.blend("Blush", "Touch")
        self.fox.receiver("Cheek", "Touch", kind=2, local=1)
        cheek = self.fox.fields(self.fox.at("Cheek").object)
        cheek["m_IsActive"] = 0
        self.assertIn("In Fox.prefab, make the contacts' objects", self.findings()["undeclared-parameter"]["help"])
        cheek["m_IsActive"] = 1
        self.assertNotIn("undeclared-parameter", self.findings())

    def test_a_name_that_a_tool_made_up_comes_with_the_saved_one(self):
        self.fox.descriptor({})
        outfit = self.project.controller("Outfit.controller", {"Spare": "float"})
        outfit.state()
        self.fox.merge("Outfit", outfit.save(), row("Spare", "float", internalParameter=1))
        finding = self.findings()["unused-parameter"]
        self.assertNotEqual(finding["parameter"], "Spare")
        self.assertIn('It is saved as "Spare".', finding["message"])
