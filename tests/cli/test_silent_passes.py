"""Faults of files and folders that must never look like a pass, and ordinary files that must not be refused."""

import os
import shutil

from program import ProgramTest, floats, found, linux_only
from unity_files import Project, Ref

STOCK_CONTROLLER = "ff926e022d914b84e8975ba6188a26f0"
STOCK_CLIP = "004085e00210cb94bb08bee30e582333"
BINARY = b"\0\0\0\x9a\0\0\0\0\0\0\0\x162021.3.45f1\0"


class StockAssets(ProgramTest):
    def setUp(self):
        super().setUp()
        self.project.controller("Edited.controller", floats(110)).save()
        self.meta = self.write("P/Assets/Edited.controller.meta", f"guid: {STOCK_CONTROLLER}\n")
        prefab = self.project.hierarchy("Fox.prefab")
        prefab.avatar(
            prefab.object("Fox"), self.project.overrides("O.overrideController", Ref(9100000, STOCK_CONTROLLER))
        )
        prefab.save()
        self.assertEqual(self.avatar("P", code=1)["budget"]["requested"], 3520)

    def test_a_damaged_meta(self):
        ours, theirs = f"guid: {STOCK_CONTROLLER}\n", f"guid: {'1' * 32}\n"
        for text, says in (
            (f"<<<<<<< HEAD\n{theirs}=======\n{ours}>>>>>>> b\n", "merge conflict"),
            (f"fileFormatVersion: 2\n{theirs}{ours}", "two GUID lines"),
            ("version https://git-lfs.github.com/spec/v1\n", "git lfs pull"),
            (ours[:20], "no GUID"),
        ):
            self.write(self.meta, text)
            self.refused("P/Assets/Fox.prefab", says=["Edited.controller.meta", says])

    @linux_only
    def test_a_meta_that_is_no_file(self):
        for make in (os.mkfifo, lambda path: path.symlink_to("gone")):
            (self.folder / self.meta).unlink()
            make(self.folder / self.meta)
            self.refused("P", says=["Edited.controller.meta", "no ordinary file"])

    def test_a_deleted_file(self):
        (self.project.assets / "Edited.controller").unlink()
        self.refused("P", says=["Edited.controller", "absent"])
        (self.folder / self.meta).unlink()
        self.write("P/Assets/Fur.png", "")
        self.write("P/Assets/Fur.png.meta", "damaged, but no controller's")
        self.assertEqual(self.avatar("P", code=0)["verdict"], "ok")

    def test_a_deleted_clip(self):
        controller = self.project.controller("C.controller", floats(1))
        controller.state(motion=Ref(7400000, STOCK_CLIP))
        self.project.avatar("Cat", controller)
        self.assertTrue(self.avatar("P/Assets/Cat.prefab")["budget"]["exact"])
        self.write("P/Assets/Wave.anim.meta", f"guid: {STOCK_CLIP}\n")
        self.assertFalse(self.avatar("P/Assets/Cat.prefab")["budget"]["exact"])


class Folders(ProgramTest):
    def setUp(self):
        super().setUp()
        self.controller = self.project.controller("C.controller", floats(2))
        self.controller.state(motion=self.project.clip("A.anim", "F0"))
        self.project.avatar("Fox", self.controller)

    def test_nothing_stands_in_for_an_unreadable_prefab(self):
        self.write("P/Assets/Fox.prefab", BINARY)
        self.project.package(self.folder / "a.unitypackage")
        for path in ("P", "a.unitypackage"):
            self.assertEqual(self.avatars(path, code=2), {})
            self.assertIn("C", self.avatars(path, "--controllers", code=2))

    def test_the_sdks_are_searched_only_on_request(self):
        for sdk in ("ABI.CCK", "CVR.CCK", "VRCSDK"):
            self.project.hierarchy(f"{sdk}/Mirror.prefab").write(BINARY)
        self.project.avatar("ABI.CCK/Demo", self.project.controller("ABI.CCK/Stock.controller", {}))
        self.project.package(self.folder / "a.unitypackage")
        for path in ("P", "a.unitypackage"):
            self.assertEqual(list(self.avatars(path, code=0)), ["Fox"])
            self.assertEqual(set(self.avatars(path, "--controllers", code=0)), {"Fox", "C", "Stock", "Demo"})
        self.assertIn("Demo", self.avatars("P/Assets/ABI.CCK", code=2))

    def test_copies_under_one_guid_that_give_the_same_result(self):
        def copy(name, old, new):
            self.assertIn(old, text := (self.project.assets / name).read_text())
            self.write(f"P/Assets/Copy/{name}", text.replace(old, new))
            shutil.copy(self.project.assets / f"{name}.meta", self.project.assets / "Copy")

        copy("A.anim", "AnimationClip:\n", "AnimationClip:\n  m_WrapMode: 2\n")
        copy("C.controller", "AnimatorState:\n", "AnimatorState:\n  m_Position: {x: 1, y: 2, z: 0}\n")
        self.assertEqual(len(found(self.avatar("P", code=0), "duplicate-guid")), 2)
        copy("A.anim", "F0", "F1")
        self.refused("P", says=["A.anim", "share the GUID"])

    def test_no_product_vanishes_from_a_batch(self):
        textures = Project(self.folder / "Textures")
        textures.hierarchy("Fur.png").write(b"only a picture")
        textures.package(self.folder / "Fur.unitypackage")
        notes = [(note["rule"], note["file"]) for note in self.json(".", code=0)["diagnostics"]]
        self.assertEqual(notes, [("nothing-to-check", "Fur.unitypackage"), ("nothing-to-check", "Textures")])
        self.assertIn("Textures", self.aaslint(".", "--format", "csv"))
        self.assertEqual(self.json(".", "--ignore", "nothing-to-check")["diagnostics"], [])
        self.write("Textures/.aaslint.yaml", "severity: {nothing-to-check: error}")
        self.aaslint(".", code=1)
        self.refused("Textures", says=["nothing to check"])

    def test_an_exclusion_can_be_taken_back(self):
        for name in ("Drafts/Main", "Drafts/Old", "!Mine/Cat"):
            self.project.avatar(name, self.controller)
        for patterns, left in (
            (["**/Drafts/*", "!Main.prefab"], {"Fox", "Cat", "Main"}),
            (["!Main.prefab", "**/Drafts/**"], {"Fox", "Cat"}),
            (["Drafts/", "!Main.prefab"], {"Fox", "Cat"}),
            (["*", "!*/", "!Old.prefab"], {"Old"}),
            (["\\!Mine"], {"Fox", "Main", "Old"}),
        ):
            self.assertEqual(set(self.avatars("P", *(f"--exclude={p}" for p in patterns))), left, patterns)
        self.write("P/.aaslint.yaml", "exclude: [Drafts]")
        self.assertIn("Old", self.avatars("P", "--exclude", "!Drafts"))

    @linux_only
    def test_two_dots_after_a_link(self):
        (self.folder / "link").symlink_to("P/ProjectSettings")
        self.assertEqual(self.avatar("link/../Assets/Fox.prefab")["source"], "P/Assets/Fox.prefab")

    @linux_only
    def test_a_config_that_is_no_file(self):
        config = self.project.root / ".aaslint.yaml"
        for make in (os.mkfifo, lambda path: path.symlink_to("gone")):
            make(config)
            for path in ("P", "P/Assets/Fox.prefab"):
                self.refused(path, says=[".aaslint.yaml", "no ordinary file"])
            config.unlink()

    def test_an_output_spares_the_project_but_replaces_its_own_kind(self):
        self.write("P/Assets/Readme.txt.meta", f"guid: {'2' * 32}\n")
        for name in ("Assets/Fur.mat", "Assets/Readme.txt", "Packages/manifest.json", "ProjectSettings/Version.txt"):
            self.refused("P", "--output", self.write(f"P/{name}", "mine"), says=["Unity project"])
            self.assertEqual((self.project.root / name).read_text(), "mine")
        for extension in ("txt", "md", "csv", "html", "sarif", "json"):
            self.aaslint("P", "--output", f"P/Assets/report.{extension}")
            self.write(f"P/Assets/report.{extension}.meta", f"guid: {'3' * 32}\n")
            self.aaslint("P", "--output", f"P/Assets/report.{extension}")

    def test_a_dash_is_standard_output(self):
        self.assertEqual(self.aaslint("P", "-o", "-"), self.aaslint("P"))
        self.write("P/Assets/Old.prefab", BINARY)
        self.aaslint("P", "-o", "-", code=2)
        self.assertEqual((self.stderr, (self.folder / "-").exists()), ("", False))

    def test_every_command_tells_of_an_interrupted_fix(self):
        self.write("P/.aaslint/fix-1/unfinished.json", '{"files": [], "folders": []}')
        fox = "P/Assets/Fox.prefab"
        for command in (["."], [fox], ["plan", "P"], ["explain", "F0", fox], ["export", fox], ["diff", fox, fox]):
            self.refused(*command, says=["interrupted", "aaslint fix P --undo"])
