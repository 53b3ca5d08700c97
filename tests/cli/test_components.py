from program import ProgramTest, found
from unity_files import NONE, Asset, Ref


class Components(ProgramTest):
    """Nothing on the avatar reads Score, so it is called unused unless a component may."""

    def setUp(self):
        super().setUp()
        self.controller = self.project.controller("C.controller", {"Score": "float"})
        self.controller.state()
        self.fox = self.project.avatar("Fox", self.controller)
        self.animator = self.fox.add(95, "Animator", {"m_GameObject": self.fox.root.object, "m_Controller": NONE})

    def unused(self, path="P/Assets/Fox.prefab"):
        self.fox.save()
        return found(self.avatar(path), "unused-parameter")

    def writers(self, path):
        return self.aaslint("explain", "Score", path)

    def test_an_unknown_script_matters_only_if_it_holds_the_avatars_animator(self):
        child = self.fox.object("Prop", self.fox.root)
        other = self.fox.add(95, "Animator", {"m_GameObject": child.object, "m_Controller": NONE})
        script = self.fox.component(child, "c" * 32, targets=[other, self.fox.root.transform])
        self.assertEqual(self.unused(), ["Score"])
        self.fox.fields(script)["targets"].append(self.animator)
        self.assertEqual(self.unused(), [])

    def test_a_variant_can_hand_an_unknown_script_the_animator(self):
        script = self.fox.component(self.fox.root, "c" * 32, target=NONE)
        variant = self.project.hierarchy("V.prefab")
        instance = variant.instance(self.fox, "V", others=[(script, "target", Ref(95))]).instance
        alias = {"m_CorrespondingSourceObject": self.fox.outside(self.animator), "m_PrefabInstance": instance}
        variant.add(95, "Animator", alias, 95, " stripped")
        variant.save()
        self.assertEqual((self.unused(), self.unused("P/Assets/V.prefab")), (["Score"], []))

    def test_a_wasm_script_is_told_by_its_source(self):
        source = Asset(self.project, "Game.cs")
        self.fox.component(self.fox.root, source.guid, speed=1)
        for base, unused in (("MonoBehaviour", ["Score"]), ("WasmBehaviour", [])):
            source.write(f"public class Game : {base} {{}}".encode())
            self.assertEqual(self.unused(), unused)
            self.assertEqual(self.unused(self.project.package(self.folder / "Fox.unitypackage")), unused)

    def test_a_contact_animator_writes(self):
        child = self.fox.object("Nose", self.fox.root)
        self.fox.component(child, "b5753470240748ddb55f3794523ec111", animator=self.animator, parameter="Score")
        self.fox.save()
        self.assertIn("Nose", self.writers("P/Assets/Fox.prefab"))

    def test_tools_that_are_not_predicted_leave_the_avatar_incomplete(self):
        for guid in ("18991c6edc3521548fc119c234a6f5da", "dec933cd0dfe62d44b78a932128a5438"):
            fox = self.project.avatar("Fox", self.controller)
            fox.component(fox.root, guid)
            fox.save()
            self.assertEqual(self.avatar("P/Assets/Fox.prefab")["verdict"], "incomplete")
