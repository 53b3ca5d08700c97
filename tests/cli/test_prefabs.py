from program import ProgramTest, found
from unity_files import NONE, Control, Parts, Ref, derived

MENU = "avatarSettings.settings.Array"


def stream(name, **more):
    return {"referenceType": 1, "entries": [{"type": 270, "targetType": 2, "parameterName": name, **more}]}


class PrefabTest(ProgramTest):
    def setUp(self):
        super().setUp()
        controller = self.project.controller("C.controller", {"Hat": "bool", "Coat": "int"})
        controller.state(when=[("Hat", "if", 0), ("Coat", "=", 1)])
        self.base = self.project.avatar("Base", controller, [Control("Hat"), Control("Coat", "Dropdown", 0, "AB")])
        self.overrides = self.base.fields(self.base.root.avatar)["overrides"]
        self.scene = self.project.hierarchy("S.unity")

    def variant(self, name, source, changes=None, **more):
        variant = self.project.hierarchy(f"{name}.prefab")
        variant.instance(source, name, changes, **more)
        return variant.save()

    def in_scene(self, **more):
        self.scene.save()
        return self.avatars("P/Assets/S.unity", **more)


class Modifications(PrefabTest):
    def test_a_finding_points_at_the_line_that_last_set_the_value(self):
        first = self.variant("First", self.base, {f"{MENU}.data[0].machineName": "Cap"})
        second = self.variant("Second", first, {f"{MENU}.data[1].type": 4})
        self.scene.instance(second, "Fox", {"avatarUsesAdvancedSettings": 0})
        errors = [d for d in self.in_scene()["Fox"]["diagnostics"] if d["severity"] == "error"]
        self.assertEqual(
            {d.get("parameter"): (d["file"], self.line_of(d)) for d in errors},
            {
                None: ("P/Assets/S.unity", "value: 0"),
                "Cap": ("P/Assets/First.prefab", "value: Cap"),
                "Coat-x": ("P/Assets/Second.prefab", "value: 4"),
                "Coat-y": ("P/Assets/Second.prefab", "value: 4"),
            },
        )

    def test_sizes_come_before_items_and_new_items_are_blank(self):
        options = f"{MENU}.data[2].dropDownSettings.options.Array"
        changes = {f"{options}.data[1].name": "Two", f"{options}.size": 2, f"{MENU}.data[2].type": 1, f"{MENU}.size": 3}
        self.variant("V", self.base, changes | {f"{MENU}.data[7].name": "Stale"})
        added = self.json("export", "P/Assets/V.prefab")["settings"][2:]
        self.assertEqual(added, [{"machineName": "", "type": "Dropdown", "options": ["", "Two"], "default": 0}])

    def test_clearing_overrides_gives_the_stock_controller(self):
        self.variant("V", self.base, {"overrides": NONE})
        self.assertEqual(self.avatar("P/Assets/V.prefab")["missing"], ["Hat", "Coat"])

    def test_chains_reach_the_limit_and_no_further(self):
        prefab = self.base
        for i in range(1, 258):
            prefab = self.variant(f"V{i}", prefab)
        self.assertEqual(self.avatar("P/Assets/V256.prefab")["saveable"], ["Hat", "Coat"])
        self.refused("P/Assets/V257.prefab", says=["V257.prefab", "256"])

    def test_nesting_that_doubles_is_refused(self):
        prefab = self.base
        for i in range(40):
            twice = self.project.hierarchy(f"Twice{i}.prefab")
            root = twice.object("Pair")
            twice.instance(prefab, parent=root)
            twice.instance(prefab, parent=root)
            prefab = twice.save()
        self.refused("P/Assets/Twice39.prefab", says=["multiply"])

    def test_a_cycle_spoils_only_its_own_instance(self):
        one, other = self.project.hierarchy("One.prefab"), self.project.hierarchy("Other.prefab")
        one.instance(other)
        other.instance(one)
        self.scene.instance(one.save())
        self.scene.instance(self.base, "Fox")
        other.save()
        self.assertEqual(self.in_scene(code=2)["Fox"]["verdict"], "ok")
        self.assertIn("cycle", self.stderr)

    def test_a_prefab_of_before_unity_2018(self):
        self.base.add(1001, "Prefab", {"m_Modification": {"m_TransformParent": NONE}, "m_ParentPrefab": NONE})
        self.base.fields(self.base.root.object)["m_Component"] = [{4: self.base.root.transform}]
        self.base.save()
        self.assertEqual(self.avatar("P/Assets/Base.prefab")["verdict"], "ok")


class WhatLiesUnderTheAvatar(PrefabTest):
    """A stream that writes an undeclared name shows whether its component was counted."""

    def counted(self):
        return {name: sorted(found(avatar, "undeclared-parameter")) for name, avatar in self.in_scene().items()}

    def test_nested_added_and_removed(self):
        prop = self.project.hierarchy("Prop.prefab")
        root = prop.object("Prop")
        children = {name: prop.object(name, root) for name in ("Kept", "Gone", "Hidden", "Bare")}
        streams = {
            name: prop.component(prop.object("Inner", part), "stream", **stream(name))
            for name, part in children.items()
        }
        prop.save()
        hide = [(children["Hidden"].object, "m_TagString", "EditorOnly")]
        nested = self.base.instance(
            prop, parent=self.base.root, others=hide, removed=[children["Gone"].object, streams["Bare"]]
        )
        self.base.save()

        fox = self.scene.instance(self.base, "Fox")
        self.scene.instance(
            self.base, "Twin", others=[(Ref(streams["Kept"].id ^ nested.instance.id), "entries.Array.size", 0)]
        )
        deep = self.scene.reach(fox, self.base, derived(nested.instance, children["Kept"]))
        self.scene.component(self.scene.object("Mine", deep), "stream", **stream("Added"))
        self.scene.component(self.scene.object("Beside"), "stream", **stream("Outside"))
        self.assertEqual(self.counted(), {"Fox": ["Added", "Kept"], "Twin": []})

    def test_a_stream_aimed_at_an_object_counts_only_for_the_root(self):
        child = self.base.object("Child", self.base.root)
        for name, part in (("Root", self.base.root), ("Child", child)):
            self.base.component(child, "stream", **stream(name, targetType=0, target=part.object))
        self.scene.instance(self.variant("V", self.base.save()), "Fox")
        self.assertEqual(self.counted(), {"Fox": ["Root"]})

    def test_an_avatar_on_a_model_through_a_variant(self):
        model = self.project.model("Body.fbx")
        variant = self.project.hierarchy("Dressed.prefab")
        body = variant.instance(model)
        variant.avatar(variant.reach(body, model), self.overrides)
        bone = Parts(Ref(111), Ref(222))
        variant.component(variant.reach(body, model, bone), "stream", **stream("OnBone"))
        in_scene = self.scene.instance(variant.save())
        other_bone = self.scene.reach(in_scene, variant, derived(body.instance, Parts(Ref(333), Ref(444))))
        self.scene.component(self.scene.object("Ring", other_bone), "stream", **stream("UnderBone"))
        self.assertEqual(self.counted(), {"Body": ["OnBone", "UnderBone"]})

    def test_a_bone_of_a_model_that_is_nested_in_a_prefab(self):
        model, rig = self.project.model("Body.fbx"), self.project.hierarchy("Rig.prefab")
        root = rig.object("Rig")
        rig.instance(self.project.model("Stand.fbx"), parent=root)
        body = rig.instance(model, parent=root)
        rig.avatar(rig.reach(body, model), self.overrides)
        bone = derived(body.instance, Parts(Ref(333), Ref(444)))
        self.scene.component(self.scene.reach(self.scene.instance(rig.save()), rig, bone), "stream", **stream("OnBone"))
        self.assertEqual(self.counted(), {"Body": ["OnBone"]})

    def test_an_older_model_whose_root_is_not_its_only_renamed_object(self):
        model, variant = self.project.model("Body.fbx"), self.project.hierarchy("V.prefab")
        model.root = Parts(Ref(100010), Ref(400010))
        body = variant.instance(model, "Fox", others=[(Ref(100002), "m_Name", "Fox")])
        variant.component(variant.reach(body, model, Parts(Ref(100004), Ref(400004))), "stream", **stream("OnBone"))
        self.scene.avatar(self.scene.reach(self.scene.instance(variant.save()), variant), self.overrides)
        self.assertEqual(self.counted(), {"Fox": ["OnBone"]})

    def test_a_stream_that_is_cut_short(self):
        self.base.component(self.base.root, "stream", referenceType=1, entries=[{"type": 270, "targetType": 2}])
        self.base.save()
        self.refused("P", says=["Base.prefab", "cut short"])


class AbsentSources(PrefabTest):
    def test_many_props_under_a_large_prefab(self):
        world, chair = self.project.hierarchy("World.prefab"), self.project.hierarchy("Chair.prefab")
        root = world.object("World")
        chair.object("Chair")
        chairs = [world.instance(chair, parent=root) for _ in range(2000)]
        chair.save()
        last = self.scene.reach(self.scene.instance(world.save()), world, max(chairs, key=lambda c: c.instance.id))
        for _ in range(1100):
            self.scene.instance(self.absent, parent=last)
        self.scene.instance(self.base, "Fox")
        self.assertEqual(list(self.in_scene(code=0)), ["Fox"])

    def setUp(self):
        super().setUp()
        self.absent = self.project.hierarchy("Bought.prefab")
        self.absent.avatar(self.absent.object("Bought"), NONE)

    def test_props_are_harmless(self):
        fox = self.scene.instance(self.base, "Fox")
        self.scene.instance(self.absent, "Chair")
        self.scene.instance(self.absent, "Hat", parent=self.scene.reach(fox, self.base))
        self.assertEqual(self.in_scene(code=0)["Fox"]["diagnostics"], [])

    def test_a_variant_matters_only_when_it_is_named(self):
        self.variant("V", self.absent)
        self.assertEqual(list(self.avatars("P", code=0)), ["Base"])
        self.refused("P/Assets/V.prefab", says=[self.absent.guid, "V.prefab:3"])

    def test_modifying_an_avatars_fields_gives_it_away_at_any_depth(self):
        self.scene.instance(self.base, "Fox")
        self.scene.instance(self.variant("V", self.absent), changes={"viewPosition.y": 1})
        self.assertEqual(list(self.in_scene(code=2)), ["Fox"])
        self.assertIn(self.absent.guid, self.stderr)

    def test_an_absent_model_that_gains_an_avatar(self):
        variant = self.project.hierarchy("V.prefab")
        variant.avatar(variant.reach(variant.instance(self.absent, "Fox"), self.absent), self.overrides)
        variant.save()
        self.assertEqual(self.avatar("P/Assets/V.prefab", code=0)["name"], "Fox")

    def test_a_damaged_prefab_under_the_avatar_leaves_it_incomplete(self):
        self.absent.write(b"")
        self.base.instance(self.absent, parent=self.base.root)
        self.base.save()
        avatar = self.avatar("P/Assets/Base.prefab", code=2)
        self.assertEqual((avatar["verdict"], avatar["budget"]["used"]), ("incomplete", 33))


class MenuLimit(PrefabTest):
    def test_the_menus_of_one_file_are_limited_together(self):
        long = self.variant("Long", self.base, {f"{MENU}.size": 100_000})
        for i in range(11):
            self.scene.instance(long, f"Copy {i}")
        self.scene.save()
        self.refused("P/Assets/S.unity", says=["S.unity", "1000000"])
