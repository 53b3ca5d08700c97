import csv
import json
import os
import pty
import re
import subprocess
import unicodedata

import jsonschema
from program import COMMAND, SHARED, ProgramTest, floats, linux_only

NASTY = ["</script><b>", "=1+1", "a|b", "::error::x", "x##[error]x", "two\nlines", "\x1b[2J", "@team", "[a](b)", "50%"]


class Formats(ProgramTest):
    def output(self, form, name="Fox"):
        file = self.describe(
            floats(100) | dict.fromkeys(NASTY, "bool"), dict.fromkeys(NASTY, "Toggle"), "a,b.json", name=name
        )
        return self.aaslint(file, "--format", form, "--parameters", code=1)

    def test_text_holds_no_command_for_a_terminal_or_a_ci_runner(self):
        text = self.output("text", "::warning::y")
        self.assertNotRegex(text, r"(?m)\x1b|^\s*::|##\[")
        self.assertIn("two\\nlines", text)

    def test_text_lines_up_japanese_within_80_columns(self):
        names = [f"とても長い衣装の名前{'あ' * (i % 4)}{i}" for i in range(30)]
        file = self.describe(floats(100) | dict.fromkeys(names, "int"), dict.fromkeys(names[:5], "Toggle"))
        lines = self.aaslint(file, code=1).splitlines()
        widths = {line: sum(1 + (unicodedata.east_asian_width(c) in "WF") for c in line) for line in lines}
        self.assertLessEqual(max(widths.values()), 80)
        self.assertEqual(len({width for line, width in widths.items() if line.endswith(" 32 bits")}), 1)

    def test_github(self):
        (line,) = self.output("github").splitlines()
        self.assertRegex(line, r"^::error file=a%2Cb.json,line=\d+,title=aaslint demoted-parameter::Fox: [^\x1b]+$")
        self.assertRegex(line, "two%0Alines.*50%25")

    def test_csv(self):
        for name, cell in (("=1+1", "'=1+1"), (" @x", "' @x"), ("::error::x", "'::error::x"), ('a,"b"\n', 'a,"b"\\n')):
            (row,) = csv.DictReader(self.output("csv", name).splitlines())
            self.assertEqual(
                [row[key] for key in ("name", "source", "used", "demoted")], [cell, "a,b.json", "3200", "10"]
            )

    def test_markdown(self):
        text = self.output("markdown", "a|b")
        self.assertIn("| a\\|b | a,b.json | problems | 3200 of 3200 | 10 | 0 | 10 |", text)
        self.assertNotRegex(text, r"(?<!\\)[<\[]|@team|\x1b")

    def test_json_and_html_give_names_back_whole(self):
        self.assertEqual(json.loads(self.output("json"))["avatars"][0]["demoted"], NASTY)
        data = re.search(r'(?s)type="application/json">(.*?)</script>', self.output("html")).group(1)
        self.assertNotIn("<", data)
        self.assertEqual([control["name"] for control in json.loads(data)["avatars"][0]["menu"]], NASTY)

    def test_sarif_fingerprints_are_distinct_and_survive_moved_lines(self):
        def fingerprints(parameters):
            file = self.describe(parameters, {"Hat": "Toggle", "Fur": "Color"}, "my é.json")
            log = json.loads(self.aaslint(file, "absent.yaml", "--format=sarif", code=2))
            if (SHARED / "reference").exists():
                jsonschema.validate(log, json.loads((SHARED / "reference/sarif-schema-2.1.0.json").read_text()))
            (run,) = log["runs"]
            self.assertTrue(run["invocations"][0]["executionSuccessful"])
            for result in run["results"]:
                self.assertEqual(run["tool"]["driver"]["rules"][result["ruleIndex"]]["id"], result["ruleId"])
            self.assertIn("my%20%C3%A9.json", str(run["results"]))
            return {result["partialFingerprints"]["aaslint/v1"] for result in run["results"]}

        self.assertEqual(len(fingerprints({})), 2)
        self.assertEqual(fingerprints({}), fingerprints(floats(3)))

    @linux_only
    def test_colour_only_on_a_terminal_that_wants_it(self):
        file = self.describe({})

        def coloured(*options, **variables):
            reader, writer = pty.openpty()
            environment = {key: value for key, value in os.environ.items() if key not in ("NO_COLOR", "TERM")}
            subprocess.run([*COMMAND, file, *options], cwd=self.folder, stdout=writer, env=environment | variables)
            text = os.read(reader, 9999)
            os.close(reader)
            os.close(writer)
            return b"\x1b[" in text

        self.assertEqual([coloured(), coloured(NO_COLOR="1"), coloured("--color=never")], [True, False, False])
        self.assertIn("\x1b[", self.aaslint(file, "--color=always"))


class Destinations(ProgramTest):
    def test_output_replaces_a_report_and_leaves_nothing_behind(self):
        file = self.describe({})
        self.write("report.txt", "old")
        self.assertEqual(self.aaslint(file, "-o", "report.txt"), "")
        self.assertEqual((self.folder / "report.txt").read_text(), self.aaslint(file))
        self.assertEqual(sorted(os.listdir(self.folder)), ["P", "a.json", "report.txt"])

    def test_the_extension_picks_the_format_unless_one_is_given(self):
        for options, start in (
            (["-o", "r.HTML"], "<!doc"),
            (["-o", "r.md"], "## aa"),
            (["--format=csv", "-o", "r.md"], "name,"),
        ):
            self.aaslint(self.describe({}), *options)
            self.assertEqual((self.folder / options[-1]).read_text()[:5], start)

    def test_output_never_replaces_what_was_read(self):
        self.project.controller("C.controller", {}).save()
        self.describe({}, file="P/x.aas.json")
        self.write("P/.aaslint.yaml", "max-bits: 9\n")
        os.link(self.folder / "P/x.aas.json", self.folder / "linked.txt")
        for target in (
            "P/x.aas.json",
            "P/.aaslint.yaml",
            "P/Assets/C.controller",
            "P/Assets/C.controller.meta",
            "linked.txt",
        ):
            before = (self.folder / target).read_bytes()
            for option in ("--output", "--write-baseline"):
                self.refused("P", option, target, says=["input"])
            self.assertEqual((self.folder / target).read_bytes(), before)
        self.refused(self.write("notes.txt", "mine"), "--output", "notes.txt", says=["input"])

    @linux_only
    def test_a_pipe_is_written_through(self):
        os.mkfifo(self.folder / "pipe")
        reader = os.open(self.folder / "pipe", os.O_RDONLY | os.O_NONBLOCK)
        self.aaslint(self.describe({}), "--output", "pipe")
        self.assertIn(b"1 avatar checked", os.read(reader, 9999))
        os.close(reader)
        self.assertTrue((self.folder / "pipe").is_fifo())

    @linux_only
    def test_a_full_disk_is_exit_2_and_keeps_the_old_file(self):
        file = self.describe(floats(100))
        self.refused(file, "--output", "/dev/full", says=["No space left"])
        self.write("report.json", "old")
        command = ["prlimit", "--fsize=1000", *COMMAND, file, "--format=json", "--output=report.json"]
        self.assertEqual(subprocess.run(command, cwd=self.folder, capture_output=True).returncode, 2)
        self.assertEqual([path.read_text() for path in self.folder.glob("report*")], ["old"])

    def test_a_closed_pipe_ends_quietly_with_the_verdict(self):
        command = [*COMMAND, self.describe(floats(5000)), "--format=json"]
        with subprocess.Popen(command, cwd=self.folder, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
            process.stdout.read(1)
            process.stdout.close()
            self.assertEqual((process.stderr.read(), process.wait()), (b"", 1))
