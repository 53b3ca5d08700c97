"""Builds small Unity projects, in the text that Unity saves."""

from __future__ import annotations

import io
import json
import random
import re
import tarfile
import uuid
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

PARAMETER_TYPES = {"float": 1, "int": 3, "bool": 4, "trigger": 9}
COMPARISONS = {"if": 1, "not": 2, ">": 3, "<": 4, "=": 6, "!=": 7}
CONTROL_BLOCKS = {
    "Toggle": "toggleSettings",
    "Dropdown": "dropDownSettings",
    "Color": "materialColorSettings",
    "Slider": "sliderSettings",
    "Joystick2D": "joystick2DSetting",
    "Joystick3D": "joystick3DSetting",
    "InputSingle": "inputSingleSettings",
    "InputVector2": "inputVector2Settings",
    "InputVector3": "inputVector3Settings",
}
SCRIPTS = {
    "avatar": "e197bf28ecd22dd4ea1528dbc81dfe70",
    "asset info": "990f6f4efb7f4ec98ad99f6dff1bc6f6",
    "animator driver": "6007a7c7844c4bcc994fd9111bf4d5a5",
    "stream": "943b2a67b8ad4877b53caadebe4d8d00",
    "trigger": "4c38a501be50ebd468683e624abb7520",
    "driver": "85325d81a0074483a716c31506478354",
    "lua": "70e2beb286f4c1b4690755891d0604a5",
    "VRCFury": "d9e94e501a2d4c95bff3d5601013d923",
    "CVRFury": "ad374016dc05c0a41adf2828603e3c76",
    "Modular Avatar": "1bb122659f724ebf85fe095ac02dc339",
    "VRChat": "67cc4cb7839cd3741b63733d5adf0442",
}
Fields = dict[str, Any]


class Raw(str):
    """A value that is written as it is."""


@dataclass(frozen=True)
class Ref:
    id: int = 0
    guid: str = ""


NONE = Ref()
NOWHERE = Ref(7400000, "ab" * 16)


def inline(value: object) -> str:
    if isinstance(value, Ref):
        return f"{{fileID: {value.id}" + (f", guid: {value.guid}, type: 2}}" if value.guid else "}")
    if (
        not isinstance(value, str)
        or isinstance(value, Raw)
        or re.fullmatch(r"(?a)([\w/-][\w/.\[\] -]*[\w\]]|\w)?", value)
    ):
        return str(value)
    return "'" + value.replace("'", "''") + "'" if value.isascii() and value.isprintable() else json.dumps(value)


def block(fields: Fields, indent: str) -> str:
    text = ""
    for key, value in fields.items():
        if isinstance(value, dict):
            text += f"{indent}{key}:\n{block(value, indent + '  ')}"
        elif isinstance(value, list) and value:
            text += f"{indent}{key}:\n"
            for item in value:
                lines = block(item, indent + "  ").lstrip() if isinstance(item, dict) else inline(item) + "\n"
                text += f"{indent}- {lines}"
        else:
            text += f"{indent}{key}: {inline(value)}\n"
    return text


class Asset:
    def __init__(self, project: Project, name: str) -> None:
        self.project, self.path = project, project.assets / name
        self.guid = uuid.uuid5(uuid.NAMESPACE_URL, name).hex
        self.documents: dict[int, tuple[str, str, Fields]] = {}
        self.chance = random.Random(name)

    def add(self, class_id: int, kind: str, fields: Fields, file_id: int = 0, suffix: str = "") -> Ref:
        file_id = file_id or self.chance.getrandbits(62)
        self.documents[file_id] = (f"--- !u!{class_id} &{file_id}{suffix}", kind, fields)
        return Ref(file_id)

    def fields(self, ref: Ref) -> Fields:
        return self.documents[ref.id][2]

    def outside(self, ref: Ref) -> Ref:
        """How another file refers to an object of this one."""
        return Ref(ref.id, self.guid)

    def write(self, content: bytes | None = None) -> None:
        if content is None:
            body = "".join(f"{head}\n{kind}:\n{block(fields, '  ')}" for head, kind, fields in self.documents.values())
            content = ("%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n" + body).encode()
        self.path.parent.mkdir(parents=True, exist_ok=True)
        self.path.write_bytes(content)
        Path(f"{self.path}.meta").write_text(f"fileFormatVersion: 2\nguid: {self.guid}\n", encoding="utf-8")

    def script(self, name: str, fields: Fields, owner: Ref = NONE, script_id: int = 11500000) -> Ref:
        head = {"m_GameObject": owner, "m_Enabled": 1, "m_Script": Ref(script_id, SCRIPTS.get(name, name))}
        return self.add(114, "MonoBehaviour", head | fields)

    def tree(self, parameter: str, *motions: Ref, kind: int = 0, y: str = "Stale") -> Ref:
        """A direct tree, of kind 4, weights each child by `parameter`."""
        weight, x = (parameter, "Stale") if kind == 4 else ("Stale", parameter)
        children = [{"m_Motion": motion, "m_DirectBlendParameter": weight} for motion in motions or [NONE]]
        fields = {"m_Childs": children, "m_BlendParameter": x, "m_BlendParameterY": y, "m_BlendType": kind}
        return self.add(206, "BlendTree", fields)

    def clip(self, *floats: str, path: str = "", file_id: int = 0) -> Ref:
        keys = {"m_Curve": [{"time": 0, "value": 1}]}
        curves = [{"curve": keys, "attribute": name, "path": path, "classID": 95} for name in floats]
        fields = {"m_Name": self.path.stem, "m_FloatCurves": curves, "m_SampleRate": 60}
        return self.add(74, "AnimationClip", fields, file_id)


class Controller(Asset):
    def __init__(self, project: Project, name: str, parameters: Mapping[str, str]) -> None:
        """A parameter's type may carry its default, as in "float=0.5"."""
        super().__init__(project, name)
        declared = []
        for parameter, spelling in parameters.items():
            kind, _, default = spelling.partition("=")
            defaults = {"m_DefaultFloat": 0, "m_DefaultInt": 0, "m_DefaultBool": 0}
            given = {f"m_Default{kind.title()}": Raw(default)} if default else {}
            declared.append({"m_Name": parameter, "m_Type": PARAMETER_TYPES[kind], **defaults, **given})
        self.layers: list[Fields] = []
        fields = {"m_Name": self.path.stem, "m_AnimatorParameters": declared, "m_AnimatorLayers": self.layers}
        self.main = self.add(91, "AnimatorController", fields, 9100000)
        self.current = NONE

    def machine(self) -> Ref:
        """The states that follow go into it."""
        lists = ("m_ChildStates", "m_ChildStateMachines", "m_AnyStateTransitions", "m_EntryTransitions")
        fields: Fields = {key: [] for key in lists}
        self.current = self.add(1107, "AnimatorStateMachine", fields | {"m_DefaultState": NONE})
        return self.current

    def layer(self, name: str, synced_to: int = -1, **more: object) -> None:
        self.layers.append({"m_Name": name, "m_StateMachine": self.machine(), **more, "m_SyncedLayerIndex": synced_to})

    def sub_machine(self) -> None:
        children = self.fields(self.current)["m_ChildStateMachines"]
        children.append({"m_StateMachine": self.machine()})

    def transition(self, when: Iterable[tuple[str, str, float]], to: Ref = NONE, mute: int = 0, solo: int = 0) -> Ref:
        conditions = [
            {"m_ConditionMode": COMPARISONS[how], "m_ConditionEvent": name, "m_EventTreshold": threshold}
            for name, how, threshold in when
        ]
        fields = {"m_Conditions": conditions, "m_DstState": to, "m_Solo": solo, "m_Mute": mute}
        return self.add(1101, "AnimatorStateTransition", fields)

    def state(
        self, name: str = "State", when: Sequence[tuple[str, str, float]] = (), motion: Ref = NONE, **more: object
    ) -> Ref:
        if not self.layers:
            self.layer("Base")
        state = self.add(1102, "AnimatorState", {"m_Name": name, **more, "m_Motion": motion})
        machine = self.fields(self.current)
        machine["m_ChildStates"].append({"m_State": state})
        if machine["m_DefaultState"] == NONE:
            machine["m_DefaultState"] = state
        if when:
            machine["m_AnyStateTransitions"].append(self.transition(when, state))
        return state

    def drive(self, target: str, a: float | str, local: bool = False, **more: object) -> None:
        """A state whose driver sets `target` to a constant or to another parameter."""
        operand = {"aType": 1, "aName": a, "aParamType": 1} if isinstance(a, str) else {"aType": 0, "aValue": a}
        task = {"targetType": 1, "targetName": target, "op": 0, **operand, "bName": "Stale", **more}
        driver = self.script("animator driver", {"EnterTasks": [task], "ExitTasks": [], "localOnly": int(local)})
        self.state("Drive", m_StateMachineBehaviours=[driver])

    def save(self) -> Ref:
        self.write()
        return self.outside(self.main)


@dataclass
class Control:
    name: str
    type: str = "Toggle"
    default: object = 0
    options: Sequence[str] = ()
    label: str = ""

    def fields(self) -> Fields:
        settings: Fields = {"usedType": 1, "defaultValue": self.default}
        if self.type == "Dropdown":
            settings["options"] = [{"name": option} for option in self.options]
        number = list(CONTROL_BLOCKS).index(self.type)
        label = self.label or self.name
        return {"type": number, CONTROL_BLOCKS[self.type]: settings, "name": label, "machineName": self.name}


@dataclass
class Parts:
    """The ids of an avatar's root object, its transform, and its CVRAvatar."""

    object: Ref = NONE
    transform: Ref = NONE
    avatar: Ref = NONE
    instance: Ref = field(default=NONE, compare=False)


class Hierarchy(Asset):
    """A prefab or a scene. The first object or instance is its root."""

    def __init__(self, project: Project, name: str) -> None:
        super().__init__(project, name)
        self.root = Parts()

    def rooted(self, parts: Parts) -> Parts:
        if self.root == Parts():
            self.root = parts
        return parts

    def object(self, name: str, parent: Parts | None = None, tag: str = "Untagged") -> Parts:
        components: list[Fields] = []
        owner = self.add(1, "GameObject", {"m_Component": components, "m_Name": name, "m_TagString": tag})
        father = parent.transform if parent else NONE
        transform = self.add(4, "Transform", {"m_GameObject": owner, "m_Children": [], "m_Father": father})
        components.append({"component": transform})
        if father.id in self.documents:
            self.fields(father).get("m_Children", []).append(transform)
        return self.rooted(Parts(owner, transform))

    def component(self, owner: Parts, name: str, **fields: Any) -> Ref:
        component = self.script(name, fields, owner.object)
        self.fields(owner.object).get("m_Component", []).append({"component": component})
        return component

    def avatar(self, owner: Parts, overrides: Ref, menu: Sequence[Control] = (), on: int = 1, **slots: Ref) -> None:
        settings = {"baseController": NONE, "animator": NONE, **slots, "settings": [item.fields() for item in menu]}
        owner.avatar = self.component(
            owner, "avatar", overrides=overrides, avatarUsesAdvancedSettings=on, avatarSettings=settings
        )

    def instance(
        self,
        source: Hierarchy,
        name: str = "",
        changes: Mapping[str, Any] | None = None,
        parent: Parts | None = None,
        others: Sequence[tuple[Ref, str, Any]] = (),
        removed: Sequence[Ref] = (),
    ) -> Parts:
        """`changes` are to the source's CVRAvatar, and `others` to any of its objects."""
        edits = [(source.root.avatar, path, value) for path, value in (changes or {}).items()]
        edits += [*others, *([(source.root.object, "m_Name", name)] if name else [])]
        modifications = [
            {
                "target": source.outside(target),
                "propertyPath": path,
                "value": "" if isinstance(value, Ref) else value,
                "objectReference": value if isinstance(value, Ref) else NONE,
            }
            for target, path, value in edits
        ]
        is_object = {ref: ref.id in source.documents and source.documents[ref.id][1] == "GameObject" for ref in removed}
        modification = {
            "m_TransformParent": parent.transform if parent else NONE,
            "m_Modifications": modifications,
            "m_RemovedComponents": [source.outside(ref) for ref in removed if not is_object[ref]],
            "m_RemovedGameObjects": [source.outside(ref) for ref in removed if is_object[ref]],
        }
        fields = {"m_Modification": modification, "m_SourcePrefab": Ref(100100000, source.guid)}
        instance = self.add(1001, "PrefabInstance", fields)
        return self.rooted(derived(instance, source.root))

    def reach(self, instance: Parts, source: Hierarchy, inner: Parts | None = None) -> Parts:
        """Adds the stripped documents through which this file can add to an object of an instance."""
        inner = inner or source.root
        refs = []
        for class_id, kind, ref in ((1, "GameObject", inner.object), (4, "Transform", inner.transform)):
            fields = {"m_CorrespondingSourceObject": source.outside(ref), "m_PrefabInstance": instance.instance}
            refs.append(self.add(class_id, kind, fields, suffix=" stripped"))
        return Parts(*refs)

    def save(self) -> Hierarchy:
        self.write()
        return self


def derived(instance: Ref, inner: Parts) -> Parts:
    """The ids that the objects of an instance have in the file that holds it."""
    refs = (Ref((ref.id ^ instance.id) % 2**63) for ref in (inner.object, inner.transform, inner.avatar))
    parts = Parts(*refs)
    parts.instance = instance
    return parts


class Project:
    def __init__(self, root: Path) -> None:
        self.root, self.assets = root, root / "Assets"
        (root / "ProjectSettings").mkdir(parents=True)
        self.assets.mkdir()

    def controller(self, name: str, parameters: Mapping[str, str]) -> Controller:
        return Controller(self, name, parameters)

    def hierarchy(self, name: str) -> Hierarchy:
        return Hierarchy(self, name)

    def model(self, name: str) -> Hierarchy:
        model = Hierarchy(self, name)
        model.root = Parts(Ref(919132149155446097), Ref(-8679921383154817045))
        model.write(b"Kaydara FBX Binary  \0\x1a\0")
        return model

    def clip(self, name: str, *floats: str, path: str = "") -> Ref:
        asset = Asset(self, name)
        clip = asset.clip(*floats, path=path, file_id=7400000)
        asset.write()
        return asset.outside(clip)

    def overrides(self, name: str, controller: Ref, swaps: Mapping[Ref, Ref] | None = None) -> Ref:
        asset = Asset(self, name)
        clips = [{"m_OriginalClip": old, "m_OverrideClip": new} for old, new in (swaps or {}).items()]
        main = asset.add(221, "AnimatorOverrideController", {"m_Controller": controller, "m_Clips": clips}, 22100000)
        asset.write()
        return asset.outside(main)

    def avatar(self, name: str, controller: Controller, menu: Sequence[Control] = (), on: int = 1) -> Hierarchy:
        prefab = self.hierarchy(f"{name}.prefab")
        overrides = self.overrides(f"{name}.overrideController", controller.save())
        prefab.avatar(prefab.object(Path(name).name), overrides, menu, on)
        return prefab.save()

    def package(self, target: Path, seed: int = 0, tar_format: int = tarfile.USTAR_FORMAT, prefix: str = "") -> Path:
        """Its members come in an order that depends on `seed`."""
        members = []
        for meta in sorted(self.assets.rglob("*.meta")):
            asset, guid = meta.with_suffix(""), meta.read_text(encoding="utf-8").split()[3]
            members.append((f"{guid}/pathname", asset.relative_to(self.root).as_posix().encode()))
            members += [(f"{guid}/asset", asset.read_bytes()), (f"{guid}/asset.meta", meta.read_bytes())]
        random.Random(seed).shuffle(members)
        with tarfile.open(target, "w:gz", format=tar_format) as archive:
            for name, content in members:
                entry = tarfile.TarInfo(prefix + name)
                entry.size = len(content)
                archive.addfile(entry, io.BytesIO(content))
        return target
