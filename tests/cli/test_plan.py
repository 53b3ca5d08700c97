from program import ProgramTest, floats
from unity_files import NONE, Control
from vrchat_files import Prefab


class PlanTest(ProgramTest):
    def plan(self, *arguments):
        return self.avatar("plan", *(arguments or ["P"]), code=(0, 2))

    def safe(self, *arguments):
        return {step["parameter"]: step["action"] for step in self.plan(*arguments)["steps"] if step["safe"]}


class Steps(PlanTest):
    def blended(self, names, menu=(), more=None):
        c = self.project.controller("C.controller", dict.fromkeys(names, "float") | (more or {}))
        for name in names:
            c.state(motion=c.tree(name))
        return self.project.avatar("Fox", c, list(menu))

    def test_what_is_known_to_be_on_or_off(self):
        bits = ["FT/v2/JawX1", "FT/v2/JawX16", "v2/JawXNegative"]
        self.blended([*bits, "FT/v2/JawX", "FT/v2/JawX3", "Hat2", "Lamp", "Cape"], [Control("Cape")])
        self.assertEqual(self.safe(), dict.fromkeys([*bits, "Cape"], "sync-as-bool"))
        self.write("P/.aaslint.yaml", "external: [Cape, Lamp]\non-off: [La*]")
        self.assertEqual(self.safe(), dict.fromkeys([*bits, "Lamp"], "sync-as-bool"))

    def test_a_copy_is_on_or_off_only_if_its_source_is(self):
        c = self.project.controller("C.controller", dict.fromkeys("Switch Dial A B C Stale".split(), "float"))
        for target, source in (("A", "Switch"), ("Switch", "A"), ("B", "Dial"), ("C", "B")):
            c.drive(target, source, aParamType=1, targetType=1)
        c.drive("Stale", 1, targetType=3)
        c.state(when=[(name, ">", 0.5) for name in ("A", "C", "Stale")])
        self.project.avatar("Fox", c, [Control("Switch"), Control("Dial", "Slider")])
        self.assertEqual(self.safe(), {"Switch": "retype-bool", "A": "retype-bool"})

    def test_what_the_avatar_only_writes_may_feed_haptics(self):
        c = self.project.controller("C.controller", {"Buzz": "float", "Count": "float", "Spare": "float"})
        c.drive("Buzz", 1, local=True)
        c.drive("Count", "Count", local=True, op=1)
        self.project.avatar("Fox", c)
        self.assertEqual(self.safe(), {"Spare": "remove"})

    def test_losses_come_last_in_whole_features_and_are_named(self):
        tongue, eyes = [f"FT/v2/Tongue{axis}" for axis in "XYZ"], [f"FT/v2/EyeLid{i}x" for i in range(97)]
        fur = ["Fur-r", "Fur-g", "Fur-b"]
        self.blended([*eyes, *tongue, *fur, "Hat"], [Control("Fur", "Color"), Control("Hat")])
        plan = self.plan()
        self.assertEqual([step["parameters"] for step in plan["steps"]], [["Hat"], fur, tongue, eyes])
        self.assertEqual([step["loses"] is None for step in plan["steps"]], [True, False, False, False])
        self.assertEqual((plan["fits"], plan["stepsToFit"]), ("with-loss", 3))
        self.assertIn('giving up "Fur", FT/v2/Tongue*', plan["outlook"])

    def test_a_tracked_name_is_no_constant(self):
        self.blended(
            ["Weight", "v2/EyeLid", "Mine"], more={"Weight": "float=1", "v2/EyeLid": "float=0.75", "Mine": "float=1"}
        )
        self.write("P/.aaslint.yaml", "external: [Mine]")
        self.assertEqual([step["parameter"] for step in self.plan()["steps"] if not step["loses"]], ["Weight"])

    def test_it_fits_only_if_it_does_with_swimming_counted(self):
        c = self.project.controller(
            "C.controller", {"Swimming": "bool"} | floats(99) | {f"B{i}": "bool" for i in range(32)}
        )
        c.state(when=[(f"B{i}", "if", 0) for i in range(32)] + [(name, ">", 0.5) for name in floats(99)])
        self.project.avatar("Fox", c, [Control(name, "Slider") for name in floats(99)])
        plan = self.plan()
        self.assertEqual((plan["before"]["requested"], plan["fits"], self.safe()), (3200, "safely", {"F98": "reorder"}))

    def test_nothing_is_promised_of_an_incomplete_avatar(self):
        prefab = self.blended(["Hat"])
        prefab.component(prefab.root, "CVRFury")
        prefab.save()
        self.assertEqual(self.plan()["fits"], "unknown")
        self.assertNotIn("it fits", self.aaslint("plan", "P").replace("whether it fits", ""))


class Families(PlanTest):
    def setUp(self):
        super().setUp()
        self.controller = self.project.controller("C.controller", {"Coat": "float", "Spare": "float"})
        self.controller.state(when=[("Coat", ">", 0.1)])
        self.fox = self.project.avatar("Fox", self.controller, [Control("Coat")])

    def fox_steps(self):
        return self.safe("P/Assets/Fox.prefab")

    def test_a_sibling_counts_whichever_path_was_given(self):
        self.assertEqual(self.fox_steps(), {"Coat": "retype-bool", "Spare": "remove"})
        self.project.avatar("Cat", self.controller, [Control("Coat", "Slider")])
        self.assertEqual(self.fox_steps(), {"Spare": "remove"})
        self.project.avatar("Dog", self.controller, [Control("Spare", "Slider")])
        self.assertEqual(self.fox_steps(), {})

    def test_a_siblings_blind_spot_is_named(self):
        cat = self.project.avatar("Cat", self.controller)
        cat.component(cat.root, "lua")
        cat.save()
        self.assertEqual(self.fox_steps(), {})
        self.assertIn('"Cat" in Cat.prefab', self.plan("P/Assets/Fox.prefab")["doubt"])

    def test_an_unread_scene_may_hold_a_sibling_unless_it_is_excluded(self):
        self.write("P/Assets/Old.unity", "version https://git-lfs.github.com/spec/v1\n")
        self.assertEqual(self.fox_steps(), {})
        self.write("P/.aaslint.yaml", "exclude: [Old.unity]")
        self.assertEqual(len(self.fox_steps()), 2)

    def test_an_avatar_on_another_controller_does_not_count(self):
        self.project.avatar("Cat", self.project.controller("D.controller", floats(1)), [Control("Coat", "Slider")])
        self.assertEqual(len(self.fox_steps()), 2)

    def test_the_layers_of_the_base_controller_count(self):
        base = self.project.controller("Base.controller", {"Spare": "float"})
        base.state(motion=base.tree("Spare"))
        fox = self.project.hierarchy("Fox.prefab")
        generated = self.controller.save()
        overrides = self.project.overrides("Fox.overrideController", generated)
        fox.avatar(fox.object("Fox"), overrides, [Control("Coat")], animator=generated, baseController=base.save())
        fox.save()
        self.assertEqual(self.fox_steps(), {"Coat": "retype-bool"})

    def test_the_clips_of_another_animator_on_the_controller_count(self):
        idle = self.project.clip("Idle.anim")
        self.controller.state(motion=idle)
        swaps = {idle: self.project.clip("Ramp.anim", "Coat")}
        overrides = self.project.overrides("Clone.overrideController", self.controller.save(), swaps)
        child = self.fox.object("Clone", self.fox.root)
        self.fox.add(95, "Animator", {"m_GameObject": child.object, "m_Controller": overrides})
        self.fox.save()
        self.assertEqual(self.fox_steps(), {"Spare": "remove"})

    def test_a_vrchat_avatar_beside_another_avatar_counts(self):
        scene = Prefab(self.project, "Both")
        scene.descriptor(fx=self.controller.save())
        scene.avatar(scene.object("Cat"), NONE)
        scene.save()
        self.assertEqual(self.fox_steps(), {})

    def test_a_trigger_that_ends_before_its_tasks_is_cut_short(self):
        self.fox.component(self.fox.root, "trigger", settingName="", useAdvancedTrigger=1)
        self.fox.save()
        self.refused("P", says=["cut short"])

    def test_a_vrchat_avatar_on_the_same_controller_counts(self):
        original = Prefab(self.project, "Original")
        original.descriptor(fx=self.controller.save())
        original.save()
        self.assertEqual(self.fox_steps(), {})


class Predicted(PlanTest):
    def test_it_says_what_to_change_at_the_source_and_what_fix_would_reach(self):
        fox = Prefab(self.project, "Fox")
        fox.descriptor()
        for number in range(110):
            fox.toggle(f"Outfit/Part{number}", "Body")
        fox.save()
        plan = self.plan("P", "--all")
        self.assertEqual((self.safe(), plan["fits"]), ({}, "without-loss"))
        reached = plan["before"]["requested"] - 110 * 31
        self.assertIn(f"to {reached} bits, which would fit", plan["onceSaved"])
        self.assertIn("(from Outfit/Part", plan["steps"][0]["title"])
        self.assertIn("save the result as a prefab", plan["steps"][0]["help"])
        self.assertNotIn("Animator window", "".join(step["help"] for step in plan["steps"]))
