"""What the reviewer of a change or of a store is shown: diff, identity, and the same counts in every format."""

import csv
import json
import re
import shutil

from program import ProgramTest, floats
from unity_files import Control


def rules_in(diagnostics):
    return [(item["rule"], item.get("parameter")) for item in diagnostics]


class Differences(ProgramTest):
    def changes(self, old, new, *options, code):
        """The same, whether the earlier side is an input or its report."""
        self.aaslint(old, *options, "--output=old-report.json", code=(0, 1))
        live, stored = (self.avatar("diff", side, new, *options, code=code) for side in (old, "old-report.json"))
        self.assertEqual(live, stored)
        return live

    def test_new_and_fixed_findings_and_removed_controls(self):
        old = self.describe({"Hat": "bool"}, {"Hat": "Toggle", "Old": "Toggle", "Both": "Toggle"}, "old.json")
        new = self.describe({"Hat": "bool"}, {"New": "Toggle", "Both": "Toggle"}, "new.json")
        change = self.changes(old, new, code=1)
        self.assertEqual(rules_in(change["newFindings"]), [("missing-parameter", "New")])
        self.assertEqual(rules_in(change["fixedFindings"]), [("missing-parameter", "Old")])
        self.assertEqual((change["removedControls"], change["addedControls"]), (["Hat", "Old"], ["New"]))
        self.assertIn("**Removed controls:** Hat, Old", self.aaslint("diff", old, new, "--format=markdown", code=1))

    def test_the_fail_level_decides_the_exit_code(self):
        old, new = self.describe({}, file="old.json"), self.describe({"isLocal": "bool"}, file="new.json")
        self.changes(old, new, code=0)
        self.changes(old, new, "--fail-on=warning", code=1)
        self.changes(old, new, "--fail-on=warning", "--ignore=near-core-name", code=0)

    def test_an_excess_over_max_bits_fails_when_it_starts_or_grows(self):
        small, medium, large = (self.describe(floats(count), file=f"{count}.json") for count in (1, 2, 3))
        self.write(".aaslint.yaml", "max-bits: 40\n")
        for old, new, code in ((small, medium, 1), (medium, large, 1), (medium, medium, 0), (large, medium, 0)):
            self.assertEqual(len(self.changes(old, new, code=code)["newFindings"]), code)

    def test_changed_defaults(self):
        text = "parameters: [{name: A, type: float, default: %s}]\n"
        text += "settings: [{machineName: A, type: Slider, default: %s}]"
        change = self.changes(self.write("a.yaml", text % (0.1, 0.1)), self.write("b.yaml", text % (1, 1)), code=0)
        wanted = [{"name": "A", "before": "default 0.1", "after": "default 1"}]
        self.assertEqual((change["changed"], change["changedControls"]), (wanted, wanted))

    def test_a_fault_that_both_sides_share_is_told_once(self):
        self.write(".aaslint.yaml", "ignor: []\n")
        self.aaslint("diff", self.describe({}), self.describe({}, file="b.json"), code=2)
        self.assertEqual(self.stderr.count('"ignor"'), 1)

    def test_hiding_a_finding_does_not_mend_it(self):
        for side in ("old", "new"):
            self.describe({}, {"Hat": "Toggle"}, f"{side}/a.aas.json")
        self.write("new/.aaslint.yaml", "ignore: missing-parameter\n")
        for sides in (("old", "new"), ("new", "old")):
            change = self.avatar("diff", *sides, code=0)
            self.assertEqual((change["newFindings"], change["fixedFindings"]), ([], []))


class Identity(ProgramTest):
    def setUp(self):
        super().setUp()
        for name, count in (("Fox", 101), ("Cat", 102)):
            self.project.controller(f"{name}.controller", floats(count)).save()
        shutil.copytree(self.folder / "P", self.folder / "Old")
        self.aaslint("P", "--write-baseline=base.json")

    def move(self):
        assets = self.folder / "P/Assets"
        for suffix in ("", ".meta"):
            (assets / f"Fox.controller{suffix}").rename(assets / f"Vixen.controller{suffix}")

    def test_a_move_keeps_the_baseline_the_pairing_and_the_fingerprints(self):
        def fingerprints():
            return sorted(re.findall(r'"aaslint/v1": "(.*?)"', self.aaslint("P", "--format=sarif", code=1)))

        before = fingerprints()
        self.move()
        self.assertEqual(fingerprints(), before)
        self.assertEqual(self.json("P", "--baseline=base.json", code=0)["staleBaselineEntries"], 0)
        self.assertEqual(
            {name: a["bits"] for name, a in self.avatars("diff", "Old", "P").items()}, {"Cat": 0, "Vixen": 0}
        )

    def test_a_copy_of_the_project_is_not_accepted_with_it(self):
        self.aaslint("Old", "--baseline=base.json", code=1)

    def test_the_config_names_a_baseline_and_stale_entries_are_counted(self):
        self.write("P/.aaslint.yaml", "baseline: ../base.json\n")
        self.assertEqual(self.json("P/Assets/Cat.controller", code=0)["staleBaselineEntries"], 0)
        accepted = json.loads((self.folder / "base.json").read_text())["accepted"]
        (self.folder / "P/Assets/Fox.controller").unlink()
        (self.folder / "P/Assets/Fox.controller.meta").unlink()
        stale = sum(entry["avatar"] == "Fox" for entry in accepted)
        self.assertEqual(self.json("P", code=0)["staleBaselineEntries"], stale)
        self.assertIn(f"has {stale} stale", " ".join(self.aaslint("P").split()))
        self.aaslint("P", "--write-baseline=base.json")
        self.assertEqual(self.json("P", code=0)["staleBaselineEntries"], 0)

    def test_a_config_whose_baseline_is_absent_does_not_stop_the_batch(self):
        self.write("P/.aaslint.yaml", "baseline: absent.json\n")
        report = self.json("P", "Old", code=2)
        self.assertEqual((len(report["avatars"]), report["diagnostics"][0]["file"]), (4, "P/absent.json"))


class Counts(ProgramTest):
    def test_every_format_counts_findings_alike(self):
        file = self.describe(floats(130) | {"Hat": "bool"}, {"Gone": "Color", "Hat": "Toggle"})
        out = {form: self.aaslint(file, "--format", form, code=1) for form in ("text", "github", "csv", "markdown")}
        (row,) = csv.DictReader(out["csv"].splitlines())
        sarif = json.loads(self.aaslint(file, "--format=sarif", code=1))["runs"][0]["results"]
        counts = [
            len({item["finding"] for item in self.avatar(file)["diagnostics"] if item["severity"] == "error"}),
            out["text"].count("error["),
            out["github"].count("::error "),
            out["markdown"].count("**error**"),
            int(row["errors"]),
            sum(result["level"] == "error" for result in sarif),
        ]
        self.assertEqual(counts, [2] * 6)
        self.assertEqual(row["rules"].split()[:2], ["demoted-parameter", "missing-parameter"])
        self.assertIn("  - Hat: 1 bit\n", out["markdown"])

    def test_the_summary_counts_kinds_apart(self):
        self.project.controller("C.controller", {}).save()
        self.assertIn("1 avatar and 1 controller checked", self.aaslint("P", self.describe({})))
        self.assertEqual(self.avatar("P")["controller"], "P/Assets/C.controller")


class Claims(ProgramTest):
    def test_an_incomplete_avatar_passes_in_no_format(self):
        controller = self.project.controller("Cat.controller", {"Hat": "bool", "#Own": "int"})
        controller.state("On", [("Hat", "if", 0)])
        prefab = self.project.avatar("Cat", controller, [Control("Hat")])
        prefab.component(prefab.root, "CVRFury")
        prefab.save()
        add_on = self.describe({"Wing": "int"})
        runs = [["P", "--with", add_on, "--format", form] for form in ("text", "markdown", "csv", "github")]
        for run in [*runs, ["plan", "P"], ["simulate", "P"], ["explain", "Hat", "P"], ["explain", "#Own", "P"]]:
            text = " ".join(self.aaslint(*run, code=(0, 1)).split())
            self.assertNotRegex(
                text, r"\bok\b|(?<!whether) it fits|(\d|is) free|working|3167|players see it|others see"
            )
        self.assertEqual(self.avatar("P")["menu"][0]["state"], "unknown")

    def test_a_control_is_working_only_when_its_reader_was_seen(self):
        avatar = self.avatar(self.describe({"Hat": "bool"}, {"Hat": "Toggle"}))
        self.assertEqual(avatar["menu"][0]["state"], "connected")

    def test_a_dead_control_leads_the_headline_whatever_its_level(self):
        self.write(".aaslint.yaml", "severity: {missing-parameter: note}\n")
        self.assertRegex(
            self.avatar(self.describe({}, {"Hat": "Toggle"}), code=0)["headline"], "^1 menu control will not"
        )
