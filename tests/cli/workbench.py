"""An avatar that a test edits as a creator would in Unity, with the same side effects and the same gaps."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from unity_files import NONE, PARAMETER_TYPES, Control, Controller, Fields, Hierarchy, Project, Ref

When = Sequence[tuple[str, str, float]]


class Workbench:
    def __init__(self, project: Project) -> None:
        self.project = project
        self.controller = project.controller("Fox.controller", {})
        self.menu: list[Control] = []
        self.components: list[tuple[str, Fields]] = []
        self.advanced_settings = 1
        self.attached: Controller | None = self.controller
        self.generated: Controller | None = None
        self.base: Controller | None = None
        self.arguments = ["P"]
        self.controller.layer("Locomotion", m_DefaultWeight=0)
        self.controller.state("Stand")

    @property
    def parameters(self) -> list[Fields]:
        declared: list[Fields] = self.controller.fields(self.controller.main)["m_AnimatorParameters"]
        return declared

    def declare(self, parameters: Mapping[str, str]) -> None:
        scratch = self.project.controller("Unsaved.controller", parameters)
        self.parameters.extend(scratch.fields(scratch.main)["m_AnimatorParameters"])

    def objects(self, *kinds: str) -> Iterator[Fields]:
        return (fields for _, kind, fields in self.controller.documents.values() if kind in kinds)

    def conditions(self, name: str) -> list[Fields]:
        transitions = self.objects("AnimatorStateTransition")
        return [test for move in transitions for test in move["m_Conditions"] if test["m_ConditionEvent"] == name]

    def pick(self, old: str, new: str) -> None:
        """Chooses another parameter in each condition and blend tree."""
        for condition in self.conditions(old):
            condition["m_ConditionEvent"] = new
        for tree in self.objects("BlendTree"):
            if tree["m_BlendParameter"] == old:
                tree["m_BlendParameter"] = new

    def rename(self, old: str, new: str) -> None:
        """Unity's rename misses drivers, clips and components."""
        self.pick(old, new)
        self.declaration(old)["m_Name"] = new

    def delete(self, name: str) -> None:
        """Unity deletes the conditions too."""
        self.parameters.remove(self.declaration(name))
        for move in self.objects("AnimatorStateTransition"):
            move["m_Conditions"] = [test for test in move["m_Conditions"] if test["m_ConditionEvent"] != name]

    def retype(self, name: str, kind: str) -> None:
        self.declare({"New": kind})
        self.pick(name, "New")
        self.delete(name)
        self.rename("New", name)
        assert self.declaration(name)["m_Type"] == PARAMETER_TYPES[kind]

    def declaration(self, name: str) -> Fields:
        return next(parameter for parameter in self.parameters if parameter["m_Name"] == name)

    def clip(self, name: str) -> Ref:
        return self.project.clip(f"{name}.anim", "m_IsActive", path=name)

    def lead(self, start: Ref, end: Ref, when: When, exit_time: bool = False) -> Fields:
        transition = self.controller.transition(when, end)
        self.controller.fields(start)["m_Transitions"].append(transition)
        self.controller.fields(transition)["m_HasExitTime"] = int(exit_time)
        return self.controller.fields(transition)

    def switch(self, layer: str, on: When, off: When | None, weight: float = 1) -> tuple[Ref, Ref]:
        """A layer with the states Off and On."""
        self.controller.layer(layer, m_DefaultWeight=weight)
        idle = self.controller.state("Off", m_Transitions=[])
        shown = self.controller.state("On", motion=self.clip(layer), m_Transitions=[])
        self.lead(idle, shown, on)
        if off is not None:
            self.lead(shown, idle, off, exit_time=not off)
        return idle, shown

    def toggle(self, name: str, weight: float = 1) -> None:
        """A Bool, its control and its layer."""
        self.declare({name: "bool"})
        self.menu.append(Control(name))
        self.switch(name.lstrip("#"), [(name, "if", 0)], [(name, "not", 0)], weight)

    def blend(self, layer: str, *names: str) -> None:
        self.controller.layer(layer, m_DefaultWeight=1)
        self.controller.state("Blend", motion=self.controller.tree(names[0], *map(self.controller.tree, names[1:])))

    def add(self, script: str, **fields: Any) -> Fields:
        self.components.append((script, fields))
        return fields

    def stream(self, name: str, application: int = 0) -> Fields:
        entry = {"type": 270, "targetType": 2, "parameterName": name, "applicationType": application}
        return self.add("stream", entries=[entry])

    def overrides_of(self, controller: Controller | None) -> Ref:
        if controller is None:
            return NONE
        return self.project.overrides(f"{controller.path.stem}.overrideController", controller.save())

    def save(self) -> Hierarchy:
        """A component's field may hold the text "animator" in a list, for the avatar's own Animator."""
        prefab = self.project.hierarchy("Fox.prefab")
        root = prefab.object("Fox")
        animator = prefab.add(95, "Animator", {"m_GameObject": root.object, "m_Controller": NONE})
        prefab.fields(root.object)["m_Component"].append({"component": animator})
        slots = {"animator": self.generated, "baseController": self.base}
        saved = {slot: controller.save() for slot, controller in slots.items() if controller}
        prefab.avatar(root, self.overrides_of(self.attached), self.menu, self.advanced_settings, **saved)
        prefab.fields(root.avatar)["avatarSettings"]["overrides"] = self.overrides_of(self.generated)
        for script, fields in self.components:
            own = {key: [animator] if value == ["animator"] else value for key, value in fields.items()}
            prefab.component(prefab.object("Holder", root), script, **own)
        return prefab.save()
