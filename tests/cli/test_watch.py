"""These wait for results, and never for a length of time, but for the pause in the middle of a save."""

import json
import shutil
import signal
import subprocess
import time

from program import COMMAND, ProgramTest, floats, linux_only


class Watching(ProgramTest):
    def setUp(self):
        super().setUp()
        self.project.avatar("Fox", self.project.controller("Deep/C.controller", floats(1)))
        self.controller = self.project.assets / "Deep/C.controller"

    def start(self, *arguments, output="report.json"):
        self.report, self.log = self.folder / output, self.folder / "log"
        with self.log.open("wb") as log:
            command = [*COMMAND, *arguments, "--watch", "--output", output]
            self.watcher = subprocess.Popen(command, cwd=self.folder, stdout=log, stderr=subprocess.DEVNULL)
        self.addCleanup(self.watcher.wait)
        self.addCleanup(self.watcher.terminate)

    def wait_for(self, wanted):
        """The bits of each avatar that was fully read, and the causes of what was not."""
        seen, deadline = [], time.monotonic() + 60
        while wanted not in seen and time.monotonic() < deadline and self.watcher.poll() is None:
            time.sleep(0.02)
            if self.report.exists():
                report = json.loads(self.report.read_text())
                bits = [
                    avatar["budget"]["used"] if avatar["verdict"] != "incomplete" else "?"
                    for avatar in report["avatars"]
                ]
                seen.append(bits + [finding["rule"] for finding in report["diagnostics"]])
        self.assertEqual(seen[-1:], [wanted])
        return seen

    def test_saves_new_folders_and_moves_count(self):
        self.start("P", output="P/Assets/report.json")
        self.wait_for([32])
        self.project.controller("Deep/C.controller", floats(2)).save()
        self.wait_for([64])
        self.assertRegex(self.log.read_text(), r"(?s)Checked again.*\+32 bits.*F1")
        self.project.avatar("New/Newer/Cat", self.project.controller("New/D.controller", floats(3)))
        self.wait_for([64, 96])
        (self.project.assets / "New").rename(self.project.assets / "Moved")
        self.controller.write_text(self.controller.read_text().replace("F1", "'#F1'"))
        self.wait_for([32, 96])
        self.project.controller("Moved/E.controller", floats(4)).save()
        shutil.copy(self.project.assets / "Moved/D.controller.meta", self.project.assets / "Moved/E.controller.meta")
        self.write("P/Assets/Moved/D.controller.meta", f"guid: {'1' * 32}\n")
        self.wait_for([32, 128])
        self.write("P/.aaslint.yaml", "exclude: [Moved]")
        self.wait_for([32])
        self.assertLess(self.log.read_text().count("Checked again"), 30, "its own output must not wake it")

    def test_a_half_written_file_is_read_again_and_a_broken_one_is_reported(self):
        self.start("P/Assets/Fox.prefab")
        self.wait_for([32])
        whole = self.controller.read_bytes().replace(b"F0", b"'#F0'")
        with self.controller.open("wb", buffering=0) as file:
            file.write(whole[:200])
            time.sleep(0.3)
            file.write(whole[200:])
        self.wait_for([0])
        self.assertNotIn("could", self.log.read_text())
        self.controller.write_bytes(whole[:200])
        self.wait_for(["?"])
        self.project.controller("Deep/C.controller", floats(2)).save()
        self.wait_for([64])

    def test_a_broken_option_file_leaves_no_stale_result(self):
        self.start(self.describe(floats(1)), "--config", self.write("rules.yaml", "max-bits: 99"))
        self.wait_for([32])
        self.write("rules.yaml", "max-bits: many")
        self.wait_for(["unreadable-file"])
        self.write("rules.yaml", "")
        self.wait_for([32])

    def test_what_cannot_be_watched(self):
        self.refused("-", "--watch", says=["Standard input"])
        self.refused("P", "--watch", "--write-baseline", "b.json", says=["--write-baseline"])
        self.refused("Gone", "--watch", says=["no such file"])


class Interrupts(ProgramTest):
    @linux_only
    def test_no_draft_is_left_behind(self):
        command = [*COMMAND, self.describe(floats(5000)), "--output", "out/report.json"]
        out = self.folder / "out"
        out.mkdir()
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            with subprocess.Popen(command, cwd=self.folder) as process:
                while not any(out.iterdir()) and process.poll() is None:
                    pass
                process.send_signal(number)
            self.assertEqual([path.name for path in out.iterdir()], ["report.json"])
            json.loads((out / "report.json").read_text())
            (out / "report.json").unlink()
