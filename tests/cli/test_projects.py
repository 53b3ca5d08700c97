import csv
import functools
import gzip
import os
import resource
import shutil
import subprocess
import tarfile

from program import COMMAND, ProgramTest, floats, found, linux_only, release_only
from unity_files import Control, Project


def add_avatar(project, name="Fox", count=1, controller="C.controller"):
    return project.avatar(name, project.controller(controller, floats(count)))


class Roots(ProgramTest):
    def used(self, *arguments, **more):
        return {avatar["source"]: avatar["budget"]["used"] for avatar in self.json(*arguments, **more)["avatars"]}

    def move(self, name, folder):
        (self.folder / folder).mkdir(parents=True, exist_ok=True)
        for suffix in ("", ".meta"):
            shutil.move(self.project.assets / (name + suffix), self.folder / folder)

    def test_the_package_cache_and_local_packages_only_resolve(self):
        add_avatar(self.project)
        add_avatar(self.project, "Demo")
        self.move("C.controller", "P/Library/PackageCache/com.shop.base@1")
        self.move("Demo.prefab", "P/Library/PackageCache/com.shop.base@1")
        self.move("Fox.overrideController", "Elsewhere")
        self.write("P/Packages/manifest.json", '{"dependencies": {"com.me.parts": "file:../../Elsewhere"}}')
        self.assertEqual(self.used("P"), {"P/Assets/Fox.prefab": 32})

    def test_copies_without_project_settings_keep_their_own_guids(self):
        for name, count in (("all/old é", 1), ("all/[新] copy [2]", 2)):
            add_avatar(Project(self.folder / name), count=count)
            (self.folder / name / "ProjectSettings").rmdir()
        wanted = {"all/old é/Assets/Fox.prefab": 32, "all/[新] copy [2]/Assets/Fox.prefab": 64}
        self.assertEqual(self.used("all", code=0), wanted)
        self.assertEqual(list(self.used("[新] copy [2]", cwd="all").values()), [64])

    def test_a_unity_package_is_a_root_and_its_assets_folder_is_not(self):
        add_avatar(self.project)
        self.move("Fox.prefab", "pkg/Assets")
        self.move("Fox.overrideController", "pkg/Runtime")
        self.move("C.controller", "pkg/Runtime")
        self.refused("pkg/Runtime/../Assets/Fox.prefab", "--project", "P", says=["absent"])
        self.write("pkg/package.json", '{"name": "com.me.fox", "version": "1.0.0"}')
        self.assertEqual(self.used("Fox.prefab", cwd="pkg/Assets"), {"Fox.prefab": 32})

    def test_an_ignored_folder_is_used_only_when_given(self):
        add_avatar(self.project)
        backup = Project(self.folder / "scratch")
        add_avatar(backup, count=3)
        shutil.copytree(backup.assets, self.project.assets / "Backup~")
        self.assertEqual(self.used("P", code=0), {"P/Assets/Fox.prefab": 32})
        self.assertEqual(self.used("P/Assets/Backup~", code=0), {"P/Assets/Backup~/Fox.prefab": 96})

    def test_a_copy_beside_assets_is_checked_against_its_own_files(self):
        add_avatar(self.project)
        add_avatar(Project(self.project.root / "Backup"), count=3)
        (self.project.root / "Backup/ProjectSettings").rmdir()
        self.assertEqual(self.used("P", code=0), {"P/Assets/Fox.prefab": 32, "P/Backup/Assets/Fox.prefab": 96})

    def test_a_folder_of_controllers_does_not_depend_on_the_other_arguments(self):
        add_avatar(self.project)
        self.project.controller("AddOn/Tail.controller", {}).save()
        self.assertEqual(list(self.avatars("P/Assets/AddOn", "P/Assets/Fox.prefab", code=0)), ["Tail", "Fox"])

    @linux_only
    def test_links_are_followed_once(self):
        add_avatar(self.project)
        self.move("C.controller", "Linked")
        for name, target in (("Lib", "Linked"), ("Again", "Linked"), ("Up", "P"), ("Self", "P/Assets/Self")):
            (self.project.assets / name).symlink_to(self.folder / target)
        (self.folder / "Linked/Back").symlink_to(self.project.assets)
        self.assertEqual(found(self.avatar("P", code=0), "duplicate-guid"), [])

    @linux_only
    def test_a_folder_that_cannot_be_listed(self):
        add_avatar(self.project)
        (self.project.assets / "Locked").mkdir(mode=0)
        # Root reads everything, unless it gives that up.
        prefix = ["setpriv", "--bounding-set=-dac_override,-dac_read_search"] if os.geteuid() == 0 else []
        done = subprocess.run([*prefix, *COMMAND, "P"], cwd=self.folder, capture_output=True, text=True)
        self.assertEqual(done.returncode, 2)
        self.assertRegex(done.stdout, r"(?s)P/Assets/Locked.*1 avatar checked")

    def test_paths_past_260_characters(self):
        deep = "/".join(["とても長いフォルダの名前" * 3] * 9)
        add_avatar(self.project, f"{deep}/Fox", controller=f"{deep}/C.controller")
        self.assertEqual(self.used("P"), {f"P/Assets/{deep}/Fox.prefab": 32})
        self.aaslint(f"P/Assets/{deep}/Fox.prefab", "--output", f"P/Assets/{deep}/report.txt")
        self.assertIn("Fox", (self.project.assets / deep / "report.txt").read_text())

    def test_wildcards_that_no_shell_expanded(self):
        for name in ("One/Fox", "Two/Cat", "Two/Dog"):
            add_avatar(self.project, name)
        self.assertEqual(list(self.avatars("P/Assets/*/?o?.prefab")), ["Fox", "Dog"])
        self.refused("P/*.prefab", says=["*.prefab", "no such file"])

    def test_a_shared_guid_matters_only_when_it_is_in_use(self):
        add_avatar(self.project)
        for name in ("A.png", "B.png"):
            self.write(f"P/Assets/{name}", name)
            self.write(f"P/Assets/{name}.meta", f"guid: {'1' * 32}\n")
        shutil.copy(self.project.assets / "C.controller.meta", self.project.assets / "Copy.controller.meta")
        self.assertEqual(found(self.avatar("P", code=0), "duplicate-guid"), [], "the .meta has no asset")
        text = (self.project.assets / "C.controller").read_bytes()
        self.write("P/Assets/Copy.controller", text.replace(b"\n", b"\r\n"))
        self.assertEqual(found(self.avatar("P", code=0), "duplicate-guid"), [None])
        self.write("P/Assets/Copy.controller", text.replace(b"F0", b"F1"))
        self.refused("P", says=["C.controller", "Copy.controller", "share the GUID"])


class Batches(ProgramTest):
    def test_fifty_avatars_of_which_five_are_broken(self):
        for i in range(50):
            add_avatar(self.project, f"A{i}", 1, f"A{i}.controller")
        self.write("P/Assets/A1.controller", "")
        self.write("P/Assets/A2.controller", b"\0\0\0\x16binary")
        self.write("P/Assets/A3.overrideController", "version https://git-lfs.github.com/spec/v1\n")
        (self.project.assets / "A4.controller").unlink()
        self.write("P/Assets/A5.prefab", (self.project.assets / "A5.prefab").read_text() + "=======\n")
        rows = list(csv.DictReader(self.aaslint("P", "--format", "csv", code=2).splitlines()))
        self.assertEqual(sorted(row["verdict"] for row in rows), ["incomplete"] * 5 + ["ok"] * 45)
        text = self.aaslint("P", code=2)
        self.assertTrue(all(f"A{i}.prefab" in text for i in range(50)))

    def test_the_output_is_the_same_for_any_jobs(self):
        controller = self.project.controller("C.controller", floats(110))
        for i in range(20):
            controller.state(motion=self.project.clip(f"{i}.anim", f"F{i}"))
        family = [self.project.avatar("Base", controller, [Control("Gone")])]
        for i in range(60):
            variant = self.project.hierarchy(f"{i % 7}/V{i}.prefab")
            variant.instance(family[i // 2], f"V{i}")
            family.append(variant.save())
        family[9].write(b"")
        for command in (["check"], ["check", "--format=html"], ["plan"], ["explain", "F50"]):
            outputs = {self.aaslint(*command, "P", "--jobs", jobs, code=2) for jobs in (1, 2, 16)}
            self.assertEqual(len(outputs), 1, command)

    def test_a_large_scene_gives_the_same_for_any_jobs(self):
        scene = self.project.hierarchy("Big.unity")
        controller = self.project.controller("C.controller", floats(2)).save()
        for i in range(12):
            scene.avatar(scene.object(f"Fox {i}"), controller, [Control("Gone")])
            scene.clip(f"F{i}")
            for _ in range(12):
                scene.add(43, "Mesh", {"_typelessdata": "0" * 50_000})
        scene.save()
        outputs = {self.aaslint("P", "--format=json", "--jobs", jobs, code=1) for jobs in (1, 2, 16)}
        self.assertEqual(len(outputs), 1)
        (finding,) = (d for d in self.avatars("P")["Fox 11"]["diagnostics"] if d["rule"] == "missing-parameter")
        self.assertEqual(self.line_of(finding), "machineName: Gone")

    def test_avatars_that_share_a_controller_keep_their_own_menus(self):
        controller = self.project.controller("C.controller", floats(2))
        for name in ("F0", "F1"):
            self.project.avatar(name, controller, [Control(name)])
        for name, avatar in self.avatars("P").items():
            self.assertEqual(avatar["saveable"], [name])

    @release_only
    def test_too_little_memory_is_an_error_and_no_crash(self):
        command = [*COMMAND, self.describe(floats(200_000))]
        for megabytes in (24, 64):
            limit = functools.partial(resource.setrlimit, resource.RLIMIT_AS, (megabytes << 20,) * 2)
            done = subprocess.run(command, cwd=self.folder, preexec_fn=limit, capture_output=True, text=True)
            self.assertEqual((done.returncode, "not enough memory" in done.stderr), (2, True), done.stderr)

    def test_a_file_given_twice_is_checked_once(self):
        add_avatar(self.project)
        self.assertEqual(self.avatar("P", "./P/Assets/Fox.prefab")["name"], "Fox")

    def test_each_path_must_hold_something(self):
        add_avatar(self.project)
        self.write("empty/notes.txt", "")
        self.refused("P", "empty", says=["nothing to check", "*.aas.json", "1 avatar checked"])
        self.refused("empty/notes.txt", says=[".prefab"])
        self.refused("P", "--avatar", "Fx", says=['Did you mean "Fox"'])


class Packages(ProgramTest):
    def setUp(self):
        super().setUp()
        controller = self.project.controller("狐/C.controller", floats(2))
        controller.state(motion=self.project.clip("A.anim", "F0"))
        self.project.avatar("狐/Fox", controller)
        self.file = self.folder / "a.unitypackage"

    def test_any_order_and_any_kind_of_tar(self):
        for seed, kind in enumerate((tarfile.USTAR_FORMAT, tarfile.GNU_FORMAT, tarfile.PAX_FORMAT)):
            self.project.package(self.file, seed, kind, prefix="./" * 60)
            avatar = self.avatar("a.unitypackage", code=0)
            self.assertEqual((avatar["source"], avatar["budget"]["used"]), ("a.unitypackage/Assets/狐/Fox.prefab", 32))

    def test_a_folder_named_like_an_asset(self):
        archive = gzip.decompress(self.project.package(self.file).read_bytes())
        for part, content in (("pathname", b"Packages/com.shop.unity"), ("asset.meta", b"folderAsset: yes\n")):
            entry = tarfile.TarInfo(f"{'f' * 32}/{part}")
            entry.size = len(content)
            archive = entry.tobuf() + content.ljust(512, b"\0") + archive
        self.file.write_bytes(gzip.compress(archive))
        self.assertEqual(self.avatar("a.unitypackage", code=0)["name"], "Fox")

    def test_two_gzip_members(self):
        archive = gzip.decompress(self.project.package(self.file).read_bytes())
        self.file.write_bytes(gzip.compress(archive[:999]) + gzip.compress(archive[999:]))
        self.assertEqual(self.avatar("a.unitypackage")["name"], "Fox")

    def test_damage(self):
        whole = self.project.package(self.file).read_bytes()
        huge = tarfile.TarInfo("a" * 32 + "/asset")
        huge.size = 17 * 2**30
        for content, says in (
            (whole[:-4], "cut short"),
            (whole[:-8] + b"12345678", "corrupt"),
            (gzip.compress(gzip.decompress(whole)[:2048]), "cut short"),
            (gzip.compress(b"x" * 2048), "tar"),
            (gzip.compress(huge.tobuf(tarfile.GNU_FORMAT)), "16 GiB"),
            (b"PK\3\4", "zip"),
            (b"", "empty"),
        ):
            self.file.write_bytes(content)
            self.refused("a.unitypackage", says=["a.unitypackage", says])

    def test_it_is_skipped_in_a_project_that_has_an_avatar(self):
        shutil.copy(self.project.package(self.file), self.project.assets)
        self.assertEqual(self.avatar("P")["source"], "P/Assets/狐/Fox.prefab")
        (self.project.assets / "狐/Fox.prefab").unlink()
        self.assertIn("P/Assets/a.unitypackage/Assets/狐/Fox.prefab", self.aaslint("P", "--format=csv"))

    def test_it_may_hold_descriptions_and_packages(self):
        outer = Project(self.folder / "Outer")
        outer.hierarchy("Inner.unitypackage").write(self.project.package(self.file).read_bytes())
        outer.hierarchy("cat.aas.yaml").write(b"parameters: []")
        outer.package(self.file)
        self.assertEqual(sorted(self.avatars("a.unitypackage")), ["Fox", "cat"])

    def test_what_it_lacks_may_come_from_a_project(self):
        shutil.copytree(self.project.root, self.folder / "Full")
        (self.project.assets / "狐/C.controller.meta").unlink()
        self.project.package(self.file)
        self.refused("a.unitypackage", says=["absent", "the package"])
        self.assertEqual(self.avatar("a.unitypackage", "--project", "Full")["budget"]["used"], 32)
