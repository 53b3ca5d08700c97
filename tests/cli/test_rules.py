"""For each rule, what must fire and the near misses that must not."""

from program import SOURCE, ProgramTest, floats, found
from unity_files import NONE, Control, Raw


class Examples(ProgramTest):
    def test_each_example_gives_its_rule_alone_and_its_cure_gives_nothing(self):
        rules = [rule for rule in self.json("rules")["rules"] if "fires" in rule]
        self.assertGreaterEqual(len(rules), 9)
        for rule in rules:
            with self.subTest(rule["name"]):
                fired = self.avatar("-", stdin=rule["fires"].encode())["diagnostics"]
                self.assertEqual({(d["rule"], d["severity"]) for d in fired}, {(rule["name"], rule["severity"])})
                self.assertEqual(self.avatar("-", stdin=rule["passes"].encode())["diagnostics"], [])

    def test_the_manual_is_written_from_the_rules(self):
        self.assertEqual((SOURCE / "docs/rules.md").read_text(), self.aaslint("rules", "--format", "markdown"))


class OnDescriptions(ProgramTest):
    def fired(self, rule, parameters, menu=None, *options):
        return found(self.avatar(self.describe(parameters, menu), *options), rule)

    def test_demoted_parameter(self):
        self.assertEqual(self.fired("demoted-parameter", floats(99) | {"A": "bool", "B": "int", "C": "bool"}), ["C"])

    def test_missing_parameter_names_the_near_miss(self):
        parameters = dict.fromkeys(["Fur", "Eye_r", "Eye.g", "Eye-B", "#Hat", "Cap", "Hut"], "float")
        avatar = self.avatar(
            self.describe(parameters, {"Fur": "Color", "Eye": "Color", "Hat": "Toggle", "#Cap": "Toggle"})
        )
        near = {d["parameter"]: d["message"].split('"')[-2] for d in avatar["diagnostics"]}
        wanted = {"Eye-r": "Eye_r", "Eye-g": "Eye.g", "Eye-b": "Eye-B", "Hat": "#Hat", "#Cap": "Cap"}
        self.assertEqual(near, wanted | dict.fromkeys(["Fur-r", "Fur-g", "Fur-b"], "Fur"))

    def test_menu_read_only(self):
        self.assertEqual(
            self.fired("menu-read-only", {"Prone": "bool", "AFK": "bool"}, {"Prone": 0, "AFK": 0}), ["Prone"]
        )

    def test_empty_name(self):
        self.assertEqual(self.fired("empty-name", {"": "int", " ": "int"}, {"": "Color", " ": "Toggle"}), [None, None])

    def test_two_controls_on_one_name(self):
        menu = {"A": "Joystick2D", "A-x": "Slider", "A-z": "Slider"}
        self.assertEqual(self.fired("duplicate-parameter", {"A-x": "float"}, menu), ["A-x"])

    def test_over_limit_counts_the_demoted(self):
        self.assertEqual(self.fired("over-limit", floats(101), None, "--max-bits", "3231"), [None])
        self.assertEqual(self.fired("over-limit", floats(101), None, "--max-bits", "3232"), [])

    def test_near_core_name(self):
        names = dict.fromkeys(["Gesture Left", "EMOTE", "#emote", "Emotes", "Gesture_Left", "afk"], "int")
        self.assertEqual(self.fired("near-core-name", names), ["Gesture Left", "EMOTE"])

    def test_core_type(self):
        types = {"Emote": "bool", "Toggle": "float", "IsLocal": "float", "Prone": "trigger", "CancelEmote": "trigger"}
        self.assertEqual(self.fired("core-type", types), ["Emote", "Prone"])

    def test_borderline_budget(self):
        bools = {f"B{i}": "bool" for i in range(32)}
        self.assertEqual(self.fired("borderline-budget", {"AFK": "bool"} | floats(99) | bools), ["B31"])
        self.assertEqual(self.fired("borderline-budget", floats(99) | bools | {"AFK": "bool"}), [])

    def test_cck_meter(self):
        self.assertEqual(self.fired("cck-meter", {"A": "bool"} | floats(100)), [None])
        self.assertEqual(self.fired("cck-meter", floats(100)), [])
        self.assertEqual(self.fired("cck-meter", floats(101)), [])


class OnUnityFiles(ProgramTest):
    def start(self, parameters):
        self.controller = self.project.controller("C.controller", parameters)
        return self.controller

    def fired(self, rule, menu=(), components=(), on=1):
        prefab = self.project.avatar("Fox", self.controller, menu, on)
        for script, fields in components:
            prefab.component(prefab.object("Holder", prefab.root), script, **fields)
        prefab.save()
        self.checked = self.avatar("P")
        return found(self.checked, rule)

    def test_menu_type(self):
        self.start({"Two": "bool", "Three": "bool", "Many": "float", "Slide": "int", "Flip": "int"})
        menu = [
            Control(name, "Dropdown", 0, options)
            for name, options in (("Two", "AB"), ("Three", "ABC"), ("Many", "ABC"))
        ]
        self.assertEqual(
            self.fired("menu-type", [*menu, Control("Slide", "Slider"), Control("Flip")]), ["Three", "Slide"]
        )

    def test_advanced_settings_off(self):
        self.start({"#Own": "float", "Emote": "float"})
        self.assertEqual(self.fired("advanced-settings-off", on=0), [])
        self.assertEqual(self.fired("advanced-settings-off", [Control("#Own")], on=0), [None])

    def test_controller_not_attached(self):
        idle = self.start({"Hat": "bool"}).save()
        for slot, control, wanted in (("animator", "Hat", 1), ("baseController", "Hat", 1), ("animator", "Cap", 0)):
            prefab = self.project.hierarchy("Fox.prefab")
            prefab.avatar(prefab.object("Fox"), NONE, [Control(control)], **{slot: idle})
            prefab.save()
            self.assertEqual(len(found(self.avatar("P"), "controller-not-attached")), wanted)
            self.assertEqual(self.aaslint("P", code=1).count("error["), 1, "one cause, one finding")

    def test_built_at_upload(self):
        self.start({})
        self.assertEqual(self.fired("built-at-upload", components=[("c" * 32, {"content": 1})]), [])
        tools = [("CVRFury", {}), ("6c06fe40084460b41842e642bd4f6afd", {})]
        self.assertEqual(self.fired("built-at-upload", components=tools), [None, None])
        self.assertEqual((self.checked["verdict"], self.checked["budget"]["exact"]), ("incomplete", False))
        self.aaslint("P", code=1)

    def test_undeclared_parameter(self):
        c = self.start({"X": "float"})
        c.state(motion=c.tree("X", kind=1, y="SecondAxis"), m_MirrorParameterActive=1, m_MirrorParameter="Mirror")
        c.state(motion=c.tree("X"), m_SpeedParameterActive=0, m_SpeedParameter="Inactive")
        c.state(m_Transitions=[c.transition([("Muted", "if", 0)], mute=1), c.transition([("Live", "if", 0)])])
        c.state(m_Transitions=[c.transition([("Solo", "if", 0)], solo=1), c.transition([("Eclipsed", "if", 0)])])
        c.drive("X", "A", op=1, bType=1, bName="B", cType=1, cName="UnusedOperand")
        c.state(motion=c.add(206, "BlendTree", {"m_Childs": [], "m_BlendParameter": "Blend", "m_BlendType": 0}))
        trigger = {"settingName": "Plain", "useAdvancedTrigger": 0, "enterTasks": [{"settingName": "StaleTask"}]}
        advanced = {"settingName": "StaleName", "useAdvancedTrigger": 1, "stayTasks": [{"settingName": "Stay"}]}
        fired = self.fired("undeclared-parameter", components=[("trigger", trigger), ("trigger", advanced)])
        self.assertEqual(sorted(fired), ["A", "B", "Live", "Mirror", "Plain", "SecondAxis", "Solo", "Stay"])

    def test_usage_type(self):
        c = self.start({"Poke": "trigger", "Prod": "trigger", "Count": "int", "Level": "float", "Blend": "int"})
        c.state(
            when=[("Poke", "if", 0), ("Prod", "not", 0), ("Count", "<", 2), ("Level", "!=", 1)], motion=c.tree("Blend")
        )
        self.assertEqual(self.fired("usage-type"), ["Prod", "Level", "Blend"])

    def test_writer_read_only(self):
        c = self.start({"Emote": "float", "Prone": "bool", "Curve": "float", "Copy": "float"})
        c.state(motion=self.project.clip("A.anim", "Curve"))
        c.drive("Curve", 1)
        c.drive("Copy", "Emote")
        self.assertEqual(
            self.fired("writer-read-only", components=[("trigger", {"settingName": "Prone"})]), ["Prone", "Curve"]
        )

    def test_a_component_driver_counts_only_on_the_avatars_own_animator(self):
        prefab = self.project.avatar("Fox", self.start({}))
        child = prefab.object("Tail", prefab.root)
        own, other = (prefab.add(95, "Animator", {"m_GameObject": part.object}) for part in (prefab.root, child))
        slots = {"animators": [own, other, own, own], "animatorParameters": ["Own", "Childs", "-none-", "Bugged"]}
        prefab.component(child, "driver", **slots, animatorParameterType="0" * 24 + "ffffffff")
        prefab.save()
        self.assertEqual(found(self.avatar("P"), "undeclared-parameter"), ["Own"])

    def test_vrchat_leftover(self):
        c = self.start({"Viseme": "int", "Upright": "float", "Seated": "bool", "#Voice": "float", "IsLocal": "bool"})
        c.state(m_StateMachineBehaviours=[c.script("VRChat", {}, script_id=-706344726), c.script("c" * 32, {})])
        stream = {"entries": [{"type": 401, "targetType": 2, "parameterName": "Upright"}]}
        self.assertEqual(self.fired("vrchat-leftover", [Control("Seated")], [("stream", stream)]), ["Viseme", None])
        self.assertRegex(str(self.checked["diagnostics"]), "VisemeIdx.*Animator Driver")

    def test_dropdown_range(self):
        c = self.start({"Shift": "int", "High": "float", "Start": "int=5", "Driven": "int", "GestureLeftIdx": "int"})
        for value in (1, 2, 3):
            c.state(when=[("Shift", "=", value)])
        c.state(when=[("High", ">", 1), ("Start", "=", 5), ("Driven", "=", 4), ("GestureLeftIdx", "=", 7)])
        c.state(when=[("GestureLeftIdx", "=", -1), ("High", "<", 0.5)])
        c.drive("Driven", 0, aType=2, aMax=6)
        menu = [Control("Shift", "Dropdown", 0, "ABC"), Control("High"), Control("Start"), Control("Driven")]
        self.assertEqual(self.fired("dropdown-range", menu), ["Shift", "High"])
        self.assertEqual(found(self.checked, "gesture-numbering"), ["GestureLeftIdx"])
        self.assertEqual(str(self.checked["diagnostics"]).count("shifted by one"), 1)

    def test_dead_control_and_unused_parameter(self):
        c = self.start(dict.fromkeys(["Dead", "Stick-x", "Stick-y", "Spare", "#Spare", "Orphaned"], "float"))
        c.state(motion=c.tree("Stick-x"))
        c.machine()
        c.state(motion=c.tree("Orphaned"))
        menu = [Control("Dead"), Control("Stick", "Joystick2D", Raw("{x: 0, y: 0}")), Control("Missing")]
        self.assertEqual(self.fired("dead-control", menu), ["Dead"])
        self.assertEqual(found(self.checked, "unused-parameter"), ["Spare", "Orphaned"])
        self.assertEqual([control["state"] for control in self.checked["menu"]], ["dead", "working", "dead"])
        self.assertEqual(self.fired("dead-control", menu, [("lua", {})]), [])

    def test_wearer_only_write(self):
        c = self.start(dict.fromkeys(["#Seen", "#Unread", "#Menu", "#Both"], "float"))
        c.state(when=[(name, ">", 0) for name in ("#Seen", "#Menu", "#Both")])
        for name in ("#Seen", "#Unread", "#Menu", "#Both"):
            c.drive(name, 1, local=True)
        c.drive("#Both", 0)
        self.assertEqual(self.fired("wearer-only-write", [Control("#Menu")]), ["#Seen"])

    def test_default_mismatch(self):
        self.start({"Fur-r": "float=1", "Fur-g": "float=0.5", "Fur-b": "float=0.2", "Coat": "int=2"})
        menu = [Control("Fur", "Color", Raw("{r: 1, g: 0.4, b: 0.20001, a: 1}")), Control("Coat", "Dropdown", 2, "ABC")]
        self.assertEqual(self.fired("default-mismatch", menu), ["Fur-g"])

    def test_the_meter_follows_the_ccks_version(self):
        self.start({"VelocityX": "float"} | floats(100))
        self.assertEqual(self.fired("cck-meter"), [])
        self.assertEqual(self.fired("cck-meter", components=[("asset info", {"cckVersion": "3.10:129"})]), [None])
