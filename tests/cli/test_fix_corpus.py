"""`fix` on real controllers, played by the corpus's own player. AASLINT_WHOLE_CORPUS=1 takes all, and not a sample."""

import os
import shutil
import sys
import unittest

import yaml
from fixing import FixTest
from program import SHARED, release_only
from unity_files import Control, Ref

CORPUS = SHARED / "corpus"
FACES = (
    "UE Blendshapes",
    "UE Blendshapes TongueSteps",
    "SRanipal Blendshapes",
    "ARKit Blendshapes",
    "Shared",
)
WHOLE = bool(os.environ.get("AASLINT_WHOLE_CORPUS"))
FOX = "P/Assets/Fox.prefab"


def costly(avatar):
    return [item["name"] for item in avatar["parameters"] if item["status"] in ("synced", "demoted")]


@release_only
@unittest.skipUnless(CORPUS.is_dir(), "there is no corpus")
class RealControllers(FixTest):
    @classmethod
    def setUpClass(cls):
        sys.path.append(str(SHARED / "cases"))
        cls.animator = __import__("animator")

    def install(self, product, folder):
        target = self.project.root / folder / product.name
        shutil.copytree(product, target, copy_function=shutil.copyfile)
        for inner in target.glob("**/"):
            inner.chmod(0o755)
        return target

    def wear(self, controller, menu=()):
        guid = yaml.load(controller.with_suffix(".controller.meta").read_text(), yaml.CBaseLoader)["guid"]
        prefab = self.project.hierarchy("Fox.prefab")
        prefab.avatar(prefab.object("Fox"), self.project.overrides("Fox.overrideController", Ref(9100000, guid)), menu)
        prefab.save()
        return self.avatar(FOX)

    def played(self):
        return self.animator.Controller(self.project.root, self.folder / self.avatar(FOX)["controller"])

    def test_face_tracking_fits_and_every_tracked_name_syncs(self):
        package = self.install(next((CORPUS / "vrcft-templates/Packages").glob("*/")), "Packages")
        for face in FACES if WHOLE else FACES[:1]:
            with self.subTest(face):
                before = self.wear(next(package.rglob(f"FX - Face Tracking - {face}.controller")))
                with self.fixed(FOX):
                    after = self.avatar(FOX)
                self.assertEqual(after["demoted"], [])
                self.assertLessEqual({name for name in costly(before) if "v2/" in name}, set(costly(after)))

    def test_every_controller_survives_every_step(self):
        products = sorted(path for path in CORPUS.iterdir() if any(path.rglob("*.controller")))
        for product in products:
            installed = self.install(product, "Assets")
            controllers = sorted(path for path in installed.rglob("*.controller") if "~" not in str(path))
            for controller in controllers if WHOLE else controllers[2::40]:
                with self.subTest(str(controller.relative_to(self.project.assets))):
                    self.expect_to_survive(controller)
            shutil.rmtree(installed)

    def expect_to_survive(self, controller):
        names = costly(self.wear(controller))
        self.wear(controller, [Control(name) for name in names])
        before = self.played()
        if self.avatar("fix", FOX)["repairs"]:
            # A repair is meant to change how the avatar plays, so the other steps are judged from there.
            with self.fixed(FOX):
                before = self.played()
        with self.fixed(FOX, "--all", "--accept", "*"):
            after = self.played()
        writers = [(name, name if name in after.types else f"#{name}", (0, 1)) for name in names]
        self.assertEqual(self.animator.differences(before, after, writers, rounds=20), [])
