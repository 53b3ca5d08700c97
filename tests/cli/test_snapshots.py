"""Each output format of each command, word for word. After a change of wording, run this with AASLINT_REWRITE=1, and
read the changes to snapshots/ before committing them."""

import json
import os
import re

from program import SOURCE, ProgramTest

SNAPSHOTS = SOURCE / "tests/cli/snapshots"
FOX, ARCTIC = "FoxProject/Assets/Fox/Fox.prefab", "FoxProject/Assets/Fox/Arctic.prefab"
RUNS = {
    "check": (["check", ARCTIC, "wrong-types.aas.json"], "text json sarif github csv markdown html"),
    "over-budget": (["check", "over-budget.aas.yaml"], "text markdown"),
    "diff": (["diff", FOX, ARCTIC], "text json markdown"),
    "explain": (["explain", "Scarf", FOX], "text json"),
    "plan": (["plan", FOX], "text json"),
    "simulate": (["simulate", FOX, "--set", "Hat=0", "--set", "#Compass=1"], "text json"),
    "export": (["export", FOX], "yaml json"),
}
EXTENSIONS = {"text": "txt", "github": "github.txt", "markdown": "md", "html": "page.json"}


def without_boilerplate(output, form):
    """The page's script and SARIF's list of rules have tests of their own, and the version says nothing."""
    if form == "html":
        output = re.search(r'(?s)type="application/json">(.*?)</script>', output).group(1).strip() + "\n"
        return re.sub(r'\n *"version": ".*",', "", output)
    if form == "sarif":
        (run,) = json.loads(output)["runs"]
        results = [{key: value for key, value in result.items() if key != "ruleIndex"} for result in run["results"]]
        return json.dumps({"invocations": run["invocations"], "results": results}, indent=2) + "\n"
    return output


class Snapshots(ProgramTest):
    def test_every_format_reads_as_it_did(self):
        for name, (arguments, formats) in RUNS.items():
            for form in formats.split():
                path = SNAPSHOTS / f"{name}.{EXTENSIONS.get(form, form)}"
                with self.subTest(path.name):
                    output = self.aaslint(*arguments, "--format", form, cwd=SOURCE / "samples", code=(0, 1))
                    output = without_boilerplate(output, form)
                    if os.environ.get("AASLINT_REWRITE"):
                        path.write_bytes(output.encode())
                    self.assertEqual(output, path.read_bytes().decode())
