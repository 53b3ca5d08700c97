"""Seeded, made-up projects: whatever `fix` does, every avatar plays as before. AASLINT_SEEDS sets how many."""

import math
import os
import random
import shutil
from dataclasses import replace

from fixing import FixTest
from player import Avatar, Files, play
from program import UNDER_WINE
from unity_files import NONE, Asset, Control, Project

SEEDS = int(os.environ.get("AASLINT_SEEDS", 2 if UNDER_WINE or os.environ.get("AASLINT_SANITIZE") else 12))
DRIVER_TYPES = {"float": 1, "int": 2, "bool": 3}
SENT = {"Toggle": (0, 1), "Slider": (0, 0.3, 0.8, 1), "Dropdown": (0, 1, 2)}


class World:
    """Avatars that share controllers, clips, trees, menus and a prop in every way."""

    def __init__(self, root, seed):
        self.chance, self.project = random.Random(seed), Project(root)
        pick = self.chance.choice
        self.types = {f"{pick(['P', 'é ', 'a: '])}{i}": pick(["float", "float", "int", "bool"]) for i in range(8)}
        self.floats = [name for name, kind in self.types.items() if kind == "float"] or ["#Spare"]
        self.clip = self.project.clip(self.place("Ease.anim"), "Ease")
        trees = Asset(self.project, self.place("Trees.asset"))
        self.tree = trees.outside(trees.tree(pick(self.floats), self.clip))
        trees.write()
        self.bell = self.project.hierarchy(self.place("Bell.prefab"))
        self.rung = (pick(list(self.types)), pick([1, 1, 0.3, 2]))
        self.bell.component(self.bell.object("Bell"), "trigger", settingName=self.rung[0], settingValue=self.rung[1])
        self.bell.save()
        self.controllers = [self.controller(name) for name in ("One", "Two")]
        self.avatars = {}  # The menu of each, by its path.
        fox = self.avatar("Fox", self.controllers[0])
        self.avatar("Wolf", pick(self.controllers))
        self.heir("Main.unity", self.heir("Arctic.prefab", fox))

    def place(self, name):
        return self.chance.choice(["", "", "../Packages/shop/"]) + name

    def condition(self):
        name = self.chance.choice(list(self.types))
        modes = {"bool": [("if", 0), ("not", 0)], "int": [("=", 0), ("=", 1), ("!=", 0), ("=", 2), (">", 0)]}
        return name, *self.chance.choice(modes.get(self.types[name], [(">", 0.5), ("<", 0.5), (">", 0), (">", 1)]))

    def driver(self, controller):
        """It writes names that drive no transition, so that the frame in which it runs cannot matter."""
        source = self.chance.choice(list(self.types))
        copies = {"aType": 1, "aName": source, "aParamType": DRIVER_TYPES[self.types[source]]}
        operand = self.chance.choice([copies, {"aType": 0, "aValue": self.chance.choice([0, 1, 0.4])}])
        task = {"targetType": 1, "targetName": self.chance.choice(["Out", "#Spare"]), "op": 0, **operand, "bName": ""}
        fields = {"EnterTasks": [task], "ExitTasks": [], "localOnly": self.chance.randrange(2)}
        return controller.script("animator driver", fields)

    def controller(self, name):
        declared = {key: f"{kind}={self.chance.randrange(2)}" for key, kind in self.types.items()}
        fixed = {"Ease": "float", "Out": "float", "#Spare": "float"}
        controller = self.project.controller(self.place(f"{name}.controller"), declared | fixed)
        for layer in range(6):
            controller.layer(f"Layer {layer}", m_DefaultWeight=1)
            controller.state(motion=self.clip if layer == 0 else NONE)
            name, mode, threshold = self.condition()
            opposite = {"if": "not", "not": "if", "=": "!=", "!=": "=", ">": "<", "<": ">"}[mode]
            for when in ([(name, mode, threshold)], [(name, opposite, threshold)]):
                own = controller.tree(self.chance.choice([*self.floats, "Ease", "Out", "#Spare"]))
                drivers = [self.driver(controller) for _ in range(self.chance.random() < 0.2)]
                motion = self.chance.choice([NONE, own, own, self.tree])
                controller.state(when=when, motion=motion, m_StateMachineBehaviours=drivers)
        controller.transition([self.condition()], mute=1)
        return controller.save()

    def overrides(self, name, controller):
        swaps = {self.clip: self.project.clip(f"{name}.anim", "Ease")} if self.chance.randrange(2) else {}
        return self.project.overrides(self.place(f"{name}.overrideController"), controller, swaps)

    def control(self, name):
        kind = self.chance.choice(
            ["Toggle"] * 4 + {"float": ["Slider"], "int": ["Dropdown"], "bool": []}[self.types[name]]
        )
        return Control(name, kind, options="abc")

    def avatar(self, name, controller):
        prefab = self.project.hierarchy(f"{name}.prefab")
        menu = [self.control(one) for one in self.chance.sample(list(self.types), 7)]
        prefab.avatar(prefab.object(name), self.overrides(name, controller), menu)
        if self.chance.randrange(2):
            prefab.instance(self.bell, parent=prefab.root)
        self.avatars[prefab.path] = menu
        return prefab.save()

    def heir(self, name, source):
        file = self.project.hierarchy(name)
        menu = list(self.avatars[source.path])
        place = self.chance.randrange(len(menu))
        menu[place] = replace(menu[place], label=name)
        entry = f"avatarSettings.settings.Array.data[{place}]"
        changes = {f"{entry}.machineName": menu[place].name, f"{entry}.name": name}
        if self.chance.random() < 0.4:
            changes["overrides"] = self.overrides(file.path.stem, self.chance.choice(self.controllers))
        file.instance(source, file.path.stem, changes)
        self.avatars[file.path] = menu
        return file.save()

    def script(self, menu):
        sent = {control.label or control.name: SENT[control.type] for control in menu} | {"trigger": self.rung[1:]}
        rounds = (self.chance.sample(sorted(sent), 3) for _ in range(25))
        return [{}] + [{writer: self.chance.choice(sent[writer]) for writer in writers} for writers in rounds]


class MadeUpProjects(FixTest):
    def test_every_avatar_plays_as_before(self):
        actions = set()
        for seed in range(SEEDS):
            with self.subTest(seed=seed):
                shutil.rmtree(self.project.root)
                actions |= self.fix_and_play(World(self.project.root, seed))
        # The few seeds of a slow build need not reach every action.
        self.assertLessEqual({"retype-bool", "sync-as-bool"} if SEEDS >= 12 else {"sync-as-bool"}, actions)

    def fix_and_play(self, world):
        target = world.chance.choice([*world.avatars, world.project.root])
        renames = [
            f"{name}=New {name}" for name in world.chance.sample([*world.types, "Ease"], world.chance.randrange(3))
        ]
        options = ["--all", *(word for rename in renames for word in ("--rename", rename))]
        before = Files(self.project.root)
        with self.fixed(target.relative_to(self.folder).as_posix(), *options) as fix:
            after = Files(self.project.root)
        self.assertEqual([file for file in fix["files"] if "/Packages/" in file["path"]], [])
        for path, menu in world.avatars.items():
            script = world.script(menu)
            for old, new in zip(play(Avatar(before, path), script, math.inf), play(Avatar(after, path), script, 3200)):
                self.assertEqual({layer: new[layer] for layer in old}, old, path.name)
        return {step["action"] for avatar in fix["avatars"] for step in avatar["steps"]}
