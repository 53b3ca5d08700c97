"""What Modular Avatar and VRCFury add, on an avatar and alone."""

import json

from program import floats, found
from test_vrchat import PredictionTest
from unity_files import NONE, NOWHERE, Asset, Raw, Ref
from vrchat_files import ONLY_FX, Prefab, control, menu, parameter_list, row


class AddOnTest(PredictionTest):
    def own(self, parameters=None, synced=None, *controls):
        super().own(parameters or {}, synced or {}, *controls)
        self.fox.converter(**ONLY_FX)

    def install(self, package, version, **more):
        self.write(f"P/Packages/{package}/package.json", json.dumps({"name": package, "version": version, **more}))

    def defaults(self):
        return {item["name"]: item["default"] for item in self.predict()["parameters"]}


class ModularExamples(AddOnTest):
    def test_merely_being_installed_costs_bits(self):
        self.fox.descriptor()
        self.expect("", 0)
        self.install("nadena.dev.modular-avatar", "1.18.3")
        self.expect(
            "#TrackingType:i Upright:f #GestureLeftWeight:f #GestureRightWeight:f #__ModularAvatarInternal/One:f AFK:b "
            "VRCEmote:i VRCFaceBlendH:f VRCFaceBlendV:f TrackingTypeFullBody:b",
            129,
        )
        self.assertEqual(self.result["prediction"]["notes"], [])
        self.install("nadena.dev.modular-avatar", "1.9.0")
        self.assertIn("1.9.0, which is much older", self.predict()["prediction"]["notes"][0])

    def test_a_toggle_is_a_float(self):
        self.own()
        self.fox.toggle("Items/Lamp", "Bulb")
        name = "__MA/AutoParam/Lamp$c9ec97f2b2e3"
        self.assertEqual(self.charged(), [f"{name}:f"])
        self.assertEqual(self.entries(), [("Lamp", name, "Toggle", 0)])
        self.assertEqual((self.rules(), self.result["vrchatBits"]), ({"costs-more-here"}, 1))
        self.assertEqual(self.result["addOns"], [{"name": "Items", "bits": 32, "vrchatBits": 1}])

    def test_automatic_values(self):
        self.fox.item("Colour", kind="submenu", installed=True)
        for colour in ("Red", "Green", "Blue"):
            self.fox.item(f"Colour/{colour}", "Tint", isDefault=int(colour == "Green"))
        self.own({"Tint": "int"})
        self.assertEqual(self.charged(), ["Tint:i"])
        self.assertEqual(self.entries(), [("Colour", "Tint", "Dropdown", 0, ["Green", "Red", "Blue"])])

    def test_two_types_make_a_float(self):
        self.own({"Zip": "bool", "Arm": "int"}, {"Zip": "bool", "Arm": "int"})
        self.fox.merge("Bells", self.reading("Bells", {"Zip": "float", "Bell": "bool"}).save(), row("Bell", "bool"))
        self.assertEqual(self.charged(), ["Arm:i", "Bell:b", "Zip:f"])
        self.assertEqual((self.rules(), found(self.result, "costs-more-here")), ({"costs-more-here"}, ["Zip"]))

    def test_an_unsure_order_leaves_open_who_is_demoted(self):
        self.own(floats(101, "Fur/"), floats(101, "Fur/"))
        self.fox.modular("Coat", "merge armature")
        self.assertEqual((self.predict()["verdict"], self.result["budget"]["exact"]), ("problems", True))
        self.assertIn("may not see", self.result["diagnostics"][0]["message"])
        self.assertIn("order", self.result["prediction"]["notes"][0])

    def test_internal_names(self):
        self.own()
        for prop in ("PropB", "PropA"):
            self.fox.merge(prop, self.reading("Prop", {"On": "bool"}).save(), row("On", "bool", internalParameter=1))
        self.assertEqual(self.charged(), ["On$4bb22afe4493:b", "On$7cb7c9a3fa62:b"])


class ModularParameters(AddOnTest):
    def test_an_outer_row_renames_an_inner_one_and_decides_its_sync(self):
        self.own({"A": "bool"}, {"A": "bool"})
        self.fox.modular("Out", "parameters", parameters=[row("B", remapTo="C"), row("Quiet", "bool", localOnly=1)])
        inner = self.reading("In", {"A": "int", "Quiet": "bool"}).save()
        self.fox.merge("Out/In", inner, row("A", "int", remapTo="B", defaultValue=4), row("Quiet", "bool"))
        self.assertEqual((self.charged(), self.defaults()["C"]), (["A:b", "C:i"], 4))
        self.fox.modular("Beside", "parameters", parameters=[row("Quiet", "bool")])
        self.assertEqual(self.charged(), ["A:b", "C:i", "Quiet:b"])

    def test_objects_with_one_path_get_two_names(self):
        self.own()
        for _ in range(2):
            self.fox.merge("PropA", self.reading("Prop", {"On": "bool"}).save(), row("On", "bool", internalParameter=1))
            del self.fox.objects["PropA"]
        self.assertEqual(self.charged(), ["On$4bb22afe4493:b", "On$On$4bb22afe4493.0:b"])

    def test_types_are_joined_across_slots_and_animators(self):
        self.own({"A": "bool", "B": "bool", "C": "bool"}, dict.fromkeys("ABC", "bool"))
        self.fox.merge("Hands", self.reading("Hands", {"A": "int"}).save(), layer="gesture")
        prop = self.fox.at("Prop")
        animator = self.fox.add(
            95, "Animator", {"m_GameObject": prop.object, "m_Controller": self.reading("Prop", {"B": "int"}).save()}
        )
        self.fox.fields(prop.object)["m_Component"].append({"component": animator})
        self.assertEqual(self.charged(), ["A:f", "B:f", "C:b"])

    def test_a_merged_tree_declares_what_it_reads(self):
        self.own({"Fur": "bool"}, {"Fur": "bool", "Size": "float"})
        asset = Asset(self.project, "Tree.asset")
        tree = asset.outside(asset.tree("Size", asset.tree("Fur")))
        asset.write()
        merge = self.fox.modular("Tree", "merge tree", BlendTree=tree)
        self.assertEqual(self.charged(), ["Fur:f", "Size:f"])
        self.fox.fields(merge)["BlendTree"] = NOWHERE
        self.refused(self.fox.save().path, says=["absent"])

    def test_a_replaced_slot_loses_its_own(self):
        self.own({"Old": "bool"}, {"Old": "bool", "New": "bool"})
        self.fox.merge("A", self.reading("New", {"New": "bool"}).save(), replaces=1)
        self.assertEqual(self.charged(), ["New:b"])
        self.fox.merge("B", self.reading("New", {"New": "bool"}).save(), replaces=1)
        self.assertEqual((self.predict()["verdict"], self.rules()), ("incomplete", {"built-at-upload"}))

    def test_dropped_objects_add_nothing(self):
        self.own()
        for name in ("Editor", "Excluded", "Elsewhere", "Kept"):
            self.fox.merge(f"{name}/In", self.reading(name, {name: "bool"}).save(), row(name, "bool"))
        self.fox.fields(self.fox.at("Editor").object)["m_TagString"] = "EditorOnly"
        self.fox.modular("Excluded", "platform filter", m_platform="nadena.dev.ndmf.vrchat.avatar3")
        self.fox.modular("Elsewhere", "platform filter", m_platform="other", m_excludePlatform=0)
        self.fox.modular("Kept", "platform filter", m_platform="other")
        self.assertEqual(self.charged(), ["Kept:b"])

    def test_a_reaction_needs_a_target_and_an_object_that_can_be_on(self):
        self.own()
        self.fox.item("Aimless", installed=True)
        self.fox.reaction("Aimless", "No/Such")
        self.fox.toggle("Off/Lamp", "Bulb")
        self.fox.fields(self.fox.at("Off").object)["m_IsActive"] = 0
        self.assertEqual((self.charged(), len(self.result["missing"])), ([], 2))
        self.fox.toggle("Switch", "Off")
        self.assertEqual(self.predict()["budget"]["range"], [64, 64])
        self.fox.item("Swap", installed=True)
        self.fox.modular("Swap", "material swap")
        self.assertEqual(self.predict()["budget"]["range"], [64, 96])

    def test_an_ndmf_plugin_has_no_bound(self):
        self.own()
        self.install("com.example.plugin", "1.0.0", vpmDependencies={"nadena.dev.ndmf": "1"})
        self.write("P/Packages/com.example.plugin/Tool.cs", "")
        self.write("P/Packages/com.example.plugin/Tool.cs.meta", f"fileFormatVersion: 2\nguid: {'c' * 32}\n")
        self.fox.component(self.fox.at("Tool"), "c" * 32)
        self.assertEqual((self.predict()["verdict"], self.rules()), ("incomplete", {"built-at-upload"}))


class ModularMenu(AddOnTest):
    def labels(self):
        return [entry[0] for entry in self.entries()]

    def test_a_full_page_overflows(self):
        self.own()
        for count in range(1, 17):
            self.fox.toggle(f"T{count}", "Body")
            if count in (8, 9, 15, 16):
                pages = {8: [0] * 8, 9: [0] * 7 + [1] * 2, 15: [0] * 7 + [1] * 8, 16: [0] * 7 + [1] * 7 + [2] * 2}
                self.assertEqual([label.count("More/") for label in self.labels()], pages[count])

    def test_installers_groups_and_targets(self):
        inner = menu(self.project, "Inner", control("A", "A"))
        self.own(
            dict.fromkeys("ABCD", "bool"),
            dict.fromkeys("ABCD", "bool"),
            control("Inner", kind="submenu", submenu=inner),
        )
        self.fox.modular(
            "Asset", "installer", menuToAppend=menu(self.project, "Extra", control("B", "X")), installTargetMenu=inner
        )
        self.fox.modular("Asset", "parameters", parameters=[row("X", remapTo="B")])
        moved = self.fox.modular("Group", "installer", menuToAppend=NONE, installTargetMenu=NONE)
        self.fox.modular("Group", "group", targetObject=NONE)
        self.fox.item("Group/C", "C")
        self.fox.item("Folder", kind="submenu", installed=True)
        self.fox.modular("Folder/Here", "install target", installer=moved)
        self.fox.item("Not installed", "D")
        self.assertEqual(self.labels(), ["Inner/A", "Inner/B", "Folder/C"])

    def test_a_submenu_of_its_own_parent_is_refused(self):
        self.own()
        self.fox.item("Top", kind="submenu", installed=True)
        self.fox.item("Top/Again", kind="submenu", menuSource_otherObjectChildren=self.fox.at("Top").object)
        self.refused(self.fox.save().path, says=["leads back"])


class Fury(AddOnTest):
    def full(self, parameters, synced, *global_names, path="Fan"):
        controller = self.reading("Fan", parameters).save()
        rows = parameter_list(self.project, "Fan", synced)
        return self.fox.fury(
            path,
            "FullController",
            controllers=[{"controller": {"objRef": controller}, "type": 5}],
            prms=[{"parameters": {"id": f"{rows.guid}|Assets/Fan.asset", "objRef": NONE}}],
            globalParams=list(global_names),
        )

    def test_a_toggle_and_a_full_controller(self):
        self.own()
        self.fox.fury("Scarf", "Toggle", name="Wear/Scarf")
        self.full({"Spin": "float", "Tmp": "float", "Mode": "int"}, {"Spin": "float", "Mode": "int"}, "Mode")
        self.expect("VF2_Spin:f #VF2_Tmp:f Mode:i VF1_Wear/Scarf:f", 96)
        self.assertEqual((self.result["budget"]["range"], self.result["budget"]["exact"]), ([65, 96], False))
        self.assertEqual(self.entries(), [("Wear/Scarf", "VF1_Wear/Scarf", "Toggle", 0)])

    def test_global_patterns_and_receivers(self):
        self.own()
        self.full({**floats(3, "FT/"), "Pat": "float", "Voice": "float"}, floats(3, "FT/"), "FT/*", "!FT/1")
        self.fox.receiver("Fan/Pad", "Pat", kind=2)
        self.assertEqual(self.charged(), ["FT/0:f", "VF1_FT/1:f", "FT/2:f", "VF1_Pat:f"])

    def test_a_range_that_holds_the_limit_is_no_verdict(self):
        self.own()
        for i in range(101):
            self.fox.fury(f"T{i}", "Toggle", name=f"T{i}", hasTransition=int(i < 50))
        budget = self.predict()["budget"]
        self.assertEqual(
            (budget["range"], budget["requested"], self.result["verdict"]), ([101, 3232], 1682, "incomplete")
        )
        self.assertIn("may", self.result["headline"])

    def test_the_compressor_and_haptics_have_no_bound(self):
        self.own()
        self.fox.component(self.fox.at("Socket"), "c" * 32, addLight=1, enableHandTouchZone2=0)
        self.full(floats(33), floats(33))
        self.assertEqual(len(found(self.predict(), "built-at-upload")), 2)

    def test_the_old_layout_and_an_override(self):
        toggle = {
            "type": Raw("{class: Toggle, ns: VF.Model.Feature, asm: VRCFury}"),
            "data": {"name": "Old", "slider": 1},
        }
        cape = Prefab(self.project, "Cape")
        cape.component(
            cape.root, "VRCFury", config={"features": [{"id": 0}]}, references={"version": 1, "00000000": toggle}
        )
        new = cape.fury("New", "Toggle", name="New", slider=1)
        self.own()
        self.fox.instance(cape.save(), parent=self.fox.root, others=[(new, "managedReferences[41].name", "Renamed")])
        self.assertEqual(self.charged(), ["VF1_Old:f", "VF2_Renamed:f"])
        self.assertEqual([cost["name"] for cost in self.result["addOns"]], ["Cape"])


class DeclaredOnOff(AddOnTest):
    def test_a_name_that_the_project_always_lists_as_a_bool_is_on_or_off(self):
        names = ("Listed", "Row", "Mixed", "Unlisted")
        controller = self.project.controller("Own.controller", dict.fromkeys(names, "float"))
        controller.state(when=[(name, ">", 0.5) for name in names])
        parameter_list(self.project, "Loose", {"Listed": "bool", "Mixed": "bool"})
        pen = Prefab(self.project, "Pen")
        pen.modular("", "parameters", parameters=[row("Row", "bool"), row("Mixed", "float")])
        pen.save()
        steps = self.json("plan", self.project.avatar("Fox", controller).path)["avatars"][0]["steps"]
        safe = {
            name for step in steps if step["safe"] and step["action"] == "retype-bool" for name in step["parameters"]
        }
        self.assertEqual(safe, {"Listed", "Row"})


class Alone(AddOnTest):
    def setUp(self):
        super().setUp()
        self.pen = Prefab(self.project, "Pen")
        controller = self.reading("Pen", {"Ink": "float", "Hat": "int", "Scratch": "float"}).save()
        self.pen.merge("", controller, row("Ink", "float"))
        self.pen.save()

    def test_an_add_on_is_checked_for_what_it_adds(self):
        pen = self.avatar("P")
        self.assertEqual((pen["kind"], pen["budget"]["requested"], pen["vrchatBits"]), ("add-on", 32, 8))
        self.assertNotIn("fits", pen["headline"])

    def test_a_component_that_is_cut_short_is_refused(self):
        cape = Prefab(self.project, "Cape")
        cape.fury("", "Toggle", name="Cape")
        for prefab, key in ((self.pen, "  animator:"), (self.pen, "  parameters:"), (cape, "  references:")):
            with self.subTest(key):
                text = prefab.save().path.read_text()
                prefab.path.write_text(text[: text.index(key)])
                self.refused(prefab.path, says=[prefab.path.name])

    def test_its_wearer_may_read_the_names_that_it_shares(self):
        rows = row("Shared", "bool"), row("Private", "bool", internalParameter=1)
        self.pen.merge(
            "Cap", self.project.controller("Cap.controller", {"Shared": "bool", "Private": "bool"}).save(), *rows
        )
        for name in ("Shared", "Private"):
            self.pen.item(f"Cap/{name}", name, installed=True)
        dead = found(self.avatar(self.pen.save().path), "dead-control")
        self.assertEqual([name.partition("$")[0] for name in dead], ["Private"])

    def test_it_goes_through_the_tools_with_a_vrchat_avatar(self):
        self.own({"Hat": "bool"}, {"Hat": "bool"})
        self.assertEqual(self.charged("--with", self.pen.path), ["Hat:f", "Ink:f"])
        self.assertEqual((self.result["addOnBits"], [cost["name"] for cost in self.result["addOns"]]), (63, ["Pen"]))

    def test_a_package_of_it_is_converted_for_a_chillout_avatar(self):
        package = self.project.package(self.folder / "Pen.unitypackage")
        self.fox.avatar(self.fox.root, self.reading("Own", {"Hat": "bool"}).save())
        self.assertEqual(self.charged("--with", package), ["Hat:b", "Ink:f"])
        self.assertIn("predicted", self.result["headline"])

    def test_without_baking_it_is_not_converted(self):
        self.fox.descriptor({})
        self.fox.converter(autoBake=0)
        self.fox.instance(self.pen, parent=self.fox.root)
        self.assertEqual((self.charged(), self.rules()), ([], {"not-converted"}))
        self.assertIn("Auto Bake", self.result["diagnostics"][0]["help"])

    def test_a_component_that_adds_nothing_is_no_fault(self):
        self.fox.avatar(self.fox.root, Ref())
        self.fox.modular("Coat", "merge armature")
        self.assertEqual(self.predict()["diagnostics"], [])

    def test_every_command_answers(self):
        self.own({"Hat": "bool"}, {"Hat": "bool"}, control("Hat", "Hat"))
        before = self.write("before.json", json.dumps(self.json(self.fox.save().path)))
        self.fox.instance(self.pen, parent=self.fox.root)
        fox = self.fox.save().path
        self.assertEqual(self.json("diff", before, fox)["avatars"][0]["bits"], 63)
        self.assertIn("Pen.controller", self.aaslint("explain", "Ink", fox))
        self.assertEqual(self.json("simulate", fox, "--set", "Ink=0.5")["packet"]["floats"], [0, 0.5])
        self.assertEqual({step["safe"] for step in self.json("plan", fox)["avatars"][0]["steps"]}, {False})
