"""Each rule's example, and that its help can be followed to the letter."""

import shlex
import shutil
import subprocess

from program import ProgramTest, floats, linux_only
from rule_examples import EXAMPLES
from unity_files import Control, Project
from workbench import Workbench


class HelpTest(ProgramTest):
    def bench(self):
        shutil.rmtree(self.project.root)
        return Workbench(Project(self.project.root))

    def diagnostics(self, fox, *more):
        fox.save()
        return self.reported(*fox.arguments, *more)

    def reported(self, *arguments):
        report = self.json(*arguments, code=(0, 1, 2))
        return [item for holder in (report, *report["avatars"]) for item in holder["diagnostics"]]


class Examples(HelpTest):
    def test_every_rule_has_one(self):
        self.assertEqual({example.rule for example in EXAMPLES}, {rule["name"] for rule in self.json("rules")["rules"]})

    def test_the_fault_fires_alone_and_the_help_ends_it(self):
        for example in EXAMPLES:
            with self.subTest(example.steps.__name__):
                fox = self.bench()
                steps = example.steps(fox)
                phrases = next(steps)
                fired = self.diagnostics(fox)
                self.assertEqual({item["rule"] for item in fired}, {example.rule, *example.beside})
                said = " ".join(f"{item['message']} {item['help']}" for item in fired if item["rule"] == example.rule)
                for phrase in phrases:
                    self.assertIn(phrase, said)
                self.assertEqual("can mend" in said, example.repair is not None, said)
                self.assertNotRegex(said, r"\{\w+\}|machine name")
                self.assertIsNone(next(steps, None))
                self.assertEqual(self.diagnostics(fox), [])

    def test_fix_mends_what_the_help_says_it_can(self):
        for example in EXAMPLES:
            if example.repair is None:
                continue
            with self.subTest(example.steps.__name__):
                fox = self.bench()
                next(example.steps(fox))
                fox.save()
                self.aaslint("fix", "P/Assets/Fox.prefab", "--apply", *example.repair)
                self.assertEqual(self.reported("P"), [])


class Wording(HelpTest):
    def help_of(self, fox, rule, *more):
        return next(item["help"] for item in self.diagnostics(fox, *more) if item["rule"] == rule)

    def test_create_controller_is_offered_only_where_it_drops_nothing(self):
        for slot, offered in (("base", True), ("generated", True), ("stock", True), ("by hand", False)):
            with self.subTest(slot):
                fox = self.bench()
                fox.menu.append(Control("Hat"))
                fox.base = fox.controller if slot == "base" else None
                fox.generated = fox.controller if slot == "generated" else None
                fox.attached = None if slot == "stock" else fox.controller
                self.assertEqual("Create Controller" in self.help_of(fox, "missing-parameter"), offered)

    def test_a_change_to_a_generated_controller_is_made_to_last(self):
        fox = self.bench()
        fox.toggle("Cape", weight=0)
        self.assertNotIn("Base Controller", self.help_of(fox, "zero-weight-layer"))
        fox.generated = fox.controller
        self.assertIn("put the copy in the Base Controller slot", self.help_of(fox, "zero-weight-layer"))
        fox.base = fox.project.controller("Body.controller", {})
        self.assertIn("the same in its Base Controller, Body.controller", self.help_of(fox, "zero-weight-layer"))

    def test_fix_is_offered_only_where_it_works(self):
        fox = self.bench()
        fox.toggle("Hat")
        fox.declare({"": "bool"})
        self.assertIn("`aaslint fix P/Assets/Fox.prefab` can mend this", self.help_of(fox, "empty-name"))
        fox.project.package(self.folder / "Fox.unitypackage")
        added = ["P", "--with", self.describe({"Cape": "bool"}, file="cape.json")]
        for arguments in (["Fox.unitypackage"], ["P/Assets/Fox.controller"], [self.describe({"": "bool"})], added):
            with self.subTest(arguments):
                (finding,) = [item for item in self.reported(*arguments) if item["rule"] == "empty-name"]
                self.assertNotIn("aaslint fix", finding["help"])
                self.assertNotIn("fix", finding)

    def test_a_near_miss_is_renamed_only_when_it_is_the_one_answer(self):
        for names, kind in ((["hat", "HAT"], "bool"), (["hat"], "trigger")):
            fox = self.bench()
            fox.declare(dict.fromkeys(names, kind))
            fox.switch("Hat", [(name, "if", 0) for name in names], [])
            fox.menu.append(Control("Hat", "Slider" if kind == "trigger" else "Toggle"))
            self.assertNotIn("can mend", self.help_of(fox, "missing-parameter"))

    def test_a_near_miss_that_the_control_could_not_drive_is_left_alone(self):
        fox = self.bench()
        fox.declare({"hat": "int"})
        fox.switch("Hat", [("hat", "=", 3)], [])
        fox.menu.append(Control("Hat"))
        self.assertNotIn("can mend", self.help_of(fox, "missing-parameter"))

    @linux_only
    def test_a_suggested_command_survives_the_shell(self):
        for name in ("Fox $5.json", "it's.json", "it's $x!.json", 'a"b.json', "a\\b.json", "~a;b&.json"):
            with self.subTest(name):
                advice = self.reported(self.describe(floats(101), file=name))[0]["help"]
                word = advice.split("`aaslint plan ")[1].rstrip("`")
                echoed = subprocess.run(["sh", "-c", f"printf %s {word}"], capture_output=True, text=True).stdout
                self.assertEqual((echoed, shlex.split(word)), (name, [name]))
