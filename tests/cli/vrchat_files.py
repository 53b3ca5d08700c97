"""Builds VRChat avatars and add-ons, with Modular Avatar, VRCFury and vrc3cvr."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from unity_files import NONE, SCRIPTS, Asset, Fields, Hierarchy, Parts, Project, Raw, Ref

CONTROL_TYPES = {"button": 101, "toggle": 102, "submenu": 103, "two axes": 201, "four axes": 202, "radial": 203}
LAYERS = {"base": 0, "additive": 2, "gesture": 3, "action": 4, "fx": 5, "sitting": 6, "t_pose": 7, "ik_pose": 8}
VALUE_TYPES = ["int", "float", "bool"]
CONTACTS = "80f1b8067b0760e4bb45023bc2e9de66"
MA = {
    "merge animator": "1bb122659f724ebf85fe095ac02dc339",
    "merge tree": "229dd561ca024a6588e388160921a70f",
    "parameters": "71a96d4ea0c344f39e277d82035bf9bd",
    "item": "3b29d45007c5493d926d2cd45a489529",
    "group": "97e46a47dd8a425eb4ce9411defe313d",
    "installer": "7ef83cb0c23d4d7c9d41021e544a1978",
    "install target": "1fad1419b52a42ae89b0df52eb861e47",
    "object toggle": "a162bb8ec7e24a5abcf457887f1df3fa",
    "material swap": "b259b73280ead4e4fbbdafc5e29175d1",
    "platform filter": "8c8a67d5c01849629fa90c3b2eded93f",
    "merge armature": "2df373bf91cf30b4bbd495e11cb1a2ec",
}
ONLY_FX = {f"convert{layer}Layer": 0 for layer in ("Locomotion", "Additive", "Gesture", "Action", "Sitting")}


def control(name: str, parameter: str = "", kind: str = "toggle", value: float = 1, submenu: Ref = NONE) -> Fields:
    """A puppet's `parameter` holds its axes, between spaces."""
    is_puppet = CONTROL_TYPES[kind] > 200
    return {
        "name": name,
        "type": CONTROL_TYPES[kind],
        "parameter": {"name": "" if is_puppet else parameter},
        "value": value,
        "subMenu": submenu,
        "subParameters": [{"name": axis} for axis in parameter.split() if is_puppet],
        "labels": [],
    }


def saved_script(project: Project, name: str, script_id: int, fields: Fields) -> Ref:
    asset = Asset(project, f"{name}.asset")
    head = {"m_GameObject": NONE, "m_Enabled": 1, "m_Script": Ref(script_id, SCRIPTS["VRChat"]), "m_Name": name}
    main = asset.add(114, "MonoBehaviour", head | fields, 11400000)
    asset.write()
    return asset.outside(main)


def parameter_list(project: Project, name: str, rows: Mapping[str, str]) -> Ref:
    """A type may carry a default, and say that it is local: "int=2", "local bool"."""
    saved = []
    for parameter, spelling in rows.items():
        kind, _, default = spelling.removeprefix("local ").partition("=")
        row = {"name": parameter, "valueType": VALUE_TYPES.index(kind), "saved": 1, "defaultValue": Raw(default or 0)}
        saved.append(row | {"networkSynced": int(not spelling.startswith("local "))})
    return saved_script(project, name, -1506855854, {"parameters": saved})


def menu(project: Project, name: str, *controls: Fields) -> Ref:
    return saved_script(project, name, -340790334, {"controls": list(controls)})


def submenu(project: Project, name: str, *controls: Fields) -> Fields:
    return control(name, kind="submenu", submenu=menu(project, name, *controls))


def row(name: str, kind: str = "", **more: object) -> Fields:
    return {"nameOrPrefix": name, "remapTo": "", "syncType": ["", *VALUE_TYPES].index(kind), **more}


class Prefab(Hierarchy):
    """Its objects go by their paths, and come into being when they are first named."""

    def __init__(self, project: Project, name: str) -> None:
        super().__init__(project, f"{name}.prefab")
        self.name = name.rpartition("/")[2]
        self.objects = {"": self.object(self.name)}

    def at(self, path: str) -> Parts:
        if path not in self.objects:
            parent, _, name = path.rpartition("/")
            self.objects[path] = self.object(name, self.at(parent))
        return self.objects[path]

    def from_dll(self, path: str, guid: str, script_id: int, **fields: Any) -> Ref:
        component = self.component(self.at(path), guid, **fields)
        self.fields(component)["m_Script"] = Ref(script_id, guid)
        return component

    def descriptor(self, synced: Mapping[str, str] | None = None, controls: Sequence[Fields] = (), **slots: Ref) -> Ref:
        layers = [
            {"type": number, "animatorController": slots.get(layer, NONE), "isDefault": int(layer not in slots)}
            for layer, number in LAYERS.items()
        ]
        stem = self.path.relative_to(self.project.assets).with_suffix("").as_posix()
        self.root.avatar = self.from_dll(
            "",
            SCRIPTS["VRChat"],
            542108242,
            expressionsMenu=menu(self.project, f"{stem} Menu", *controls) if controls else NONE,
            expressionParameters=NONE if synced is None else parameter_list(self.project, f"{stem} Parameters", synced),
            baseAnimationLayers=layers[:5],
            specialAnimationLayers=layers[5:],
        )
        return self.root.avatar

    def converter(self, **settings: int) -> Ref:
        config = {"autoBake": 1, "convertSittingLayer": 1, "splitIntMenuByHierarchy": 0, **settings}
        return self.component(self.root, "2f1ec8d534ebe574a8466900e9c144a4", convertConfig=config)

    def receiver(self, path: str, parameter: str, kind: int = 0, local: int = 0) -> None:
        fields = {"collisionTags": ["Hand"], "localOnly": local, "receiverType": kind, "parameter": parameter}
        self.from_dll(path, CONTACTS, -1450912254, **fields)

    def modular(self, path: str, kind: str, **fields: Any) -> Ref:
        return self.component(self.at(path), MA[kind], **fields)

    def merge(self, path: str, controller: Ref, *rows: Fields, layer: str = "fx", replaces: int = 0) -> None:
        self.modular(path, "merge animator", animator=controller, layerType=LAYERS[layer], mergeAnimatorMode=replaces)
        if rows:
            self.modular(path, "parameters", parameters=list(rows))

    def item(self, path: str, parameter: str = "", kind: str = "toggle", installed: bool = False, **more: int) -> None:
        if installed:
            self.modular(path, "installer", menuToAppend=NONE, installTargetMenu=NONE)
        fields = {"MenuSource": 1, "isSynced": 1, "automaticValue": 1, **more}
        self.modular(path, "item", Control=control("", parameter, kind), **fields)

    def reaction(self, path: str, target: str) -> None:
        switched = {"Object": {"referencePath": target, "targetObject": NONE}, "Active": 1}
        self.modular(path, "object toggle", m_objects=[switched])

    def toggle(self, path: str, target: str) -> None:
        """Modular Avatar's usual toggle, with no parameter of its own."""
        self.at(target)
        self.item(path, installed=True)
        self.reaction(path, target)

    def fury(self, path: str, feature: str, **data: Any) -> Ref:
        block = {"rid": 41, "type": Raw(f"{{class: {feature}, ns: VF.Model.Feature, asm: VRCFury}}"), "data": data}
        references = {"version": 2, "RefIds": [block]}
        return self.component(self.at(path), "VRCFury", content={"rid": 41}, references=references)
