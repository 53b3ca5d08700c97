"""The base of the end-to-end tests. AASLINT holds the command, such as "build/aaslint" or "wine aaslint.exe"."""

import json
import os
import shlex
import subprocess
import tempfile
import unittest
from pathlib import Path

from unity_files import Project

SOURCE = Path(__file__).resolve().parents[2]
SHARED = Path(os.environ.get("AASLINT_SHARED", SOURCE.parent / "shared"))
COMMAND = shlex.split(os.environ.get("AASLINT", str(SOURCE / "build/aaslint")))
UNDER_WINE = COMMAND[-1].endswith(".exe")
linux_only = unittest.skipIf(UNDER_WINE, "this is about Linux")
release_only = unittest.skipIf(UNDER_WINE or os.environ.get("AASLINT_SANITIZE"), "the release build runs this")


def floats(count, prefix="F"):
    return {f"{prefix}{i}": "float" for i in range(count)}


def statuses(avatar):
    return {parameter["name"]: parameter["status"] for parameter in avatar["parameters"]}


def found(holder, rule):
    """The parameters that a rule fires for."""
    return [finding.get("parameter") for finding in holder["diagnostics"] if finding["rule"] == rule]


class ProgramTest(unittest.TestCase):
    maxDiff = None

    def setUp(self):
        scratch = tempfile.TemporaryDirectory(prefix="aaslint-")
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)
        self.project = Project(self.folder / "P")

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return name

    def describe(self, parameters, menu=None, file="a.json", **more):
        settings = [{"machineName": name, "type": kind} for name, kind in (menu or {}).items()]
        declared = [{"name": name, "type": kind} for name, kind in parameters.items()]
        return self.write(file, json.dumps({"parameters": declared, "settings": settings, **more}, indent=1))

    def aaslint(self, *arguments, code=0, stdin=b"", cwd="."):
        command = [*COMMAND, *map(str, arguments)]
        done = subprocess.run(command, cwd=self.folder / cwd, input=stdin, capture_output=True, timeout=120)
        self.stderr = done.stderr.decode()
        self.assertIn(done.returncode, [code] if isinstance(code, int) else code, (done.stdout[:999], self.stderr))
        self.assertNotIn("Sanitizer", self.stderr)
        return done.stdout.decode()

    def json(self, *arguments, code=(0, 1), **more):
        return json.loads(self.aaslint(*arguments, "--format", "json", code=code, **more))

    def avatars(self, *arguments, **more):
        return {avatar["name"]: avatar for avatar in self.json(*arguments, **more)["avatars"]}

    def avatar(self, *arguments, **more):
        (only,) = self.json(*arguments, **more)["avatars"]
        return only

    def refused(self, *arguments, says, **more):
        """Exit 2, with each of the phrases however the lines are wrapped."""
        text = " ".join((self.aaslint(*arguments, code=2, **more) + self.stderr).split())
        for phrase in says:
            self.assertIn(phrase, text)

    def line_of(self, finding):
        return (self.folder / finding["file"]).read_text().splitlines()[finding["line"] - 1].strip()
