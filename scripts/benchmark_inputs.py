"""Large made-up inputs for the benchmark, of shapes that the standard workloads lack."""

from __future__ import annotations

import math
import random
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "tests" / "cli"))
from unity_files import NONE, Asset, Control, Hierarchy, Project, Raw, Ref  # noqa: E402

ORIGIN = dict.fromkeys(("m_CorrespondingSourceObject", "m_PrefabInstance", "m_PrefabAsset"), NONE)
POSE = ("m_LocalRotation", "m_LocalPosition", "m_LocalScale", "m_LocalEulerAnglesHint")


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


def humanoid_curves(seconds: int) -> str:
    """What a motion capture holds: a key for every frame of each of 130 muscles."""
    keys = "".join(
        f"      - serializedVersion: 3\n        time: {frame / 30:.7g}\n        value: {math.sin(frame):.8g}\n"
        f"        inSlope: {math.cos(frame):.8g}\n        outSlope: {math.cos(frame):.8g}\n        tangentMode: 0\n"
        "        weightedMode: 0\n        inWeight: 0.33333334\n        outWeight: 0.33333334\n"
        for frame in range(30 * seconds)
    )
    return "".join(
        f"  - curve:\n      serializedVersion: 2\n      m_Curve:\n{keys}      m_PreInfinity: 2\n"
        f"      m_PostInfinity: 2\n    attribute: Muscle {i}\n    path: \n    classID: 95\n    script: {{fileID: 0}}\n"
        for i in range(130)
    )


def dances(folder: Path) -> Path:
    project = Project(folder)
    controller = project.controller("Dances.controller", {"Dance": "int"})
    for i in range(24):
        clip, curves = Asset(project, f"Dance {i}.anim"), humanoid_curves(1 + i % 6)
        head = f"%YAML 1.1\n--- !u!74 &7400000\nAnimationClip:\n  m_Name: Dance {i}\n"
        clip.write(f"{head}  m_FloatCurves:\n{curves}  m_SampleRate: 30\n  m_EditorCurves:\n{curves}".encode())
        controller.state(f"Dance {i}", when=[("Dance", "=", i)], motion=Ref(7400000, clip.guid))
    controller.save()
    return folder


def large_prefabs(folder: Path) -> Path:
    """Rigs with scripts that are not known, renderers, and particle systems of 4,000 lines each."""
    project = Project(folder)
    key = {"serializedVersion": 3, "time": 0, "value": 1, "inSlope": 0, "outSlope": 0, "inWeight": 0.33333334}
    setting = {"minMaxState": 0, "scalar": 1, "maxCurve": {"serializedVersion": 2, "m_Curve": [key] * 5}}
    modules = {f"Module{i}": {"enabled": 0, "x": setting, "y": setting, "z": setting} for i in range(38)}
    prefab = dressed_avatar(project, "Fox", 0)
    for i in range(600):
        bone = prefab.object(f"Bone {i}", prefab.root)
        prefab.fields(bone.object).update(ORIGIN | {"m_Layer": 0, "m_Icon": NONE, "m_NavMeshLayer": 0, "m_IsActive": 1})
        prefab.fields(bone.transform).update(ORIGIN | dict.fromkeys(POSE, Raw("{x: -0.0123456, y: 0.1234567, z: 0}")))
        if i % 10 == 0:
            prefab.component(bone, "c" * 32, root=bone.transform, **{f"setting{n}": 0.25 for n in range(40)})
        if i % 60 == 0:
            prefab.add(137, "SkinnedMeshRenderer", {"m_GameObject": bone.object, "m_Bones": [bone.transform] * 300})
            prefab.add(198, "ParticleSystem", {"m_GameObject": bone.object, **modules})
    text = prefab.save().path.read_bytes()
    for i in range(100):
        Asset(project, f"Outfits/Fox {i}.prefab").write(text)
    return folder


def vrchat_avatars(folder: Path) -> Path:
    """Each has its own controller, and 30 add-on controllers that Modular Avatar merges."""
    project = Project(folder)

    def toggles(name: str, count: int) -> Ref:
        names = [f"{name}/Part{i}" for i in range(count)]
        controller = project.controller(f"{name}.controller", dict.fromkeys(names, "bool"))
        for part in names:
            controller.layer(part)
            controller.state(part, when=[(part, "if", 0)], motion=project.clip(f"{part}.anim"))
        return controller.save()

    add_ons = [toggles(f"AddOn{i}", 4) for i in range(30)]
    for i in range(50):
        prefab = project.hierarchy(f"Avatar{i}.prefab")
        root = prefab.object(f"Avatar{i}")
        slots = {0: NONE, 2: NONE, 3: NONE, 4: NONE, 5: toggles(f"FX{i}", 40)}
        layers = [
            {"type": kind, "animatorController": ref, "isDefault": int(ref == NONE)} for kind, ref in slots.items()
        ]
        fields = {"expressionsMenu": NONE, "expressionParameters": NONE, "baseAnimationLayers": layers}
        prefab.script("VRChat", fields | {"specialAnimationLayers": []}, root.object, 542108242)
        for add_on in add_ons:
            prefab.component(prefab.object("Add-on", root), "Modular Avatar", animator=add_on, layerType=5, pathMode=0)
        prefab.save()
    return folder


def over_budget(folder: Path) -> Path:
    """150 Floats that could be Bools."""
    project = Project(folder)
    for i in range(50):
        dressed_avatar(project, f"Other {i}", 20)
    names = [f"Part{i}" for i in range(150)]
    controller = project.controller("Fox.controller", dict.fromkeys(names, "float"))
    for part in names:
        controller.layer(part)
        controller.state("Off", when=[(part, "<", 0.5)])
        controller.state("On", when=[(part, ">", 0.5)], motion=project.clip(f"Fox/{part}.anim"))
    return project.avatar("Fox", controller, [Control(part) for part in names]).path


def write_all(folder: Path) -> dict[str, Path]:
    return {
        "100 projects": many_projects(folder / "projects"),
        "1,000 variants of one base": variants(folder / "variants"),
        "scene with 20,000 instances": furnished_scene(folder / "scene"),
        "long humanoid clips": dances(folder / "dances"),
        "large prefabs": large_prefabs(folder / "prefabs"),
        "50 VRChat avatars, predicted": vrchat_avatars(folder / "vrchat"),
    }
