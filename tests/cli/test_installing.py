import os
import re
import shlex
import shutil
import subprocess
import tarfile
from pathlib import Path

import yaml
from program import COMMAND, SOURCE, UNDER_WINE, ProgramTest, release_only

PROGRAM = Path(COMMAND[-1])
FOX = "samples/FoxProject/Assets/Fox/Fox.prefab"


class Manual(ProgramTest):
    def test_each_console_example_prints_what_it_shows(self):
        """In an example's output, a line of three dots stands for any lines."""
        shutil.copytree(SOURCE / "samples", self.folder / "samples")
        ran = 0
        for page in (SOURCE / "README.md", *SOURCE.glob("docs/*.md")):
            for block in re.findall(r"(?s)```console\n(.*?)```", page.read_text()):
                for command, shown in re.findall(r"(?ms)^\$ aaslint ([^\n]*)\n(.*?)(?=^\$ |\Z)", block):
                    with self.subTest(page=page.name, command=command):
                        pattern = ".*".join(map(re.escape, shown.split("...\n")))
                        self.assertRegex(self.aaslint(*shlex.split(command), code=(0, 1)), f"(?s)\\A{pattern}\\Z")
                    ran += 1
        self.assertGreater(ran, 5)

    def test_the_yaml_examples_are_read(self):
        def example(page):
            return re.search(r"(?s)```yaml\n(.*?)```", (SOURCE / "docs" / page).read_text()).group(1)

        self.write(".aaslint.yaml", example("configuration.md"))
        self.assertEqual(self.avatar(self.write("a.yaml", example("inputs.md")), code=0)["name"], "Fox")

    def test_links_lead_somewhere(self):
        for page in (SOURCE / "README.md", *SOURCE.glob("docs/*.md")):
            for link in re.findall(r"\]\(([^)#:]+)[)#]", page.read_text()):
                self.assertTrue((page.parent / link).exists(), f"{page.name}: {link}")


@release_only
class Packages(ProgramTest):
    def assert_works(self, program, docs):
        done = subprocess.run([program, docs / FOX], capture_output=True, text=True, cwd=self.folder)
        self.assertEqual((done.returncode, "161 of 3200" in done.stdout), (0, True), done.stderr)

    def test_cmake_install(self):
        subprocess.run(["cmake", "--install", PROGRAM.parent, "--prefix", self.folder], check=True, capture_output=True)
        self.assert_works(self.folder / "bin/aaslint", self.folder / "share/doc/aaslint")

    def test_the_deb_and_the_archive(self):
        config = PROGRAM.parent / "CPackConfig.cmake"
        subprocess.run(["cpack", "--config", config, "-B", self.folder], check=True, capture_output=True)
        subprocess.run(["dpkg-deb", "--extract", *self.folder.glob("*.deb"), self.folder], check=True)
        self.assert_works(self.folder / "usr/bin/aaslint", self.folder / "usr/share/doc/aaslint")
        with tarfile.open(*self.folder.glob("*.tar.gz")) as archive:
            archive.extractall(self.folder / "tar")
        (top,) = (self.folder / "tar").iterdir()
        self.assert_works(top / "bin/aaslint", top / "share/doc/aaslint")
        loaded = subprocess.check_output(["ldd", top / "bin/aaslint"], text=True)
        for library in ("libisal", "libmimalloc"):
            self.assertIn(f"{top}/bin/../lib/aaslint/{library}", loaded)

    def test_no_library_is_loaded_from_the_current_folder(self):
        for library in ("libisal.so.2", "libmimalloc.so.2"):
            self.write(library, "not a library")
        self.assert_works(PROGRAM, SOURCE)


@release_only
class Integrations(ProgramTest):
    def shell(self, script, **variables):
        environment = os.environ | {"PATH": f"{PROGRAM.parent}:{os.environ['PATH']}"} | variables
        return subprocess.run(["bash", "-ec", script], env=environment, cwd=self.folder, capture_output=True, text=True)

    def test_bash_completion(self):
        def offers(*words):
            script = f"""source {shlex.quote(str(SOURCE))}/scripts/completion/aaslint.bash
                COMP_WORDS=({shlex.join(words)}); COMP_CWORD={len(words) - 1}
                _aaslint aaslint {shlex.join([words[-1], words[-2]])}; echo "${{COMPREPLY[@]}}" """
            return self.shell(script).stdout.split()

        self.assertEqual(offers("aaslint", "ex"), ["explain", "export"])
        self.assertEqual(offers("aaslint", "f"), ["fix"])
        self.assertEqual(offers("aaslint", "Fox", "--wa"), ["--watch"])
        self.assertEqual(offers("aaslint", "fix", "Fox", "--un"), ["--undo"])
        self.assertEqual(offers("aaslint", "fix", "--accept", "menu-t"), ["menu-type"])
        self.assertEqual(offers("aaslint", "Fox", "--ma"), ["--max-bits"])
        self.assertEqual(offers("aaslint", "export", "--format", ""), ["yaml", "json"])
        self.assertEqual(offers("aaslint", "--ignore", "dup"), ["duplicate-parameter", "duplicate-guid"])

    def test_the_pre_commit_hook(self):
        (hook,) = yaml.safe_load((SOURCE / ".pre-commit-hooks.yaml").read_text())
        self.assertRegex(self.describe({}, {"Hat": "Toggle"}, "fox.aas.json"), hook["files"])
        self.assertEqual(self.shell(" ".join([hook["entry"], *hook["args"]])).returncode, 1)

    def test_the_actions_check_step(self):
        step = yaml.safe_load((SOURCE / "action.yml").read_text())["runs"]["steps"][-1]
        (self.folder / "aaslint").symlink_to(PROGRAM.parent)
        target = self.describe({"A": "int"}, file="my fox.json")
        variables = {"RUNNER_TEMP": ".", "GITHUB_STEP_SUMMARY": "summary.md", "FORMAT": "github"}
        done = self.shell(step["run"], TARGET=target, ARGS="--max-bits 8", **variables)
        self.assertEqual((done.returncode, done.stdout[:24]), (1, "::error file=my fox.json"))
        self.assertIn("over-limit", (self.folder / "summary.md").read_text())


class Windows(ProgramTest):
    def setUp(self):
        if not UNDER_WINE:
            self.skipTest("scripts/test-windows runs this")
        super().setUp()

    def test_every_format_has_the_same_bytes_as_on_linux(self):
        shutil.copytree(SOURCE / "samples", self.folder / "見本 é")
        for form in "text json sarif github csv markdown html".split():
            arguments = ["見本 é", "--format", form]
            linux = subprocess.run([os.environ["AASLINT_LINUX"], *arguments], cwd=self.folder, capture_output=True)
            self.assertEqual(self.aaslint(*arguments, code=1), linux.stdout.decode(), form)

    def test_paths_as_cmd_passes_them(self):
        self.describe({}, file="My Fox/a.aas.json")
        for path in ("My Fox\\a.aas.json", 'My Fox"', "my fox\\*.JSON", "My Fox\\"):
            self.assertEqual(self.avatar(path)["source"].lower(), "my fox/a.aas.json", path)
        self.assertEqual(self.aaslint("My Fox", "--output", "NUL"), "")
