"""What every fix must do, whatever it is about."""

import contextlib
import os
import re
import subprocess

import yaml
from program import ProgramTest


def documents(content):
    return re.split(r"(?m)^--- .*\n", content.decode("utf-8-sig"))[1:]


class FixTest(ProgramTest):
    def files(self):
        paths = (path for path in self.folder.rglob("*") if ".aaslint" not in path.parts)
        return {path.relative_to(self.folder).as_posix(): path.is_file() and path.read_bytes() for path in paths}

    def changed_since(self, start):
        now = self.files()
        return sorted(name for name in start.keys() | now.keys() if start.get(name) != now.get(name))

    def text(self, name):
        return (self.project.assets / name).read_text(encoding="utf-8")

    def expect_well_formed(self, texts):
        for text in texts:
            yaml.compose(text, yaml.CBaseLoader)
        if parser := os.environ.get("AASLINT_PARSE_YAML"):
            subprocess.run([parser], input="\0".join(texts).encode(), check=True)

    @contextlib.contextmanager
    def fixed(self, *arguments, code=(0, 1)):
        """The fix is in place inside the block. It is as previewed, well formed, final, and then undone."""
        start = self.files()
        preview = self.json("fix", *arguments, code=code)
        self.assertEqual(self.changed_since(start), [])
        fix = self.json("fix", *arguments, "--apply", code=code)
        self.assertEqual({**fix, "applied": False}, preview)
        end = self.files()
        self.assertEqual(
            [name for name in self.changed_since(start) if end[name]], sorted(file["path"] for file in fix["files"])
        )
        written = set()
        for file in fix["files"]:
            old = start.get(file.get("copyOf", file["path"]), b"")
            written |= set(documents(end[file["path"]])) - set(documents(old))
        self.expect_well_formed(written)
        try:
            yield fix
            self.assertEqual(self.json("fix", *arguments, "--apply")["files"], [])
        finally:
            self.aaslint("fix", arguments[0], "--undo")
        self.assertEqual(self.changed_since(start), [])
