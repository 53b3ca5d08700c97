"""Large made-up inputs for the benchmark, of shapes that the standard workloads lack."""

from __future__ import annotations

import random
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "tests" / "cli"))
from unity_files import Control, Hierarchy, Project  # noqa: E402


def dressed_avatar(project: Project, name: str, bones: int) -> Hierarchy:
    names = [f"Part{i}" for i in range(40)]
    controller = project.controller(f"{name}.controller", dict.fromkeys(names, "bool"))
    controller.layer("Parts")
    for part in names:
        controller.state(part, when=[(part, "if", 0)], motion=project.clip(f"{name}/{part}.anim"))
    prefab = project.hierarchy(f"{name}.prefab")
    root = prefab.object(name)
    prefab.avatar(root, controller.save(), [Control(part) for part in names])
    parents = [root]
    for i in range(bones):
        parents.append(prefab.object(f"Bone {i}", parents[i // 3]))
    return prefab.save()


def many_projects(folder: Path) -> Path:
    for i in range(100):
        dressed_avatar(Project(folder / f"Customer {i}"), "Fox", 100)
    return folder


def variants(folder: Path) -> Path:
    project = Project(folder)
    family = [dressed_avatar(project, "Base", 500)]
    for i in range(1000):
        variant = project.hierarchy(f"Variants/Colour {i}.prefab")
        variant.instance(family[i // 4], f"Colour {i}", {f"avatarSettings.settings.Array.data[{i % 40}].name": i})
        family.append(variant.save())
    return folder


def furnished_scene(folder: Path) -> Path:
    """Random ids, a deep hierarchy, and instances of prefabs that are present and absent."""
    project, chance = Project(folder), random.Random(7)
    props = [project.hierarchy(f"Props/Prop {i}.prefab") for i in range(200)]
    for i, prop in enumerate(props):
        prop.object(f"Prop {i}")
        if i % 2:
            prop.save()
    scene = project.hierarchy("World.unity")
    objects = [scene.object("World")]
    for i in range(100_000):
        objects.append(scene.object(f"Thing {i}", objects[i // 5]))
    for i in range(20_000):
        scene.instance(chance.choice(props), f"Prop {i}", parent=chance.choice(objects))
    scene.instance(dressed_avatar(project, "Fox", 300))
    scene.save()
    return folder / "Assets/World.unity"


def write_all(folder: Path) -> dict[str, Path]:
    return {
        "100 projects": many_projects(folder / "projects"),
        "1,000 variants of one base": variants(folder / "variants"),
        "scene with 20,000 instances": furnished_scene(folder / "scene"),
    }
