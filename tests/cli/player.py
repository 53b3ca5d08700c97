"""Plays a controller for its wearer and for another player, straight from the files.

It models only what the made-up projects use: Any State transitions, self loops, drivers that set, and trees.
"""

from __future__ import annotations

import operator
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

import yaml  # type: ignore[import]

Address = tuple[str, str]  # The GUID of a file, and an id in it.
FLOAT, INT, BOOL = "1", "3", "4"
DRIVER_TYPES = {"1": FLOAT, "2": INT, "3": BOOL}
MODES: dict[str, tuple[set[str], Callable[[float, float], Any]]] = {
    "1": ({BOOL}, lambda value, _: value != 0),
    "2": ({BOOL}, lambda value, _: value == 0),
    "3": ({FLOAT, INT}, operator.gt),
    "4": ({FLOAT, INT}, operator.lt),
    "6": ({INT}, operator.eq),
    "7": ({INT}, operator.ne),
}


def flattened(value: Any, path: str = "") -> dict[str, Any]:
    if isinstance(value, list):
        parts = [(f"{path}.Array.data[{i}]", item) for i, item in enumerate(value)]
        return {f"{path}.Array.size": len(value)} | {k: v for at, item in parts for k, v in flattened(item, at).items()}
    if isinstance(value, dict) and "fileID" not in value:
        return {k: v for key, item in value.items() for k, v in flattened(item, f"{path}.{key}".lstrip(".")).items()}
    return {path: value}


class Files:
    """A project as it is now."""

    def __init__(self, project: Path) -> None:
        self.guids: dict[Path, str] = {}
        self.objects: dict[Address, Any] = {}
        for meta in project.rglob("*.meta"):
            guid, asset = meta.read_text(encoding="utf-8").split()[3], meta.with_suffix("")
            self.guids[asset] = guid
            parts = re.split(
                r"(?m)^--- !u!\d+ &(-?\d+)\n", asset.read_text(encoding="utf-8") if asset.is_file() else ""
            )
            for file_id, text in zip(parts[1::2], parts[2::2]):
                self.objects[guid, file_id] = next(iter(yaml.load(text, yaml.CBaseLoader).values()))

    def components(self, guid: str) -> dict[int, dict[str, Any]]:
        """The scripts of a prefab or scene by their ids, each with a value for every property path."""
        found = {}
        for (holder, file_id), fields in self.objects.items():
            if holder == guid and "m_Script" in fields:
                found[int(file_id)] = flattened(fields)
            if holder == guid and "m_SourcePrefab" in fields:
                inner = self.components(fields["m_SourcePrefab"]["guid"])
                for change in fields["m_Modification"]["m_Modifications"]:
                    value = change["objectReference"] if "guid" in change["objectReference"] else change["value"]
                    inner.get(int(change["target"]["fileID"]), {})[change["propertyPath"]] = value
                found |= {key ^ int(file_id): values for key, values in inner.items()}
        return found


class Avatar:
    """The one avatar of a file. `writers` has the name that each control, by its label, and each trigger writes."""

    def __init__(self, files: Files, path: Path) -> None:
        components = files.components(files.guids[path]).values()
        (own,) = (values for values in components if "overrides" in values)
        entries = [
            f"avatarSettings.settings.Array.data[{i}]" for i in range(int(own["avatarSettings.settings.Array.size"]))
        ]
        self.writers = {own[f"{entry}.name"]: own[f"{entry}.machineName"] for entry in entries}
        self.writers |= {"trigger": values["settingName"] for values in components if "settingName" in values}
        self.objects, top = files.objects, (own["overrides"]["guid"], own["overrides"]["fileID"])
        pairs = self.objects[top]["m_Clips"]
        self.swaps = {self.at(top, pair["m_OriginalClip"]): self.at(top, pair["m_OverrideClip"]) for pair in pairs}
        self.main = self.at(top, self.objects[top]["m_Controller"])
        self.declared = {item["m_Name"]: item for item in self.objects[self.main]["m_AnimatorParameters"]}
        self.layers = [self.at(self.main, one["m_StateMachine"]) for one in self.objects[self.main]["m_AnimatorLayers"]]
        self.curves: dict[str, str] = {}
        for layer in self.layers:
            for child in self.objects[layer]["m_ChildStates"]:
                for motion in self.motions(self.at(layer, child["m_State"])):
                    self.curves |= {curve["attribute"]: motion["m_Name"] for curve in motion.get("m_FloatCurves", [])}

    @staticmethod
    def at(holder: Address, link: Mapping[str, str]) -> Address:
        return link.get("guid", holder[0]), link["fileID"]

    def all_at(self, holder: Address, key: str) -> list[Any]:
        return [self.objects[self.at(holder, link)] for link in self.objects[holder].get(key, [])]

    def motions(self, holder: Address) -> Iterator[Any]:
        for slot in self.objects[holder].get("m_Childs", [self.objects[holder]]):
            address = self.at(holder, slot.get("m_Motion", {"fileID": "0"}))
            if address[1] != "0":
                address = self.swaps.get(address, address)
                yield self.objects[address]
                yield from self.motions(address)

    def type_of(self, name: str) -> str:
        return str(self.declared.get(name, {}).get("m_Type"))

    def synced(self, limit: float) -> Iterator[str]:
        for name in self.declared:
            if limit > 0 and not name.startswith("#") and name not in self.curves:
                limit -= 1 if self.type_of(name) == BOOL else 32
                yield name


class Client:
    def __init__(self, avatar: Avatar, is_wearer: bool) -> None:
        self.avatar, self.is_wearer = avatar, is_wearer
        keys = {FLOAT: "m_DefaultFloat", INT: "m_DefaultInt", BOOL: "m_DefaultBool"}
        self.values = {name: float(item[keys[item["m_Type"]]]) for name, item in avatar.declared.items()}
        self.states: dict[Address, Address] = {}

    def write(self, name: str, value: float) -> None:
        kind = self.avatar.type_of(name)
        if name in self.values:
            self.values[name] = {BOOL: float(value > 0.5), INT: round(value)}.get(kind, value)

    def passes(self, transition: Any) -> bool:
        for condition in transition["m_Conditions"]:
            name, (types, test) = condition["m_ConditionEvent"], MODES[condition["m_ConditionMode"]]
            if self.avatar.type_of(name) not in types or not test(
                self.values[name], float(condition["m_EventTreshold"])
            ):
                return False
        return bool(transition["m_Mute"] == "0")

    def enter(self, layer: Address, link: Mapping[str, str]) -> None:
        state = self.states[layer] = self.avatar.at(layer, link)
        for driver in self.avatar.all_at(state, "m_StateMachineBehaviours"):
            for task in driver["EnterTasks"] if self.is_wearer or driver["localOnly"] == "0" else []:
                value = float(task.get("aValue", 0))
                if task["aType"] == "1":
                    fits = DRIVER_TYPES[task["aParamType"]] == self.avatar.type_of(task["aName"])
                    value = self.values[task["aName"]] if fits else 0
                if DRIVER_TYPES[task["targetType"]] == self.avatar.type_of(task["targetName"]):
                    self.write(task["targetName"], value)

    def frame(self) -> None:
        for layer in self.avatar.layers:
            if layer not in self.states:
                self.enter(layer, self.avatar.objects[layer]["m_DefaultState"])
                continue
            state = self.states[layer]
            anywhere = self.avatar.all_at(layer, "m_AnyStateTransitions")
            ways = [way for way in anywhere if way["m_DstState"]["fileID"] != state[1]]
            for way in filter(self.passes, ways + self.avatar.all_at(state, "m_Transitions")):
                self.enter(layer, way["m_DstState"])
                break

    def shown(self, state: Address) -> Iterator[object]:
        for motion in self.avatar.motions(state):
            name = motion.get("m_BlendParameter")
            if name is None:
                yield motion["m_Name"]
            else:
                yield self.avatar.curves.get(name) or (self.avatar.type_of(name) == FLOAT and self.values[name])

    def view(self) -> dict[str, object]:
        """Each layer's state, with the clips that it plays and the numbers that its trees read."""
        return {layer[1]: (state[1], *self.shown(state)) for layer, state in self.states.items()}


def play(avatar: Avatar, script: Iterable[Mapping[str, float]], limit: float) -> list[dict[str, object]]:
    """What the two players see once each of the wearer's writes has settled. `limit` is the sync budget."""
    wearer, other = Client(avatar, True), Client(avatar, False)
    synced = list(avatar.synced(limit))
    views = []
    for writes in script:
        for writer, value in writes.items():
            wearer.write(avatar.writers.get(writer, ""), value)
        for _ in range(4):
            wearer.frame()
            other.values |= {name: wearer.values[name] for name in synced}
            other.frame()
        views += [wearer.view(), other.view()]
    return views
