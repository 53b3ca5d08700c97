"""`aaslint fix`: what it edits, what it copies, and what it refuses."""

import subprocess
import zlib

from fixing import FixTest
from program import SOURCE, floats, found, linux_only, statuses
from unity_files import NONE, Asset, Control, Raw, Ref
from vrchat_files import Prefab

FOX = "P/Assets/Fox.prefab"
WOLF = "P/Assets/Wolf.prefab"


def menu_path(index, key="machineName"):
    return f"avatarSettings.settings.Array.data[{index}].{key}"


def paths(fix, change):
    files = (file for file in fix["files"] if file["change"] == change and not file["path"].endswith(".meta"))
    return [file["path"].removeprefix("P/Assets/") for file in files]


def names(avatar):
    return [parameter["name"] for parameter in avatar["parameters"]]


class Fixtures(FixTest):
    def wardrobe(self, count=2, name="Fox.controller"):
        """Float toggles, each of which a tree reads."""
        controller = self.project.controller(name, floats(count))
        for toggle in floats(count):
            controller.state(toggle, motion=controller.tree(toggle))
        return controller, [Control(toggle) for toggle in floats(count)]

    def menu_of(self, path):
        return [entry["machineName"] for entry in self.json("export", path)["settings"]]


class Steps(Fixtures):
    def test_the_sample_fits_after_a_plain_fix(self):
        for file in (SOURCE / "samples/WardrobeProject").rglob("*.*"):
            self.write(f"P/{file.relative_to(SOURCE / 'samples/WardrobeProject')}", file.read_bytes())
        self.assertTrue(self.avatar("P")["demoted"])
        with self.fixed("P", code=0):
            self.assertEqual(self.avatar("P", code=0)["diagnostics"], [])

    def test_a_second_fix_reuses_the_layer_and_each_is_undone_in_turn(self):
        self.project.avatar("Fox", *self.wardrobe(104))
        with self.fixed(FOX, code=0) as first:
            with self.fixed(FOX, "--all", code=0) as second:
                self.assertEqual(self.text("Fox.controller").count("EnterTasks"), 1)
                self.assertEqual(self.text("Fox.controller").count("targetName"), 104)
        self.assertEqual([len(fix["avatars"][0]["steps"]) for fix in (first, second)], [4, 100])
        self.assertIn("no fix to undo", self.aaslint("fix", FOX, "--undo"))

    def test_a_tree_without_motions_keeps_a_float(self):
        controller = self.project.controller("Fox.controller", {"Blend": "float"})
        controller.state(motion=(tree := controller.tree("Blend")))
        controller.fields(tree)["m_Childs"] = []
        self.project.avatar("Fox", controller, [Control("Blend")])
        with self.fixed(FOX, "--all"):
            self.assertIn("m_BlendParameter: '#AsFloat/Blend'", self.text("Fox.controller"))

    def test_muted_conditions_follow_a_retype(self):
        controller = self.project.controller("Fox.controller", {"Hat": "int=1"})
        controller.state(when=[("Hat", "=", 1)])
        controller.transition([("Hat", "=", 2)], mute=1)
        self.project.avatar("Fox", controller, [Control("Hat", default=1)])
        with self.fixed(FOX, "--all"):
            modes = [line[-1] for line in self.text("Fox.controller").splitlines() if "m_ConditionMode" in line]
            self.assertEqual(modes, ["1", "1", "2"])
            self.assertIn("m_DefaultBool: 1", self.text("Fox.controller"))
            self.assertIn("usedType: 3", self.text("Fox.prefab"))

    def test_a_removed_control_leaves_the_overrides_on_their_own_entries(self):
        controller = self.project.controller("Fox.controller", {"Idle": "float", "Hat": "bool", "Cap": "bool"})
        controller.state(when=[("Hat", "if", 0), ("Cap", "if", 0)])
        fox = self.project.avatar("Fox", controller, [Control("Idle", "Slider"), Control("Hat")])
        changes = {menu_path(0, "name"): "Gone", menu_path(1, "name"): "Top hat", menu_path(2): "Cap"}
        wolf = self.project.hierarchy("Wolf.prefab")
        wolf.instance(fox, "Wolf", changes | {"avatarSettings.settings.Array.size": 3})
        wolf.save()
        with self.fixed(FOX, "--give-up", "Idle"):
            self.assertEqual((self.menu_of(FOX), self.menu_of(WOLF)), (["Hat"], ["Hat", "Cap"]))
            self.assertIn(f"{menu_path(0, 'name')}\n      value: Top hat", self.text("Wolf.prefab"))
            self.assertNotIn("Gone", self.text("Wolf.prefab"))

    def test_a_variant_on_another_controller_keeps_a_control_that_its_base_loses(self):
        controller = self.project.controller("Fox.controller", {"Idle": "float", "Hat": "bool"})
        controller.state(when=[("Hat", "if", 0)])
        fox = self.project.avatar("Fox", controller, [Control("Idle", "Slider", 0.5), Control("Hat")])
        other = self.project.controller("Wolf.controller", {"Idle": "float=0.5", "Hat": "bool"})
        wolf = self.project.hierarchy("Wolf.prefab")
        wolf.instance(fox, "Wolf", {"overrides": self.project.overrides("Wolf.overrideController", other.save())})
        wolf.save()
        before = self.json("export", WOLF)
        with self.fixed(FOX, "--give-up", "Idle"):
            self.assertEqual(self.menu_of(FOX), ["Hat"])
            self.assertEqual(self.json("export", WOLF), before)

    def test_a_folder_is_fixed_avatar_by_avatar(self):
        for name in ("Fox", "Wolf"):
            self.project.avatar(name, *self.wardrobe(104, f"{name}.controller"))
        self.describe(floats(1), file="P/Assets/plan.aas.json")
        with self.fixed("P", code=0) as fix:
            self.assertEqual(paths(fix, "edit"), ["Fox.controller", "Fox.prefab", "Wolf.controller", "Wolf.prefab"])
            self.assertEqual([one["source"] for one in fix["passedOver"]], ["P/Assets/plan.aas.json"])


class Renames(Fixtures):
    def test_components_follow_unless_they_aim_at_another_animator(self):
        controller, menu = self.wardrobe()
        fox = self.project.avatar("Fox", controller, menu)
        root, child = fox.root, fox.object("Clock", fox.root)
        own, other = (fox.add(95, "Animator", {"m_GameObject": part.object}) for part in (root, child))
        slots = {"animators": [other, own], "animatorParameters": ["F0", "F0"]}
        fox.component(root, "driver", **slots, animatorParameterType=Raw("0" * 16))
        entries = [{"targetType": kind, "target": child.object, "parameterName": "F0"} for kind in (0, 2)]
        fox.component(root, "stream", referenceType=1, entries=entries)
        fox.component(root, "trigger", settingName="F0", useAdvancedTrigger=0, stayTasks=[{"settingName": "F0"}])
        fox.save()
        with self.fixed(FOX, "--rename", "F0=Wag"):
            values = [line.split()[-1] for line in self.text("Fox.prefab").splitlines()]
            spelt = [value for value in values if value in ("F0", "Wag")]
            self.assertEqual(spelt, ["F0", "Wag", "F0", "Wag", "F0", "Wag", "Wag", "Wag"])

    def test_a_colour_is_renamed_whole(self):
        controller = self.project.controller("Fox.controller", {f"Fur-{part}": "float" for part in "rgb"})
        self.project.avatar("Fox", controller, [Control("Fur", "Color", Raw("{r: 0, g: 0, b: 0, a: 1}"))])
        with self.fixed(FOX, "--rename", "Fur=Pelt"):
            self.assertEqual(self.avatar(FOX)["saveable"], ["Pelt-r", "Pelt-g", "Pelt-b"])
        self.refused("fix", FOX, "--rename", "Fur-r=Red", "--apply", says=["--rename Fur=Red"])

    def test_a_shared_prop_is_overridden_for_the_one_avatar_and_edited_for_all(self):
        prop = self.project.hierarchy("Bell.prefab")
        trigger = prop.component(prop.object("Bell"), "trigger", settingName="F0", settingValue=1)
        prop.save()
        for name in ("Fox", "Wolf"):
            avatar = self.project.avatar(name, *self.wardrobe(name=f"{name}.controller"))
            avatar.instance(prop, parent=avatar.root)
            avatar.save()
        with self.fixed(FOX, "--rename", "F0=Ring") as fix:
            self.assertEqual(paths(fix, "edit"), ["Fox.controller", "Fox.prefab"])
            added = f"{{fileID: {trigger.id}, guid: {prop.guid}, type: 3}}\n      propertyPath: settingName\n"
            self.assertIn(added + "      value: Ring\n      objectReference: {fileID: 0}\n", self.text("Fox.prefab"))
        with self.fixed("P", "--rename", "F0=Ring"):
            self.assertIn("settingName: Ring", self.text("Bell.prefab"))

    def test_a_clip_that_keeps_only_hashes_follows(self):
        clip = Asset(self.project, "Ease.anim")
        binding = {"path": 0, "attribute": zlib.crc32(b"F0"), "typeID": 95, "customType": 0}
        fields = {"m_FloatCurves": [], "m_ClipBindingConstant": {"genericBindings": [binding]}}
        motion = clip.outside(clip.add(74, "AnimationClip", fields, 7400000))
        clip.write()
        controller, _ = self.wardrobe()
        controller.state(motion=motion)
        self.project.avatar("Fox", controller)
        with self.fixed(FOX, "--rename", "F0=Ease"):
            self.assertEqual(statuses(self.avatar(FOX))["Ease"], "curve")

    def test_a_rename_that_unity_began_is_finished(self):
        controller, menu = self.wardrobe()
        controller.drive("Old", 1)
        self.project.avatar("Fox", controller, menu)
        with self.fixed(FOX, "--rename", "Old=F0"):
            self.assertIn("targetName: F0", self.text("Fox.controller"))

    def test_a_name_that_only_the_menu_or_an_editor_only_object_has_follows(self):
        fox = self.project.avatar("Fox", self.wardrobe(1)[0], [Control("Old")])
        fox.component(fox.object("Draft", fox.root, "EditorOnly"), "trigger", settingName="Old", settingValue=1)
        fox.save()
        with self.fixed(FOX, "--rename", "Old=F0", code=0):
            self.assertIn("settingName: F0", self.text("Fox.prefab"))

    def test_wrong_renames_are_refused(self):
        self.project.avatar("Fox", *self.wardrobe())
        for rename, says in (("F0", "both names"), ("F0=", "both names"), ("F0=F0", "twice"), ("F0=F1", "already")):
            self.refused("fix", FOX, "--rename", rename, says=[says])
        self.refused("fix", FOX, "--rename", "F0=Stale", says=["mentions"])
        self.refused("fix", FOX, "--rename", "G=H", says=["no parameter"])
        self.refused("fix", FOX, "--rename", "F0=A", "--rename", "A=B", says=["twice"])


class Copies(Fixtures):
    def test_a_clip_of_another_controller_is_copied_with_the_tree_that_plays_it(self):
        clip, swap = self.project.clip("Ease.anim", "Ease"), self.project.clip("Swap.anim", "Ease")
        trees = Asset(self.project, "Trees.asset")
        tree = trees.outside(trees.tree("#Mix", clip))
        trees.write()
        for name in ("Other", "Fox"):
            controller = self.project.controller(f"{name}.controller", {"Ease": "float", "#Mix": "float"})
            controller.state(motion=tree)
            main = controller.save()
        fox = self.project.hierarchy("Fox.prefab")
        fox.avatar(fox.object("Fox"), self.project.overrides("Fox.overrideController", main, {clip: swap}))
        fox.save()
        with self.fixed(FOX, "--rename", "Ease=#Ease") as fix:
            self.assertEqual(paths(fix, "edit"), ["Fox.controller", "Fox.overrideController", "Swap.anim"])
            self.assertEqual(paths(fix, "new"), ["Fox_aaslint/Ease.anim", "Fox_aaslint/Trees.asset"])
            self.assertNotIn(clip.guid, self.text("Fox.overrideController"))
            self.assertIn("folderAsset: yes", self.text("Fox_aaslint.meta"))

    def test_a_packaged_prefab_gets_overrides_in_the_scene(self):
        controller, menu = self.wardrobe(name="../Packages/shop/Fox.controller")
        fox = self.project.avatar("../Packages/shop/Fox", controller, menu)
        scene = self.project.hierarchy("Main.unity")
        scene.instance(fox)
        scene.save()
        self.refused("fix", "P/Packages/shop/Fox.prefab", says=["belongs to a package"])
        with self.fixed("P/Assets/Main.unity", "--all", "--rename", "F0=Hat") as fix:
            self.assertEqual(paths(fix, "edit"), ["Main.unity"])
            self.assertEqual(paths(fix, "new"), ["Main_aaslint/Fox.controller", "Main_aaslint/Fox.overrideController"])
            after = self.avatar("P/Assets/Main.unity")
            self.assertEqual((after["saveable"], after["budget"]["used"]), (["Hat", "F1"], 2))

    def test_a_sibling_follows_a_controller_of_the_project_but_stays_on_one_of_the_cck(self):
        for folder, wanted in (("Own", ["Hat", "F1"]), ("ABI.CCK", ["F0", "F1"])):
            controller, menu = self.wardrobe(name=f"{folder}/Body.controller")
            for name in ("Fox", "Wolf"):
                self.project.avatar(name, controller, menu)
            with self.fixed(FOX, "--rename", "F0=Hat"):
                self.assertEqual(self.avatar(WOLF)["saveable"], wanted)

    def test_a_vrchat_avatar_is_refused_and_keeps_its_controller(self):
        controller, menu = self.wardrobe()
        self.project.avatar("Fox", controller, menu)
        wolf = Prefab(self.project, "Wolf")
        wolf.descriptor({"F0": "float"}, fx=controller.save())
        wolf.save()
        self.refused("fix", WOLF, says=["predicted"])
        self.refused("fix", "P/Assets/Fox.controller", "--rename", "F0=Hat", says=["cannot be edited in place"])
        with self.fixed(FOX, "--rename", "F0=Hat") as fix:
            self.assertEqual(paths(fix, "new"), ["Fox_aaslint/Fox.controller"])

    def test_an_add_on_keeps_the_controller_that_it_merges(self):
        controller, menu = self.wardrobe()
        self.project.avatar("Fox", controller, menu)
        cape = Prefab(self.project, "Cape")
        cape.merge("", controller.save())
        cape.save()
        self.assertEqual(paths(self.json("fix", FOX, "--rename", "F0=Hat"), "new"), ["Fox_aaslint/Fox.controller"])

    def test_a_controller_saved_as_an_asset_keeps_its_clip(self):
        clip = self.project.clip("Ease.anim", "Ease")
        for name in ("Prop.asset", "Fox.controller"):
            controller = self.project.controller(name, {"Ease": "float"})
            controller.state(motion=clip)
            controller.save()
        self.project.avatar("Fox", controller)
        self.assertEqual(paths(self.json("fix", FOX, "--rename", "Ease=#Ease"), "new"), ["Fox_aaslint/Ease.anim"])

    def test_an_animator_that_a_clip_drives_keeps_the_controller_with_the_old_names(self):
        controller, menu = self.wardrobe()
        controller.state(motion=self.project.clip("Ramp.anim", "F0", path="Clone"))
        fox = self.project.avatar("Fox", controller, menu)
        fox.add(
            95, "Animator", {"m_GameObject": fox.object("Clone", fox.root).object, "m_Controller": controller.save()}
        )
        fox.save()
        self.assertEqual(paths(self.json("fix", FOX, "--rename", "F0=Hat"), "new"), ["Fox_aaslint/Fox.controller"])

    def test_an_unattached_override_follows_and_an_unreadable_controller_may_use_any_clip(self):
        controller, clip = self.project.controller("Fox.controller", {"Ease": "float"}), self.project.clip(
            "A.anim", "Ease"
        )
        controller.state(motion=clip)
        self.project.avatar("Fox", controller)
        self.project.overrides(
            "Idle.overrideController", controller.save(), {clip: self.project.clip("B.anim", "Ease")}
        )
        with self.fixed(FOX, "--rename", "Ease=#Ease") as fix:
            self.assertEqual(paths(fix, "edit"), ["A.anim", "B.anim", "Fox.controller"])
        Asset(self.project, "Binary.controller").write(bytes(64))
        with self.fixed(FOX, "--rename", "Ease=#Ease") as fix:
            self.assertEqual(paths(fix, "new"), ["Fox_aaslint/A.anim", "Fox_aaslint/B.anim"])

    def generated(self, base_name):
        base, menu = self.wardrobe(name=base_name)
        clip = self.project.clip("Ease.anim", "Ease")
        controller, _ = self.wardrobe(name="Fox_aas.controller")
        for one in (base, controller):
            one.state(motion=clip)
        overrides = self.project.overrides("Fox_aas_overrides.overrideController", controller.save())
        fox = self.project.hierarchy("Fox.prefab")
        fox.avatar(fox.object("Fox"), overrides, menu, baseController=base.save(), animator=controller.save())
        fox.save()
        return base

    def test_the_base_of_a_generated_controller_follows(self):
        self.generated("Base.controller")
        with self.fixed(FOX, "--all", "--rename", "Ease=Glide") as fix:
            self.assertEqual(paths(fix, "edit"), ["Base.controller", "Ease.anim", "Fox.prefab", "Fox_aas.controller"])
            self.assertEqual(self.avatar("P/Assets/Base.controller")["budget"]["used"], 2)

    def test_a_name_that_only_the_base_has_is_taken(self):
        base = self.generated("Base.controller")
        base.state(when=[("Cap", "if", 0)])
        base.save()
        self.refused("fix", FOX, "--rename", "F0=Cap", says=["Base Controller"])

    def test_a_base_that_another_avatar_runs_is_copied(self):
        self.project.avatar("Wolf", self.generated("Base.controller"))
        with self.fixed(FOX, "--all") as fix:
            self.assertEqual(paths(fix, "new"), ["Fox_aaslint/Base.controller"])
            guid = self.text("Fox_aaslint/Base.controller.meta").split()[3]
            self.assertIn(f"baseController: {{fileID: 9100000, guid: {guid}", self.text("Fox.prefab"))
            self.assertEqual(self.avatar(WOLF)["budget"]["used"], 64)


class Repairs(Fixtures):
    def test_some_wait_to_be_accepted(self):
        controller = self.project.controller("Fox.controller", {"Size": "bool", "Hat": "bool"})
        controller.state(when=[("Size", "if", 0), ("Hat", "not", 0)])
        controller.layer("Quiet", m_DefaultWeight=0)
        controller.state(motion=self.project.clip("Wave.anim", "Arm", path="Body"))
        self.project.avatar("Fox", controller, [Control("Size", "Slider"), Control("Hat", default=1)])
        self.assertEqual(self.json("fix", FOX, "--accept", "*")["files"], [])
        rules = ["default-mismatch", "menu-type", "zero-weight-layer"]
        with self.fixed(FOX, *(word for rule in rules for word in ("--accept", rule))) as fix:
            self.assertEqual(sorted(repair["rule"] for repair in fix["avatars"][0]["repairs"]), rules)
            self.assertEqual(self.avatar(FOX)["diagnostics"], [])

    def test_gestures_get_this_games_numbers(self):
        controller = self.project.controller("Fox.controller", {"GestureLeft": "int"})
        for gesture in (2, 7):
            controller.state(when=[("GestureLeft", "=", gesture)])
        self.project.avatar("Fox", controller)
        with self.fixed(FOX, "--accept", "gesture-numbering"):
            thresholds = [line.split()[-1] for line in self.text("Fox.controller").splitlines() if "Treshold" in line]
            self.assertEqual(thresholds, ["-1", "2"])

    def test_one_that_would_bring_a_new_warning_is_left_out(self):
        fox = self.project.avatar("Fox", self.project.controller("Fox.controller", floats(2)))
        fox.component(fox.root, "trigger", settingName="F0", settingValue=0.5)
        fox.save()
        with self.fixed(FOX, "--all", "--accept", "*") as fix:
            self.assertEqual(names(self.avatar(FOX)), ["F0"])
        self.assertIn("would have a new warning", fix["avatars"][0]["leftOut"][0]["reason"])

    def test_one_that_is_wrong_for_a_sibling_is_left_out(self):
        controller = self.project.controller("Fox.controller", {"hat": "bool", "Mood": "float", "Cap": "bool"})
        controller.state(when=[("hat", "if", 0), ("Mood", "=", 1), ("Cap", "if", 0)])
        self.project.avatar("Fox", controller, [Control("Hat"), Control("Mood"), Control("Cap", default=1)])
        menu = [Control("hat"), Control("Mood", "Dropdown", options="abcd"), Control("Cap")]
        self.project.avatar("Wolf", controller, menu)
        fix = self.json("fix", "P", "--accept", "default-mismatch")
        self.assertEqual((fix["files"], len(fix["avatars"][0]["leftOut"])), ([], 3))

    def test_a_tracked_name_stays_and_its_control_follows(self):
        controller = self.project.controller("Fox.controller", {"FT/v2/JawOpen": "float"})
        controller.state(motion=controller.tree("FT/v2/JawOpen"))
        self.project.avatar("Fox", controller, [Control("FT/v2/Jawopen", "Slider")])
        with self.fixed(FOX, code=0):
            self.assertEqual(self.menu_of(FOX), ["FT/v2/JawOpen"])

    def test_the_copy_of_a_bool_starts_at_its_new_default(self):
        self.project.avatar("Fox", self.wardrobe(1)[0], [Control("F0", default=1)])
        with self.fixed(FOX, "--all"), self.fixed(FOX, "--accept", "default-mismatch"):
            self.assertEqual([item["default"] for item in self.avatar(FOX)["parameters"]], [1, 1])

    def test_one_that_no_condition_can_follow_is_left_out(self):
        controller = self.project.controller("Fox.controller", {"Size": "int"})
        controller.state(when=[("Size", ">", 0)])
        controller.transition([("Size", "!=", 1)], mute=1)
        self.project.avatar("Fox", controller, [Control("Size", "Slider")])
        fix = self.json("fix", FOX, "--accept", "menu-type")
        self.assertEqual(fix["files"], [])
        self.assertIn("NotEqual 1", fix["avatars"][0]["leftOut"][0]["reason"])

    def test_an_attached_controller_is_made_to_fit_for_those_who_inherit_it(self):
        controller, menu = self.wardrobe(104)
        fox = self.project.hierarchy("Fox.prefab")
        fox.avatar(fox.object("Fox"), NONE, menu, on=0, animator=controller.save())
        slot = self.project.overrides("Made.overrideController", controller.save())
        fox.fields(fox.root.avatar)["avatarSettings"] = {"overrides": slot} | fox.fields(fox.root.avatar)[
            "avatarSettings"
        ]
        fox.save()
        own = {"overrides": Ref(22100000, "16246999dbc79d445a4fd724a5de197e"), "avatarUsesAdvancedSettings": 0}
        for name, changes in (("Wolf", {}), ("Lite", own | {"avatarSettings.settings.Array.size": 0})):
            variant = self.project.hierarchy(f"{name}.prefab")
            variant.instance(fox, name, changes)
            variant.save()
        with self.fixed(FOX, code=0) as fix:
            self.assertEqual(paths(fix, "edit"), ["Fox.controller", "Fox.prefab"])
            self.assertEqual(found(self.avatar(WOLF, code=0), "demoted-parameter"), [])
            self.assertEqual(self.avatar("P/Assets/Lite.prefab")["diagnostics"], [])


class Command(Fixtures):
    @linux_only
    def test_the_diff_is_the_fix(self):
        controller, menu = self.wardrobe(name="../Packages/a shop/Fox body.controller")
        fox = self.project.avatar("Fox", controller, menu)
        fox.write(fox.path.read_bytes().replace(b"\n", b"\r\n"))
        patch = self.aaslint("fix", FOX, "--all", "--diff")
        with self.fixed(FOX, "--all"):
            wanted = self.files()
        subprocess.run(
            ["git", "apply", "-p0", "--whitespace=nowarn"], input=patch.encode(), cwd=self.folder, check=True
        )
        self.assertEqual(self.changed_since(wanted), [])

    def test_it_says_when_unity_has_the_project_open(self):
        self.project.avatar("Fox", *self.wardrobe())
        self.assertNotIn("project open", self.aaslint("fix", FOX, "--all"))
        self.write("P/Temp/UnityLockfile", "")
        self.assertIn("Save there first", self.aaslint("fix", FOX, "--all"))
        self.assertIn("Refresh", self.aaslint("fix", FOX, "--all", "--apply"))

    def test_nothing_changes_on_exit_2(self):
        self.project.avatar("Fox", *self.wardrobe())
        self.project.package(self.folder / "Fox.unitypackage")
        start = self.files()
        self.refused("fix", "Fox.unitypackage", "--apply", says=["Import the package"])
        self.refused("fix", FOX, "--all", "--apply", "-o", "absent/report.txt", says=["report.txt"])
        self.refused("fix", FOX, "--apply", "--undo", says=["--undo"])
        self.assertEqual(self.changed_since(start), [])
        self.project.avatar("Wolf", self.project.controller("Wolf.controller", {})).write(b"")
        self.refused("fix", FOX, "--all", "--apply", says=["Wolf.prefab", "Nothing was changed"])
        self.assertTrue(self.json("fix", FOX, "--all", "--exclude", "Wolf.prefab")["files"])

    def test_accepting_a_rule_without_a_repair_is_pointed_out(self):
        controller, menu = self.wardrobe()
        controller.state("Lost", when=[("Nowhere", "if", 0)])
        self.project.avatar("Fox", controller, menu)
        self.aaslint("fix", FOX, "--accept", "undeclared-parameter", code=(0, 1))
        self.assertIn("no repair for undeclared-parameter", self.stderr)

    def test_a_pattern_that_matches_nothing_is_pointed_out(self):
        self.project.avatar("Fox", *self.wardrobe())
        self.aaslint("fix", FOX, "--accept", "menu-typo")
        self.assertIn('Did you mean "menu-type"?', self.stderr)
