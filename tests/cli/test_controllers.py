import zlib

from program import ProgramTest, floats, found, statuses
from unity_files import NONE, NOWHERE, Asset, Control, Ref


class Curves(ProgramTest):
    def curves(self, path="P/Assets/C.controller"):
        return [name for name, status in statuses(self.avatar(path)).items() if status == "curve"]

    def clip(self, name):
        return self.project.clip(f"{name}.anim", name)

    def test_only_clips_that_can_play_count(self):
        controller = self.project.controller("C.controller", floats(8))
        first = controller.state(motion=self.clip("F0"))
        controller.sub_machine()
        trees = Asset(self.project, "Trees.anything")
        inner = trees.tree("F7", trees.clip("F1"), self.clip("F2"))
        trees.write()
        controller.state(motion=controller.tree("F7", trees.outside(inner), kind=4))
        controller.machine()
        orphan = controller.state(motion=self.clip("F3"))
        motions = [{"m_State": first, "m_Motion": self.clip("F4")}, {"m_State": orphan, "m_Motion": self.clip("F5")}]
        controller.layer("Mirror", synced_to=0, m_Motions=motions)
        controller.state("In the synced layer's own machine", motion=self.clip("F6"))
        controller.save()
        self.assertEqual(self.curves(), ["F0", "F1", "F2", "F4"])

    def test_bindings_count_when_there_are_no_curves(self):
        clip = Asset(self.project, "Packed.anim")
        bindings = [
            {"path": 0, "attribute": zlib.crc32(name.encode()), "typeID": 95, "customType": body}
            for name, body in (("F0", 0), ("F1", 8))
        ]
        main = clip.add(
            74, "AnimationClip", {"m_FloatCurves": [], "m_ClipBindingConstant": {"genericBindings": bindings}}
        )
        clip.write()
        controller = self.project.controller("C.controller", floats(2))
        controller.state(motion=clip.outside(main))
        controller.save()
        self.assertEqual(self.curves(), ["F0"])

    def test_a_chain_of_override_controllers(self):
        controller = self.project.controller("C.controller", floats(7))
        clips = [self.clip(f"F{i}") for i in range(6)]
        embedded = controller.clip("F6")
        for motion in (clips[0], clips[1], embedded):
            controller.state(motion=motion)
        inner = self.project.overrides(
            "Inner.overrideController", controller.save(), {clips[0]: clips[2], clips[1]: NONE}
        )
        swaps = {clips[2]: clips[3], controller.outside(embedded): clips[4], NOWHERE: clips[5]}
        self.project.overrides("Outer.overrideController", inner, swaps)
        self.assertEqual(self.curves("P/Assets/Outer.overrideController"), ["F1", "F3", "F4"])


class StockAssets(ProgramTest):
    CLIP = Ref(7400000, "004085e00210cb94bb08bee30e582333")

    def avatar_on(self, controller, menu=()):
        swaps = {self.CLIP: self.project.clip("Walk.anim", "F0")}
        prefab = self.project.hierarchy("Fox.prefab")
        prefab.avatar(prefab.object("Fox"), self.project.overrides("O.overrideController", controller, swaps), menu)
        return prefab.save()

    def test_an_override_reaches_into_the_built_in_movement_tree(self):
        controller = self.project.controller("C.controller", floats(1))
        controller.state(motion=Ref(20600000, "e515756f6fe01514ca3d7b4199f2550f"))
        self.avatar_on(controller.save())
        self.assertEqual(statuses(self.avatar("P")), {"F0": "curve"})

    def test_the_built_in_controller_reads_its_parameters_and_needs_its_overrides(self):
        self.avatar_on(Ref(9100000, "ff926e022d914b84e8975ba6188a26f0"), [Control("Swimming")])
        self.assertEqual(self.avatar("P")["diagnostics"], [])
        self.write("P/Assets/Walk.anim", "")
        self.refused("P", says=["Walk.anim"])

    def test_a_controller_without_a_guid_may_be_the_stock_one(self):
        self.avatar_on(Ref(9100000, "ff926e022d914b84e8975ba6188a26f0"))
        self.project.controller("Edited.controller", floats(1)).save()
        self.write("P/Assets/Edited.controller.meta", "version https://git-lfs.github.com/spec/v1\n")
        self.refused("P", says=["Edited.controller.meta"])


class Doubt(ProgramTest):
    def check(self, motion, parameters):
        controller = self.project.controller("C.controller", parameters)
        controller.state(motion=motion)
        self.project.avatar("Fox", controller, [Control("F0")])
        return self.avatar("P")

    def test_an_absent_motion_may_read_anything(self):
        avatar = self.check(NOWHERE, floats(2))
        self.assertEqual((avatar["verdict"], avatar["budget"]["exact"]), ("ok", False))
        self.assertEqual([finding["rule"] for finding in avatar["diagnostics"]], ["unresolved-clip"])

    def test_a_clip_in_a_model_reads_nothing(self):
        avatar = self.check(Ref(7400002, self.project.model("Dance.fbx").guid), floats(2))
        self.assertEqual((found(avatar, "dead-control"), found(avatar, "unused-parameter")), (["F0"], ["F1"]))
        self.assertFalse(avatar["budget"]["exact"])

    def test_only_a_demotion_that_a_clip_could_undo_is_a_may(self):
        ints = {f"I{i}": "int" for i in range(100)}
        avatar = self.check(NOWHERE, ints | {"Sure": "bool", "F0": "float"})
        messages = {d["parameter"]: d["message"] for d in avatar["diagnostics"] if d["rule"] == "demoted-parameter"}
        self.assertIn("will not see", messages["Sure"])
        self.assertIn("may not see", messages["F0"])


class Damage(ProgramTest):
    def setUp(self):
        super().setUp()
        self.controller = self.project.controller("C.controller", floats(1))

    def test_each_kind_has_its_own_cause_and_cure(self):
        self.controller.state(motion=self.project.clip("A.anim", "F0"))
        self.project.avatar("Fox", self.controller)
        for name in ("A.anim", "C.controller", "Fox.overrideController", "Fox.prefab"):
            whole = (self.project.assets / name).read_bytes()
            for content, says in (
                (b"", ["empty", "Restore"]),
                (b"\0\0\0\x16\0\0" + b"2022.3.58f1\0" * 9, ["binary", "Force Text"]),
                (b"version https://git-lfs.github.com/spec/v1\n", ["Git LFS", "git lfs pull"]),
                (whole.replace(b"\n  m_", b"\n<<<<<<< ours\n  m_", 1), [":5", "merge conflict", "Finish the merge"]),
                (whole[:-3], ["cut short"]),
                (whole.decode().encode("utf-16"), ["UTF-16"]),
            ):
                with self.subTest(name=name, says=says):
                    self.write(f"P/Assets/{name}", content)
                    self.refused("P/Assets/Fox.prefab", says=[name, *says])
            self.write(f"P/Assets/{name}", whole)

    def test_a_blend_tree_that_holds_itself(self):
        tree = self.controller.tree("F0")
        self.controller.fields(tree)["m_Childs"][0]["m_Motion"] = tree
        self.controller.state(motion=tree)
        self.controller.save()
        self.refused("P", says=["C.controller:", "cycle"])

    def test_blend_trees_that_hold_each_other(self):
        one, other = Asset(self.project, "One.asset"), Asset(self.project, "Other.asset")
        first = one.tree("F0")
        one.fields(first)["m_Childs"][0]["m_Motion"] = other.outside(other.tree("F0", one.outside(first)))
        one.write()
        other.write()
        self.controller.state(motion=one.outside(first))
        self.controller.save()
        self.refused("P", says=["Other.asset:", "cycle"])

    def test_an_unknown_extension_is_a_model_only_if_it_holds_one(self):
        motion = Asset(self.project, "Motion.xyz")
        self.controller.state(motion=Ref(20600000, motion.guid))
        self.controller.save()
        binary = bytes(20) + b"2022.3.58f1\0"
        for content, code in ((b"", 2), (b"version https://git-lfs.github.com/", 2), (binary, 2), (b"XYZ\0model", 0)):
            motion.write(content)
            self.aaslint("P", code=code)

    def test_trees_nest_up_to_the_limit(self):
        motion = self.project.clip("A.anim", "F0")
        for depth in range(300):
            motion = self.controller.tree("F0", motion)
            if depth == 250:
                self.controller.state(motion=motion)
                self.controller.save()
                self.assertEqual(statuses(self.avatar("P")), {"F0": "curve"})
        self.controller.layers.clear()
        self.controller.state(motion=motion)
        self.controller.save()
        self.refused("P", says=["256"])

    def test_an_override_controller_without_a_controller(self):
        self.project.overrides("O.overrideController", NONE)
        self.refused("P", says=["O.overrideController:5", "no controller"])

    def test_an_unreadable_controller_makes_nothing_missing(self):
        self.project.avatar("Fox", self.controller, [Control("F0")])
        self.write("P/Assets/C.controller", "")
        avatar = self.avatar("P", code=2)
        self.assertEqual((avatar["verdict"], avatar["missing"], len(avatar["diagnostics"])), ("incomplete", [], 1))

    def test_an_asset_past_the_limit(self):
        with open(self.project.assets / "Big.unity", "wb") as file:
            file.write(b"%YAML 1.1\n")
            file.truncate(2**30 + 1)
        self.refused("P", says=["1 GiB"])
