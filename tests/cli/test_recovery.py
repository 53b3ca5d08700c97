"""A fix on the real disk, where things go wrong. The unit tests of the journal try each single step."""

import resource
import subprocess
import unittest

from program import COMMAND, UNDER_WINE, ProgramTest, linux_only
from unity_files import Control

HOLDER = r"""
#include <windows.h>
#include <stdio.h>
int main(int count, char** words) {
  HANDLE file = CreateFileA(words[1], GENERIC_READ, FILE_SHARE_READ, 0, OPEN_EXISTING, 0, 0);
  puts(file == INVALID_HANDLE_VALUE ? "no" : "held");
  fflush(stdout);
  return getchar() == EOF ? 0 : count;
}
"""
RENAME = ["fix", "P", "--rename", "Hat=Cap", "--apply"]


class Recovery(ProgramTest):
    def setUp(self):
        super().setUp()
        controller = self.project.controller("狐 é/C.controller", {"Hat": "bool"})
        controller.state(when=[("Hat", "if", 0)])
        self.project.avatar("Fox", controller, [Control("Hat")])
        self.changed = [self.project.assets / "狐 é/C.controller", self.project.assets / "Fox.prefab"]
        self.original = self.files()

    def files(self):
        return {path: path.read_bytes() for path in self.project.assets.rglob("*") if path.is_file()}

    def assert_unharmed_and_fixable(self):
        self.assertEqual(self.files(), self.original)
        self.aaslint(*RENAME)
        self.assertEqual(
            {path for path, text in self.files().items() if text != self.original[path]}, set(self.changed)
        )
        self.aaslint("fix", "P", "--undo")
        self.assertEqual(self.files(), self.original)

    def test_a_read_only_file(self):
        for path in self.changed:
            path.chmod(0o444)
            self.refused(*RENAME, says=[path.name, "read-only"])
            path.chmod(0o644)
        self.assert_unharmed_and_fixable()

    @linux_only
    def test_no_room(self):
        def limit():
            resource.setrlimit(resource.RLIMIT_FSIZE, (300, 300))

        done = subprocess.run([*COMMAND, *RENAME], cwd=self.folder, preexec_fn=limit, capture_output=True)
        self.assertEqual(done.returncode, 2, done.stderr)
        self.assert_unharmed_and_fixable()

    def test_runs_at_once(self):
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        runs = [subprocess.Popen([*COMMAND, *RENAME], cwd=self.folder, **quiet) for _ in range(4)]
        self.assertIn({run.wait() for run in runs}, ({0}, {0, 2}))
        self.aaslint("fix", "P", "--undo")
        self.assert_unharmed_and_fixable()

    @unittest.skipUnless(UNDER_WINE, "only on Windows does an open file stand in the way")
    def test_a_file_held_open(self):
        source = self.write("holder.c", HOLDER)
        subprocess.run(["x86_64-w64-mingw32-gcc-posix", source, "-o", "holder.exe"], cwd=self.folder, check=True)
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        for path in self.changed:
            with subprocess.Popen(
                [*COMMAND[:-1], self.folder / "holder.exe", path.name], cwd=path.parent, **pipes
            ) as holder:
                self.assertEqual(holder.stdout.readline().strip(), b"held")
                self.refused(*RENAME, says=[path.name, "Close any program"])
        self.assert_unharmed_and_fixable()
