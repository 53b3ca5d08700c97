"""Version 1 told some findings under another rule or one by one. Its files, which it wrote, keep their meaning."""

from program import SOURCE, ProgramTest
from unity_files import NOWHERE, Control
from workbench import Workbench

STORED = SOURCE / "tests/cli/stored/v1"


def converted_badly(project):
    fox = Workbench(project)
    fox.declare({"GestureLeft": "int", "Seated": "bool", "": "bool"})
    fox.menu.append(Control("", label="Blank"))
    fox.switch("Grin", [("GestureLeft", "=", 7)], [("GestureLeft", "!=", 7)])
    fox.switch("Wink", [("GestureLeft", "=", 3), ("Seated", "not", 0)], [("Gone", "if", 0)])
    for _ in range(3):
        driver = fox.controller.script("VRChat", {}, script_id=-706344726)
        fox.controller.state(motion=NOWHERE, m_StateMachineBehaviours=[driver])
    fox.save()
    return fox


class MovedFindings(ProgramTest):
    def setUp(self):
        super().setUp()
        self.fox = converted_badly(self.project)

    def severities(self, *options):
        return {item["rule"]: item["severity"] for item in self.avatar("P", *options)["diagnostics"]}

    def test_a_baseline_still_hides_all_that_it_accepted_and_nothing_new(self):
        baseline = self.write("baseline.json", (STORED / "converted-baseline.json").read_text())
        self.assertEqual(self.severities("--baseline", baseline), {})
        self.fox.switch("Smile", [("GestureLeft", "=", 7)], [])
        self.fox.save()
        self.assertEqual(self.severities("--baseline", baseline), {"gesture-numbering": "warning"})

    def test_the_entries_of_one_layers_behaviours_do_not_hide_anothers(self):
        baseline = self.write("baseline.json", (STORED / "converted-baseline.json").read_text())
        c = self.fox.controller
        c.layer("Later")
        c.state(m_StateMachineBehaviours=[c.script("VRChat", {}, script_id=-706344726)])
        self.fox.save()
        (finding,) = self.avatar("P", "--baseline", baseline)["diagnostics"]
        self.assertIn('layer "Later"', finding["message"])

    def test_a_config_still_reaches_the_gestures(self):
        for config, wanted in (
            ("ignore: [dropdown-range]", None),
            ("ignore: [{rule: dropdown-range, parameters: [Gesture*]}]", None),
            ("ignore: [{rule: dropdown-range, parameters: [Coat]}]", "warning"),
            ("severity: {dropdown-range: off}", None),
            ("severity: {dropdown-range: error}", "error"),
            ("severity: {dropdown-range: error, gesture-numbering: note}", "note"),
        ):
            with self.subTest(config):
                self.write("P/.aaslint.yaml", config)
                self.assertEqual(self.severities().get("gesture-numbering"), wanted)

    def test_an_earlier_report_sees_nothing_new(self):
        (change,) = self.json("diff", STORED / "converted-report.json", "P", code=0)["avatars"]
        self.assertEqual((change["newFindings"], change["fixedFindings"]), ([], []))
