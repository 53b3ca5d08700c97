"""What vrc3cvr makes of a VRChat avatar."""

from program import ProgramTest, found
from unity_files import NOWHERE, Raw, Ref
from vrchat_files import Prefab, control, menu, submenu

STOCK_COUNT = 13
PROXY_FIST = Ref(7400000, "523de46ec8739104f91a2b54fa49cdc7")


class PredictionTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.fox = Prefab(self.project, "Fox")

    def reading(self, name, parameters):
        """A controller with a condition on each of its parameters."""
        controller = self.project.controller(f"{name}.controller", parameters)
        for parameter, kind in parameters.items():
            controller.state(when=[(parameter, "if" if kind == "bool" else ">", 0)] * bool(parameter))
        return controller

    def own(self, parameters, synced, *controls):
        self.fox.descriptor(synced, controls, fx=self.reading("FX", parameters).save())

    def predict(self, *more):
        self.fox.save()
        self.result = self.avatar("P/Assets/Fox.prefab", *more)
        return self.result

    def expect(self, parameters, bits):
        """All after the stock list, as "name:type"."""
        own = self.predict()["parameters"][STOCK_COUNT:]
        self.assertEqual([f"{item['name']}:{item['type'][0]}" for item in own], parameters.split())
        self.assertEqual(self.result["budget"]["requested"], bits)

    def charged(self, *more):
        wanted = [item for item in self.predict(*more)["parameters"] if item["status"] in ("synced", "demoted")]
        return [f"{item['name']}:{item['type'][0]}" for item in wanted]

    def entries(self):
        self.fox.save()
        settings = self.json("export", "P/Assets/Fox.prefab")["settings"]
        keys = ("name", "machineName", "type", "default", "options")
        return [tuple(entry[key] for key in keys if key in entry) for entry in settings]

    def rules(self):
        return {item["rule"] for item in self.result["diagnostics"]}


class WorkedExamples(PredictionTest):
    def test_only_synced_expression_parameters_keep_their_names(self):
        body = submenu(self.project, "Body", control("Size", "Size", "radial"), control("Ears", "Ears"))
        synced = {"Hat": "bool", "Size": "float", "Ghost": "bool", "Ears": "local bool"}
        parameters = {"Hat": "bool", "Size": "float", "Temp": "int", "Ears": "bool"}
        self.own(parameters, synced, control("Hat", "Hat"), body, control("Ghost", "Ghost"))
        self.expect("Hat:b Size:f #Temp:i #Ears:b", 33)
        labels = [("Hat", "Hat", "Toggle"), ("Body/Size", "Size", "Slider"), ("Body/Ears", "#Ears", "Toggle")]
        self.assertEqual([entry[:3] for entry in self.entries()], [*labels, ("Ghost", "Ghost", "Toggle")])
        self.assertEqual(
            [self.result[key] for key in ("kind", "vrchatBits", "missing")], ["vrchat-avatar", 10, ["Ghost"]]
        )
        self.assertIn("predicted for vrc3cvr", self.result["headline"])

    def test_the_first_type_wins_and_built_ins_are_renamed(self):
        hands = self.reading("Hands", {"GestureLeft": "int", "GestureLeftWeight": "float", "Wave": "bool"})
        hands.state(when=[("GestureLeft", "=", 7)], motion=PROXY_FIST)
        hands.state(when=[("GestureLeft", "!=", 2)])
        fx = self.reading("FX", {"Wave": "float", "Viseme": "int", "Seated": "bool", "": "float", "#Note": "bool"})
        self.fox.descriptor({"Wave": "bool"}, gesture=hands.save(), fx=fx.save())
        self.expect("#GestureLeftWeight:f Wave:b VisemeIdx:i ##Note:b", 1)
        self.assertEqual((self.rules(), self.result["budget"]["exact"]), (set(), True))

    def outfits(self, coat, suit, default):
        wear = submenu(
            self.project, "Wear", control("Coat", "Outfit", value=coat), control("Suit", "Outfit", value=suit)
        )
        self.own({"Outfit": "int"}, {"Outfit": f"int={default}"}, wear)

    def test_an_int_becomes_a_dropdown(self):
        self.outfits(1, 2, default=1)
        self.expect("Outfit:i", 32)
        self.assertEqual(self.entries(), [("Wear", "Outfit", "Dropdown", 1, ["---", "Coat", "Suit"])])

    def test_values_with_gaps_need_a_selector(self):
        self.outfits(3, 7, default=7)
        self.expect("Outfit:i #OutfitIdx:i", 32)
        self.assertEqual(self.entries(), [("Wear", "#OutfitIdx", "Dropdown", 2, ["---", "Coat", "Suit"])])
        self.assertEqual(self.rules(), set())
        self.fox.converter(splitIntMenuByHierarchy=1)
        self.expect("Outfit:i #Outfit_3:b #Outfit_7:b", 32)
        self.assertEqual(
            self.entries(), [("Wear/Coat", "#Outfit_3", "Toggle", 0), ("Wear/Suit", "#Outfit_7", "Toggle", 1)]
        )

    def test_buttons_get_a_suffix(self):
        act = submenu(self.project, "Act", control("Bow", "Pose", "button", 3), control("Nod", "Pose", "button", 7))
        self.own(
            {"Honk": "bool", "Pose": "int"}, {"Honk": "bool", "Pose": "int"}, control("Honk", "Honk", "button"), act
        )
        self.expect("Honk<impulse=0.1>:b Pose<impulse=0.1>:i #PoseIdx<impulse=0.1>:i", 33)
        self.assertEqual(
            [entry[:2] for entry in self.entries()], [("Honk", "Honk<impulse=0.1>"), ("Act", "#PoseIdx<impulse=0.1>")]
        )

    def test_contacts_and_random_drivers(self):
        fx = self.reading("FX", {"Boop": "bool", "Near": "float", "Coin": "bool"})
        toss = {"parameters": [{"type": 2, "name": "Coin", "chance": 0.5}], "localOnly": 0}
        fx.state(m_StateMachineBehaviours=[fx.script("VRChat", toss, script_id=-706344726)])
        self.fox.descriptor({}, fx=fx.save())
        self.fox.receiver("Nose", "Boop")
        self.fox.receiver("Ear", "Near", kind=2, local=1)
        helpers = f"#Coin_Random_{1:032}:f #Boop_CVRAdvancedAvatarSettingsTrigger_Proxy:i IsLocal:b"
        self.expect(f"Boop:b #Near:f #Coin:b {helpers}", 1)
        self.assertNotIn("vrchat-leftover", self.rules())

    def test_game_state_is_fed(self):
        base = self.reading("Base", dict.fromkeys(("VelocityX", "VelocityZ", "Upright"), "float"))
        base.state(motion=self.project.clip("Walk.anim"))
        fx = self.reading("FX", {"MuteSelf": "bool", "TrackingType": "int", "VelocityMagnitude": "float"})
        self.fox.descriptor({}, base=base.save(), fx=fx.save())
        self.expect(
            "VelocityX:f VelocityZ:f #Upright:f MuteSelf:b #TrackingType:i #VelocityMagnitude:f VelocityY:f "
            "#VelocityMagnitudeCalc:f #VelocityXLocal:f #VelocityZLocal:f #VelocityLocalCalc:f VRMode:i "
            "UprightSensor:f #UprightCalc:f TrackingTypeFullBody:b",
            66,
        )
        self.assertEqual(self.rules(), set())


class GivenMenu(PredictionTest):
    def test_settings_replace_the_converted_menu(self):
        self.own({"Hat": "bool"}, {"Hat": "bool"}, control("Hat", "Hat"))
        self.write("menu.json", '{"settings": [{"machineName": "Coat", "type": "Toggle"}]}')
        self.assertEqual(self.predict("--settings", "menu.json")["missing"], ["Coat"])
        add_on = self.describe({"Tail": "bool"}, {"Tail": "Toggle"})
        self.assertEqual(self.predict("--settings", "menu.json", "--with", add_on)["saveable"], ["Tail"])


class Slots(PredictionTest):
    def with_action(self, motion):
        action = self.reading("Action", {"Dance": "int"})
        action.state(motion=motion)
        self.fox = Prefab(self.project, "Fox")
        self.fox.descriptor({"Dance": "int"}, action=action.save())
        return self.predict()["budget"]["range"]

    def test_a_layer_counts_only_if_it_plays_a_clip_of_its_own(self):
        self.assertEqual(self.with_action(self.project.clip("Dance.anim")), [32, 32])
        self.assertEqual(self.with_action(self.project.clip("Proxy_Dance.anim")), [0, 0])
        self.assertEqual(self.with_action(PROXY_FIST), [0, 0])
        self.assertEqual(self.with_action(NOWHERE), [0, 32])
        self.assertIn("Action", self.result["prediction"]["notes"][0])

    def test_base_slots_go_by_position(self):
        self.own({"Hat": "bool"}, {"Hat": "bool"})
        layers = self.fox.fields(self.fox.root.avatar)["baseAnimationLayers"]
        del layers[1:3]
        self.fox.converter(convertFXLayer=0)
        self.assertEqual(self.charged(), ["Hat:b"])

    def test_an_override_controller_is_skipped(self):
        self.fox.descriptor(
            {"Hat": "bool"},
            fx=self.project.overrides("FX.overrideController", self.reading("FX", {"Hat": "bool"}).save()),
        )
        self.assertEqual(self.charged(), [])

    def test_vrchats_defaults_are_built_in(self):
        descriptor = self.fox.fields(self.fox.descriptor(fx=Ref(9100000, "d40be620cf6c698439a2f0a5144919fe")))
        descriptor["expressionParameters"] = Ref(11400000, "03a6d797deb62f0429471c4e17ea99a7")
        descriptor["expressionsMenu"] = Ref(11400000, "024fb8ef5b3988c46b446863c92f4522")
        self.expect("AFK:b VRCFaceBlendH:f VRCFaceBlendV:f VRCEmote:i", 96)

    def test_a_clip_still_controls_a_renamed_float(self):
        fx = self.reading("FX", {"Smooth": "float"})
        fx.state(motion=self.project.clip("Smooth.anim", "Smooth"))
        self.fox.descriptor({}, fx=fx.save())
        self.assertEqual(
            [(item["name"], item["status"]) for item in self.predict()["parameters"][STOCK_COUNT:]],
            [("#Smooth", "curve")],
        )


class Settings(PredictionTest):
    def test_a_contact_on_an_inactive_object_keeps_its_name(self):
        self.own({"Near": "float"}, {})
        self.fox.receiver("Ear", "Near", kind=2, local=1)
        self.fox.fields(self.fox.at("Ear").object)["m_IsActive"] = 0
        self.assertEqual(found(self.predict(), "undeclared-parameter"), ["Near"])
        self.assertIn("inactive objects", self.result["prediction"]["notes"][0])

    def test_every_name_syncs_without_the_sync_states(self):
        self.own({"Hat": "bool", "Temp": "int"}, {})
        self.fox.converter(preserveParameterSyncState=0)
        self.assertEqual(self.charged(), ["Hat:b", "Temp:i"])
        self.assertEqual(self.result["kind"], "avatar")

    def test_labels_and_order(self):
        face = submenu(self.project, "Face", control("Look", "X Y", "two axes"), control("Hat", "Hat"))
        self.own({"Hat": "bool", "X": "float", "Y": "float"}, {"Hat": "bool", "X": "float", "Y": "float"}, face)
        self.assertEqual(
            [entry[0] for entry in self.entries()], ["Face/Look Horizontal", "Face/Look Vertical", "Face/Hat"]
        )
        self.fox.converter(adjustToVrcMenuOrder=0, useHierarchicalMenuName=0)
        self.assertEqual([entry[0] for entry in self.entries()], ["Hat", "Look Horizontal", "Look Vertical"])

    def test_an_older_converter_is_not_predicted(self):
        self.own({"Hat": "bool"}, {"Hat": "bool"})
        del self.fox.fields(self.fox.converter())["convertConfig"]["splitIntMenuByHierarchy"]
        self.fox.avatar(self.fox.root, Ref())
        self.assertEqual(
            (self.charged(), self.rules(), self.result["verdict"]), ([], {"built-at-upload"}, "incomplete")
        )

    def test_a_variant_may_change_the_descriptor(self):
        self.own({"Hat": "bool", "Size": "float"}, {"Hat": "bool", "Size": "float"})
        variant = self.project.hierarchy("Slim.prefab")
        fx = self.reading("Slim", {"Hat": "bool"}).save()
        variant.instance(self.fox.save(), "Slim", {"baseAnimationLayers.Array.data[4].animatorController": fx})
        variant.save()
        self.project.package(self.folder / "Fox.unitypackage")
        for path in ("P", "Fox.unitypackage"):
            self.assertEqual(
                {name: a["budget"]["used"] for name, a in self.avatars(path).items()}, {"Fox": 33, "Slim": 1}
            )


class Refusals(PredictionTest):
    def refuses(self, *says):
        self.fox.save()
        self.refused("P/Assets/Fox.prefab", says=says)

    def test_what_is_absent_or_cut_short_is_never_a_pass(self):
        for name in ("Fox Parameters.asset", "Fox Menu.asset", "Body.asset", "FX.controller"):
            with self.subTest(name):
                self.fox = Prefab(self.project, "Fox")
                self.own(
                    {"Hat": "bool"}, {"Hat": "bool", "Fur": "int"}, submenu(self.project, "Body", control("Hat", "Hat"))
                )
                path = self.project.assets / name
                path.write_text("".join(path.read_text().splitlines(keepends=True)[:-2]))
                self.refuses(name)
                path.unlink()
                self.refuses("absent")

    def test_a_menu_that_holds_itself(self):
        self.own({}, {}, control("Again", kind="submenu", submenu=Ref(11400000)))
        self.refuses("leads back", "Fox Menu.asset:")

    def test_a_menu_past_the_limits(self):
        for width, depth, says in ((1, 257, "256 deep"), (10, 9, "100000 controls")):
            inner = Ref()
            for level in range(depth):
                inner = menu(self.project, f"M{level}", *[control("M", kind="submenu", submenu=inner)] * width)
            self.fox = Prefab(self.project, "Fox")
            self.own({}, {}, control("Top", kind="submenu", submenu=inner))
            self.refuses(says)

    def test_a_type_that_is_not_known(self):
        self.own({}, {})
        self.fox.fields(self.fox.root.avatar)["baseAnimationLayers"][0]["type"] = Raw("12")
        self.refuses("does not know: 12")

    def test_a_loose_prefab_finds_its_files_up_to_the_licence(self):
        self.own({"Hat": "bool"}, {"Hat": "bool"})
        self.fox.path = self.project.assets / "Prefabs/Fox.prefab"
        self.fox.save()
        self.project.assets.rename(self.folder / "Download")
        self.refused("Download/Prefabs/Fox.prefab", says=["absent"])
        self.write("Download/LICENSE", "")
        self.assertEqual(self.avatar("Download/Prefabs/Fox.prefab")["budget"]["used"], 1)


class OnChilloutAvatars(PredictionTest):
    def test_a_descriptor_counts_only_until_the_avatar_has_a_controller(self):
        self.own({"Size": "float"}, {"Size": "float"})
        self.fox.avatar(self.fox.root, Ref())
        (finding,) = self.predict()["diagnostics"]
        self.assertEqual((finding["rule"], "32 bits" in finding["message"]), ("not-converted", True))
        self.fox.fields(self.fox.root.avatar)["overrides"] = self.reading("Own", {"#Hat": "bool"}).save()
        (self.project.assets / "FX.controller").unlink()
        self.assertEqual(self.predict()["diagnostics"], [])

    def test_simple_aas_replaces_the_saved_controller(self):
        self.fox.avatar(self.fox.root, self.reading("Stale", {"Stale": "bool"}).save())
        first, second = self.reading("A", {"Hat": "bool"}), self.project.controller(
            "B.controller", {"#-- Fur": "trigger", "Hat": "int", "Fur": "float"}
        )
        tool = self.fox.component(
            self.fox.at("Tool"),
            "bdd70cfd94391f94bb959088337c91d6",
            avatar=self.fox.root.avatar,
            customControllers=[first.save(), second.save()],
        )
        self.assertEqual([item["name"] for item in self.predict()["parameters"]], ["Hat", "Fur"])
        self.assertEqual((self.result["budget"]["used"], found(self.result, "built-at-upload")), (33, []))
        self.fox.fields(tool)["m_Enabled"] = 0
        self.assertEqual(self.charged(), ["Stale:b"])
